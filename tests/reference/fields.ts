// The methods of main/solvers/fields as plain loops.
import type { Field, Grid } from '../../shared/landscape/grid';

/** Changes every row of a table, and then every column. */
function alongBothAxes(
  { columns, rows }: Grid,
  field: ArrayLike<number>,
  change: (line: number[]) => number[],
) {
  const transposed = (table: number[][]) => table[0].map((_, column) => table.map((line) => line[column]));
  const values = Array.from(field);
  const table = Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns));
  return transposed(transposed(table.map(change)).map(change)).flat();
}

export function blur(grid: Grid, field: Field, sigma: number) {
  const spread = Math.hypot(1, sigma / grid.cell);
  const memory = (spread - 1) / (spread + 1);
  const filter = (line: number[]) => {
    for (let i = 1; i < line.length; i++) line[i] += memory * (line[i - 1] - line[i]);
    return line.toReversed();
  };
  const round = (values: ArrayLike<number>) => alongBothAxes(grid, values, (line) => filter(filter(line)));
  return round(round(field));
}

export const upsample = (coarse: Grid, field: Field) =>
  alongBothAxes(coarse, field, (line) =>
    line.flatMap((value, i) => {
      if (i === line.length - 1) return [value];
      const inner = value + line[i + 1];
      return [value, i > 0 && i < line.length - 2 ? (9 * inner - line[i - 1] - line[i + 2]) / 16 : inner / 2];
    }),
  );

/** The rise to the east and to the south at each sample. */
export const gradients = ({ columns, rows, cell }: Grid, height: Field) =>
  Array.from(height, (_, i) => {
    const rise = (place: number, count: number, stride: number) => {
      const [back, on] = [Number(place > 0), Number(place < count - 1)];
      return (height[i + on * stride] - height[i - back * stride]) / ((back + on) * cell);
    };
    return [rise(i % columns, columns, 1), rise(Math.floor(i / columns), rows, columns)];
  });

/** The slope, with the fall from a crest to the mean of its two neighbours added along each axis. */
export function descent(grid: Grid, height: Field) {
  const { columns, rows, cell } = grid;
  return gradients(grid, height).map(([east, south], i) => {
    const crest = (place: number, count: number, stride: number) =>
      place > 0 && place < count - 1
        ? Math.max(0, height[i] - (height[i - stride] + height[i + stride]) / 2) / cell
        : 0;
    return Math.hypot(
      Math.abs(east) + crest(i % columns, columns, 1),
      Math.abs(south) + crest(Math.floor(i / columns), rows, columns),
    );
  });
}

export function climb({ columns, rows, cell }: Grid, height: Field, start: Field, toll: number) {
  const cost = Array.from(start);
  for (const way of [1, -1]) {
    for (let step = 0; step < cost.length; step++) {
      const i = way > 0 ? step : cost.length - 1 - step;
      for (const [across, down] of [
        [1, 0],
        [1, 1],
        [0, 1],
        [-1, 1],
      ]) {
        const [column, row] = [(i % columns) - way * across, Math.floor(i / columns) - way * down];
        if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
        const from = row * columns + column;
        cost[i] = Math.min(
          cost[i],
          cost[from] + Math.abs(height[i] - height[from]) + toll * cell * Math.hypot(across, down),
        );
      }
    }
  }
  return cost;
}
