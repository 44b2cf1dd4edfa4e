// Wind lifts a share of the snow from ground that faces it or stands out, and carries it downwind, where it settles
// fastest in shelter. It is one pass, in which all that is lifted lands again or crosses the grid's edge.
// The wind is straight: it has no eddies, and valleys do not steer it.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { blowSnow, measureExposure } from '../../kernels/built/snowDrift';
import { copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { sweep, type Bearing } from '../climate/sweep';

export interface Drift {
  /** Of unit length. */
  readonly from: Bearing;
  /** The share of its snow that the most exposed ground loses. */
  readonly scour: number;
  /** The metres of sheltered ground over which half of the blown snow lands. */
  readonly reach: number;
}

export function driftSnow(
  grid: Grid,
  height: Field,
  hollowness: Field,
  depth: Field,
  { from, scour, reach }: Drift,
): void {
  inWorkspace(() => {
    const exposure = copyIn(hollowness);
    measureExposure(grid.rows, {
      ...grid,
      height,
      hollowness: exposure,
      fromEast: from[0],
      fromNorth: from[1],
    });
    const airborne = floats(sampleCount(grid));
    sweep(grid, from, exposure, depth, (pass) =>
      blowSnow({ ...pass, airborne, scour, settling: pass.step / reach }),
    );
  });
}
