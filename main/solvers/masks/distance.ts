// Distances across a grid, in time that is linear in its samples.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { checkpoint } from '../checkpoint';

/** In cells. It stands for infinity, which cannot be subtracted from itself. */
const FAR = 1e7;

/** Rows between each sample and the nearest marked one in its column. */
function columnDistances({ columns }: Grid, marked: Uint8Array): Field {
  const field = new Float32Array(marked.length);
  for (let i = 0; i < field.length; i++)
    field[i] = marked[i] ? 0 : i < columns ? FAR : field[i - columns] + 1;
  for (let i = field.length - columns - 1; i >= 0; i--) field[i] = Math.min(field[i], field[i + columns] + 1);
  return field;
}

/**
 * Exact metres to the nearest marked sample, and very many if there is none. Along each row it is the lower envelope
 * of one parabola for each column (Felzenszwalb and Huttenlocher 2012).
 */
export function distanceField(grid: Grid, marked: Uint8Array): Field {
  const { columns, cell } = grid;
  const field = columnDistances(grid, marked);
  const squares = new Float64Array(columns);
  const [apexes, starts] = [new Int32Array(columns), new Float64Array(columns)];
  const meeting = (a: number, b: number): number => (squares[b] - squares[a] + b * b - a * a) / (2 * (b - a));
  for (let start = 0; start < field.length; start += columns) {
    checkpoint();
    let count = 0;
    for (let column = 0; column < columns; column++) {
      squares[column] = field[start + column] ** 2;
      while (count > 0 && meeting(apexes[count - 1], column) <= starts[count - 1]) count--;
      starts[count] = count > 0 ? meeting(apexes[count - 1], column) : -Infinity;
      apexes[count++] = column;
    }
    for (let column = columns - 1; column >= 0; column--) {
      while (starts[count - 1] > column) count--;
      const apex = apexes[count - 1];
      field[start + column] = cell * Math.sqrt(squares[apex] + (column - apex) ** 2);
    }
  }
  return field;
}

/**
 * Lets each value spread to its surroundings, falling by 1 over `reach` metres, so that a line of 1s is `reach` wide
 * at half its height. Two chamfer sweeps make a cone that is round to within 8%.
 */
export function spreadInPlace({ columns, rows, cell }: Grid, field: Field, reach: number): void {
  if (reach <= cell) return;
  const [straight, diagonal] = [cell / reach, (Math.SQRT2 * cell) / reach];
  for (const way of [1, -1]) {
    for (let row = 0, i = way > 0 ? 0 : field.length - 1; row < rows; row++) {
      checkpoint();
      for (let column = 0; column < columns; column++, i += way) {
        const behind = i - way * columns;
        let value = column > 0 ? Math.max(field[i], field[i - way] - straight) : field[i];
        if (row > 0) value = Math.max(value, field[behind] - straight);
        if (row > 0 && column > 0) value = Math.max(value, field[behind - way] - diagonal);
        if (row > 0 && column < columns - 1) value = Math.max(value, field[behind + way] - diagonal);
        field[i] = value;
      }
    }
  }
}
