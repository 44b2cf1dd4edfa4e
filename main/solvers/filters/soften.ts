// A blur that leaves a plane alone right up to the edges. A plain one holds the edge's heights beyond it, which bends
// a slope there, so the ground's overall tilt is taken out first and put back after.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { blurInPlace } from '../fields/blur';

/** The least-squares plane: its height in the middle, and its rise per column and per row. */
type Plane = readonly [mean: number, perColumn: number, perRow: number];

function fitPlane({ columns, rows }: Grid, height: Field): Plane {
  let [sum, byColumn, byRow] = [0, 0, 0];
  for (let row = 0, i = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, i++) {
      sum += height[i];
      byColumn += height[i] * (column - (columns - 1) / 2);
      byRow += height[i] * (row - (rows - 1) / 2);
    }
  }
  const squares = (count: number): number => (height.length * (count * count - 1)) / 12;
  return [sum / height.length, byColumn / squares(columns), byRow / squares(rows)];
}

function addPlane(
  { columns, rows }: Grid,
  field: Field,
  [mean, perColumn, perRow]: Plane,
  sign: number,
): Field {
  for (let row = 0, i = 0; row < rows; row++) {
    const start = mean + perRow * (row - (rows - 1) / 2) - (perColumn * (columns - 1)) / 2;
    for (let column = 0; column < columns; column++, i++) field[i] += sign * (start + perColumn * column);
  }
  return field;
}

/** `sigma` is the standard deviation, in metres. */
export function soften(grid: Grid, height: Field, sigma: number): Field {
  if (sigma === 0) return height;
  const plane = fitPlane(grid, height);
  return addPlane(grid, blurInPlace(grid, addPlane(grid, height.slice(), plane, -1), sigma), plane, 1);
}
