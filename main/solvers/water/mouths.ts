// Where a river enters the sea or a lake it runs on a little under the surface, spreading as it dies away.
import { columnOf, isInside, rowOf, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { distanceBetween, type Course } from './course';

/** How far a plume may reach, in widths of its river, from the most wanted to the least. */
const PLUME_WIDTHS = [5, 2.5, 1];
const PLUME_SPREAD = 0.4;

/** Adds a last station out in the water, if there is room for one, and returns whether there was. */
export function addPlume(
  grid: Grid,
  size: Size,
  level: Field,
  { stations, junction, mouthLevel }: Course,
): boolean {
  if (junction || mouthLevel === undefined) return false;
  const mouth = stations[stations.length - 1];
  const before = stations[stations.length - 2];
  const step = distanceBetween(before, mouth);
  for (const widths of PLUME_WIDTHS) {
    const x = mouth.x + ((mouth.x - before.x) * widths * mouth.width) / step;
    const y = mouth.y + ((mouth.y - before.y) * widths * mouth.width) / step;
    const sample = Math.round(rowOf(grid, y)) * grid.columns + Math.round(columnOf(grid, x));
    if (!isInside(size, x, y) || level[sample] !== mouthLevel) continue;
    stations.push({
      x,
      y,
      surface: mouthLevel,
      width: mouth.width * (1 + PLUME_SPREAD * widths),
      discharge: mouth.discharge,
    });
    return true;
  }
  return false;
}
