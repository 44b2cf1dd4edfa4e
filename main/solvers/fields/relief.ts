// Measures of the ground's shape, from central differences that turn one-sided at the edges.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { checkpoint } from '../checkpoint';
import { blur } from './blur';

function riseEast({ columns, cell }: Grid, height: Field, i: number, column: number): number {
  const west = column > 0 ? 1 : 0;
  const east = column < columns - 1 ? 1 : 0;
  return (height[i + east] - height[i - west]) / ((west + east) * cell);
}

function riseSouth({ columns, rows, cell }: Grid, height: Field, i: number, row: number): number {
  const north = row > 0 ? 1 : 0;
  const south = row < rows - 1 ? 1 : 0;
  return (height[i + south * columns] - height[i - north * columns]) / ((north + south) * cell);
}

/** Rise over run at each sample. */
export function slopesOf(grid: Grid, height: Field): Field {
  const slope = new Float32Array(height.length);
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++) {
      const east = riseEast(grid, height, i, column);
      const south = riseSouth(grid, height, i, row);
      slope[i] = Math.sqrt(east * east + south * south);
    }
  }
  return slope;
}

/** The northward part of the ground's normal: towards 1 on shaded north faces and -1 on sunny south ones. */
export function shadeOf(grid: Grid, height: Field): Field {
  const shade = new Float32Array(height.length);
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++) {
      const east = riseEast(grid, height, i, column);
      const south = riseSouth(grid, height, i, row);
      shade[i] = south / Math.sqrt(1 + east * east + south * south);
    }
  }
  return shade;
}

/** How far each sample lies below the ground within `reach` metres, over that reach. Ridges are negative. */
export function hollownessOf(grid: Grid, height: Field, reach: number): Field {
  const hollowness = blur(grid, height, reach);
  for (let i = 0; i < height.length; i++) hollowness[i] = (hollowness[i] - height[i]) / reach;
  return hollowness;
}
