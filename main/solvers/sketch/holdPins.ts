// Takes back as much of a layer's change as would move pinned lines, and leaves its pattern.
// - What was worn from a line is spread smoothly to its sides and given back, so gullies still climb to the crest.
// - Ground near a line rises only part of the way to its height, so a peak stays one, with no crater about it.
// - Ground above a line is not cut below it, so the line dams nothing.
// Ground that the layer left alone stays so, and no pin undoes another.
import type { Field, Grid } from '../../../shared/landscape/grid';
import type { PinnedLine } from '../../../shared/landscape/pins';
import { valueAt } from '../../../shared/landscape/sampling';
import { rangeOf } from '../../../shared/math/scalar';
import { holdPin } from '../../kernels/built/pins';
import { copyIn, floats, inWorkspace, keep, resident } from '../../kernels/workspace';
import { combine } from '../fields/arithmetic';
import { blurInPlace } from '../fields/blur';
import { surveyLine } from './survey';

const LEAST_REACH_CELLS = 4;
/** The mean gradient at which a rise that is held back may return. */
const RETURN_SLOPE = 0.5;
/** Against the usual reach: how widely a rise is averaged.  */
const RISE_SPREAD = 0.4;

/** The ground `after` a layer, with the pinned lines at the heights that they had `before` it. */
export function holdPins(grid: Grid, before: Field, after: Field, pins: readonly PinnedLine[]): Field {
  return inWorkspace(() => {
    const [old, free, height] = [resident(before), resident(after), copyIn(after)];
    const meanRise = combine(floats(height.length), height, -1, old, 0);

    blurInPlace(
      grid,
      meanRise,
      (RISE_SPREAD * pins.reduce((sum, { reach }) => sum + reach, 0)) / pins.length,
    );

    for (const pin of pins) {
      const [x, y] = [0, 1].map((axis) =>
        Array.from({ length: pin.points.length / 3 }, (_, i) => pin.points[3 * i + axis]),
      );
      if (x.length === 0) continue;
      const along = (field: Field): number[] => x.map((east, i) => valueAt(grid, field, east, y[i]));
      const z = along(old);
      const worn = along(height).map((now, i) => Math.max(0, z[i] - now));
      const reach = Math.max(pin.reach, LEAST_REACH_CELLS * grid.cell);
      const extent = reach + rangeOf(along(meanRise))[1] / RETURN_SLOPE;
      inWorkspace(() => {
        const survey = surveyLine(grid, { x, y, z, isLoop: false }, worn, extent);
        if (survey)
          holdPin(survey.window.rows, { before: old, free, height, meanRise, reach, extent, ...survey });
      });
    }
    return keep(height);
  });
}
