// Paint for ranges that are drawn as lines.
import type { Curve } from '../../../shared/curves/curve';
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { paintBand } from '../../kernels/built/landforms';
import { changeInWorkspace, inWorkspace } from '../../kernels/workspace';
import { roughLine, SMOOTH } from '../sketch/roughLine';
import { surveyLine } from '../sketch/survey';

export interface Band extends Curve {
  /** From one side to the other, in metres. */
  readonly width: number;
  readonly strength: number;
}

/** The greater of some paint and the bands. A band narrower than the cells is widened, so that it is not lost. */
export function withBands(grid: Grid, below: Field | null, bands: readonly Band[]): Field {
  return changeInWorkspace(below?.slice() ?? new Float32Array(sampleCount(grid)), (paint) => {
    for (const band of bands) {
      const line = roughLine(band, grid.cell, SMOOTH, () => 0);
      const width = Math.max(band.width / 2, grid.cell);
      inWorkspace(() => {
        const survey = surveyLine(grid, line, line.z, width + grid.cell);
        if (survey) paintBand(survey.window.rows, { paint, width, strength: band.strength, ...survey });
      });
    }
  });
}
