// The worker's part in showing a landscape.
import { xOf, yOf, type Field } from '../../shared/landscape/grid';
import { groundLook } from '../../shared/landscape/groundLook';
import type { Landscape } from '../../shared/landscape/landscape';
import { valueAt, type Ground } from '../../shared/landscape/sampling';
import { mix, smoothstep } from '../../shared/math/scalar';
import { patchesBetween, type GroundMaps, type Patch, type WaterView } from '../../shared/protocol/view';
import { checkpoint } from '../solvers/checkpoint';
import { countPlants } from './plantTiles';
import { waterView } from './waterView';

export interface Packed {
  readonly maps: GroundMaps;
  readonly patches: Patch[];
  readonly water?: WaterView | null;
  readonly plants?: number;
}

export function packView(input: {
  landscape: Landscape;
  shown: GroundMaps | null;
  withWater: boolean;
  withPlants: boolean;
}): Packed {
  const { landscape, shown, withWater, withPlants } = input;
  const maps = { grid: landscape.grid, height: landscape.parts.height, ...groundLook(landscape, checkpoint) };
  const patches = patchesBetween(shown, maps);
  const water = withWater ? waterView(landscape) : undefined;
  return { maps, patches, water, plants: withPlants ? countPlants(landscape) : undefined };
}

/** Changes on a coarse rung, in its cells: the least that is shown, and where the old detail no longer applies. */
const SLIGHT_CHANGE = 0.005;
const GREAT_CHANGE = 0.3;

/** Carries a change found on a coarse rung over to the fine ground, which keeps its detail away from the edit. */
export function packRework(input: { fine: Field; before: Field; after: Ground; shown: GroundMaps }): Packed {
  const { fine, before, after, shown } = input;
  const { grid } = shown;
  const change = after.height.map((value, i) => value - before[i]);
  const height = fine.slice();
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = yOf(grid, row);
    for (let column = 0; column < grid.columns; column++, i++) {
      const x = xOf(grid, column);
      const rise = valueAt(after.grid, change, x, y);
      const cells = Math.abs(rise) / after.grid.cell;
      if (cells < SLIGHT_CHANGE) continue;
      const replaced = smoothstep(SLIGHT_CHANGE, GREAT_CHANGE, cells);
      height[i] = mix(fine[i] + rise, valueAt(after.grid, after.height, x, y), replaced);
    }
  }
  const maps = { ...shown, height };
  return { maps, patches: patchesBetween(shown, maps) };
}
