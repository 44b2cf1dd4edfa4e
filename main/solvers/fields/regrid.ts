// Carries a field onto any other grid. It keeps the value of every sample that the two share, and holds the edge's
// beyond the edge.
import {
  CELL_TOLERANCE,
  columnOf,
  rowOf,
  sameGrid,
  sampleCount,
  xOf,
  yOf,
  type Field,
  type Grid,
} from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

/** A cubic leaves no creases in ground. A line never leaves the range of the values, as shares and depths must not. */
export type Interpolation = 'cubic' | 'linear';

interface Taps {
  readonly at: readonly number[];
  readonly weights: readonly number[];
}

/** The four samples of a line that a place between them takes after, by Catmull-Rom's weights or a line's. */
function tapsAt(place: number, count: number, interpolation: Interpolation): Taps {
  const within = clamp(place, 0, count - 1);
  const first = Math.floor(within + CELL_TOLERANCE);
  const t = within - first < CELL_TOLERANCE ? 0 : within - first;
  const isCubic = interpolation === 'cubic' && first > 0 && first < count - 2;
  const bend = isCubic ? (t * (1 - t)) / 2 : 0;
  return {
    at: [-1, 0, 1, 2].map((offset) => clamp(first + offset, 0, count - 1)),
    weights: [bend * (t - 1), 1 - t + bend * (2 - 3 * t), t + bend * (3 * t - 1), -bend * t],
  };
}

function blend(values: ArrayLike<number>, { at, weights }: Taps, start = 0, stride = 1): number {
  let sum = 0;
  for (let tap = 0; tap < 4; tap++) sum += weights[tap] * values[start + stride * at[tap]];
  return sum;
}

export function regrid(field: Field, from: Grid, to: Grid, interpolation: Interpolation): Field {
  if (sameGrid(from, to)) return field;
  const across = Array.from({ length: to.columns }, (_, column) =>
    tapsAt(columnOf(from, xOf(to, column)), from.columns, interpolation),
  );
  const result = new Float32Array(sampleCount(to));
  const line = new Float32Array(from.columns);
  for (let row = 0; row < to.rows; row++) {
    checkpoint();
    const down = tapsAt(rowOf(from, yOf(to, row)), from.rows, interpolation);
    for (let column = 0; column < from.columns; column++)
      line[column] = blend(field, down, column, from.columns);
    for (let column = 0; column < to.columns; column++)
      result[row * to.columns + column] = blend(line, across[column]);
  }
  return result;
}
