// The open sky of main/solvers/groundLook.ts: the mean of cos² of the horizon's angle along four bearings.
import type { Field, Grid } from '../../shared/landscape/grid';
import { clamp } from '../../shared/math/scalar';

const BEARINGS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** `reaches` are the distances, in cells, at which the horizon is looked for. */
export function openness({ columns, rows, cell }: Grid, height: Field, reaches: number[]) {
  return Array.from(height, (here, i) => {
    const skies = BEARINGS.map(([east, south]) => {
      const angles = reaches.map((reach) => {
        const column = clamp((i % columns) + east * reach, 0, columns - 1);
        const row = clamp(Math.floor(i / columns) + south * reach, 0, rows - 1);
        return Math.atan2(height[row * columns + column] - here, reach * cell);
      });
      return Math.cos(Math.max(0, ...angles)) ** 2;
    });
    return skies.reduce((sum, sky) => sum + sky) / skies.length;
  });
}
