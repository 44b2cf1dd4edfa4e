// A forest as it looks from far away: how much of the ground its crowns hide, and how much of that is needles.
import type { Forest } from '../../../shared/landscape/forest';
import { sampleCount, xOf, yOf, type Field } from '../../../shared/landscape/grid';
import type { Landscape } from '../../../shared/landscape/landscape';
import type { Ground } from '../../../shared/landscape/sampling';
import { checkpoint } from '../checkpoint';
import { Paintwork } from './presence';
import { standAt } from './stands';

/** The share of the four cells around a sample whose corner there is no steeper than a slope. */
function gentleShare({ grid, height }: Ground, steepestSlope: number, column: number, row: number): number {
  const { columns, rows, cell } = grid;
  const i = row * columns + column;
  const west = (height[column > 0 ? i - 1 : i + 1] - height[i]) ** 2;
  const east = (height[column < columns - 1 ? i + 1 : i - 1] - height[i]) ** 2;
  const north = (height[row > 0 ? i - columns : i + columns] - height[i]) ** 2;
  const south = (height[row < rows - 1 ? i + columns : i - columns] - height[i]) ** 2;
  const most = (steepestSlope * cell) ** 2;
  return (
    (Number(west + north <= most) +
      Number(west + south <= most) +
      Number(east + north <= most) +
      Number(east + south <= most)) /
    4
  );
}

/** The landscape's canopy with one more forest's crowns over it. */
export function addCover({ grid, parts }: Landscape, forest: Forest): { canopy: Field; conifer: Field } {
  const canopy = parts.canopy?.slice() ?? new Float32Array(sampleCount(grid));
  const conifer = parts.conifer?.slice() ?? new Float32Array(sampleCount(grid));
  const ground = { grid, height: parts.height };
  const presenceAt = new Paintwork(forest).presenceOver(grid);
  if (!presenceAt) return { canopy, conifer };

  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = yOf(grid, row);
    for (let column = 0; column < grid.columns; column++, i++) {
      if (parts.water && parts.water[i] > 0) continue;
      const x = xOf(grid, column);
      const presence = presenceAt(x, y);
      if (presence === 0) continue;
      const stand = standAt(forest, x, y);
      if (stand.canopy === 0) continue;
      const own = stand.canopy * presence * gentleShare(ground, forest.steepestSlope, column, row);
      if (own === 0) continue;
      conifer[i] = (conifer[i] * canopy[i] + stand.conifer * own) / (canopy[i] + own);
      canopy[i] += own * (1 - canopy[i]);
    }
  }
  return { canopy, conifer };
}
