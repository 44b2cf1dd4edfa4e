// Brings ground under a ceiling without cutting it off there. Heights above the floor are scaled by a smooth factor,
// so a peak shrinks with all its detail, valleys move little, and nothing shows where the eye stood.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { rangeOf } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { blurInPlace } from '../fields/blur';

/** The steepest tilt, as rise over run, that lowering gives to the highest ground. */
const TILT = 0.4;
/** Each round is blurred over this share of its widest dent. The next takes what the blur left. */
const SOFTNESS = [0.2, 0.12, 0];
/** Shares smaller than this are the blur's endless tail. */
const NEGLIGIBLE = 1e-4;

/** Spreads each value to its surroundings, less `fall` for each cell of the way: a chamfer transform. */
function spread({ columns, rows }: Grid, field: Field, fall: number): void {
  const diagonal = Math.SQRT2 * fall;
  for (const way of [1, -1]) {
    for (let count = 0, row = way > 0 ? 0 : rows - 1; count < rows; count++, row += way) {
      checkpoint();
      for (let done = 0, i = row * columns + (way > 0 ? 0 : columns - 1); done < columns; done++, i += way) {
        let most = field[i];
        if (done > 0) most = Math.max(most, field[i - way] - fall);
        if (count > 0) {
          const before = i - way * columns;
          most = Math.max(most, field[before] - fall);
          if (done > 0) most = Math.max(most, field[before - way] - diagonal);
          if (done < columns - 1) most = Math.max(most, field[before + way] - diagonal);
        }
        field[i] = most;
      }
    }
  }
}

/** Writes the share of its height above a pivot that each sample must lose, and gives the greatest. */
function findExcess(height: Field, ceiling: Field, pivot: number, loss: Field): number {
  let most = 0;
  for (let i = 0; i < height.length; i++) {
    loss[i] = height[i] > ceiling[i] ? (height[i] - ceiling[i]) / (height[i] - pivot) : 0;
    if (loss[i] > most) most = loss[i];
  }
  return most;
}

/**
 * Heights are scaled towards a pivot, `depth` times the relief under the floor. A deep pivot makes that nearly a
 * subtraction, so that a low bump over a low ceiling does not flatten the peaks beside it.
 */
export function lowerUnder(grid: Grid, height: Field, ceiling: Field, floor: number, depth: number): void {
  const loss = new Float32Array(height.length);
  const [, top] = rangeOf(height);
  const pivot = floor - depth * Math.max(top - floor, grid.cell);
  const reach = (top - pivot) / TILT;
  for (const softness of SOFTNESS) {
    const most = findExcess(height, ceiling, pivot, loss);
    if (most === 0) return;
    spread(grid, loss, grid.cell / reach);
    if (softness > 0) blurInPlace(grid, loss, softness * most * reach);
    for (let i = 0; i < height.length; i++)
      if (loss[i] > NEGLIGIBLE)
        height[i] = Math.max(floor, height[i] - (loss[i] - NEGLIGIBLE) * (height[i] - pivot));
  }
}

export function cutOff(height: Field, ceiling: Field): void {
  for (let i = 0; i < height.length; i++) if (height[i] > ceiling[i]) height[i] = ceiling[i];
}
