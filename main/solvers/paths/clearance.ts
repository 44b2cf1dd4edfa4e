// Lowers whatever triangles of the ground stand through a road, by the least change to their corners.
import { columnOf, rowOf } from '../../../shared/landscape/grid';
import { leftOf, ROAD_THICKNESS, stationsOf, type Road } from '../../../shared/landscape/roads';
import { cellAt, groundAt, type Ground } from '../../../shared/landscape/sampling';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';

/** The ground stays at least this far under a road's surface, in metres. */
const HEADROOM = 0.8 * ROAD_THICKNESS;
const PROBES_PER_CELL = 8;
const FEWEST_PROBES_ACROSS = 4;
const MOST_PROBES_ACROSS = 12;

function pressDown(ground: Ground, x: number, y: number, ceiling: number): void {
  const excess = groundAt(ground, x, y) - ceiling;
  if (excess <= 0) return;
  const { grid, height } = ground;
  const i = cellAt(grid, x, y);
  const east = clamp(columnOf(grid, x) - (i % grid.columns));
  const south = clamp(rowOf(grid, y) - Math.floor(i / grid.columns));
  const shares = [1 - Math.max(east, south), Math.abs(east - south), Math.min(east, south)];
  const drop = excess / (shares[0] ** 2 + shares[1] ** 2 + shares[2] ** 2);
  height[i] -= drop * shares[0];
  height[east > south ? i + 1 : i + grid.columns] -= drop * shares[1];
  height[i + grid.columns + 1] -= drop * shares[2];
}

/** Changes the heights in place. */
export function clearUnderRoads(ground: Ground, roads: readonly Road[]): void {
  const { grid } = ground;
  const isOnGrid = (x: number, y: number): boolean =>
    Math.min(columnOf(grid, x), rowOf(grid, y)) >= -1 &&
    columnOf(grid, x) <= grid.columns &&
    rowOf(grid, y) <= grid.rows;
  for (const road of roads) {
    checkpoint();
    const stations = stationsOf(road);
    const wanted = Math.ceil((PROBES_PER_CELL * road.width) / grid.cell);
    const probes = clamp(wanted, FEWEST_PROBES_ACROSS, MOST_PROBES_ACROSS);
    for (let i = 1; i < stations.length; i++) {
      const [from, to] = [stations[i - 1], stations[i]];
      if (!isOnGrid(from.x, from.y) && !isOnGrid(to.x, to.y)) continue;
      const steps = Math.min(Math.ceil((probes * (to.distance - from.distance)) / road.width), 4 * probes);
      for (let probe = 0; probe <= probes; probe++) {
        const left = road.width * (probe / probes - 0.5);
        const [[fromX, fromY], [toX, toY]] = [leftOf(from, left), leftOf(to, left)];
        for (let step = 0; step <= steps; step++) {
          const share = step / steps;
          pressDown(
            ground,
            mix(fromX, toX, share),
            mix(fromY, toY, share),
            mix(from.z, to.z, share) - HEADROOM,
          );
        }
      }
    }
  }
}
