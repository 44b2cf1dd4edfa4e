import type { Field, Grid, Rect } from '../landscape/grid';

/**
 * Box means of a field, as it is now, around the samples of a rectangle. A box shrinks on both sides as it nears
 * the grid's edge, so it stays centred and a plane is its own mean.
 */
export function localMean(
  { columns, rows }: Grid,
  field: Field,
  rect: Rect,
  reach: number,
): (column: number, row: number) => number {
  const left = Math.max(0, rect.left - reach);
  const top = Math.max(0, rect.top - reach);
  const width = Math.min(columns, rect.right + reach) - left;
  const height = Math.min(rows, rect.bottom + reach) - top;

  // A summed-area table, with a row and a column of zeros in front.
  const stride = width + 1;
  const sums = new Float64Array(stride * (height + 1));
  for (let row = 0; row < height; row++) {
    let rowSum = 0;
    for (let column = 0; column < width; column++) {
      rowSum += field[(top + row) * columns + left + column];
      sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + rowSum;
    }
  }

  return (column, row) => {
    const across = Math.min(reach, column, columns - 1 - column);
    const down = Math.min(reach, row, rows - 1 - row);
    const boxWidth = 2 * across + 1;
    const boxHeight = 2 * down + 1;
    const upper = (row - down - top) * stride + column - across - left;
    const lower = upper + boxHeight * stride;
    return (
      (sums[lower + boxWidth] - sums[lower] - sums[upper + boxWidth] + sums[upper]) / (boxWidth * boxHeight)
    );
  };
}
