// Carves the rivers into the ground: a parabolic bed, with banks that are cut back or built up and fade into the land.
// A river narrower than a cell gets a level floor as wide as the triangles that it crosses. Nothing else is touched.
import type { Field, Grid, Size } from '../../../shared/landscape/grid';
import { RIVER_STRIDE, type River } from '../../../shared/landscape/landscape';
import type { Ground } from '../../../shared/landscape/sampling';
import { RIVER_TUCK } from '../../../shared/landscape/waterMesh';
import {
  findNearestReaches,
  measureBanks,
  measureInCells,
  shapeBeds,
  soundWater,
} from '../../kernels/built/riverBed';
import { clearUnderRibbon } from '../../kernels/built/riverClearance';
import { changeInWorkspace, floats, ints, keep } from '../../kernels/workspace';

export interface WaterFields {
  /** In the workspace. */
  readonly depth: Field;
  readonly speed: Field;
  readonly eastward: Field;
  readonly northward: Field;
}

/** For each sample, the reach whose bank is nearest and how far that is. Both are in the workspace. */
export interface Beds {
  readonly nearest: Int32Array;
  readonly gaps: Field;
}

/** The least water over the ground, in metres. */
const CLEARANCE = 0.01;

/** All the rivers' points, one river after another, in the grid's own measures. */
function layOut(grid: Grid, rivers: readonly River[]): Field {
  const points = floats(rivers.reduce((sum, river) => sum + river.points.length, 0));
  let start = 0;
  for (const river of rivers) {
    points.set(river.points, start);
    start += river.points.length;
  }
  measureInCells({ ...grid, points, count: points.length / RIVER_STRIDE });
  return points;
}

/** Lowers the ground, in place, wherever its triangles would poke through a river. */
export function clearUnderRivers(grid: Grid, size: Size, ground: Field, rivers: readonly River[]): void {
  const rules = {
    cellsEast: size[0] / grid.cell,
    cellsSouth: size[1] / grid.cell,
    clearance: CLEARANCE,
    tuck: RIVER_TUCK,
  };
  changeInWorkspace(ground, (height) => {
    for (const river of rivers.toReversed()) {
      const points = layOut(grid, [river]);
      clearUnderRibbon({ ...grid, ...rules, height, points, count: points.length / RIVER_STRIDE });
    }
  });
}

/** Changes the ground in place. `site` describes it, and `level` is the surface of the sea and lakes. */
export function carveBeds(
  { grid, height }: Ground,
  site: Int32Array,
  level: Field,
  rivers: readonly River[],
): Beds {
  const points = layOut(grid, rivers);
  const count = points.length / RIVER_STRIDE;
  const banks = floats(count);
  measureBanks({ site, points, banks, count });
  let end = 0;
  for (const river of rivers) {
    end += river.points.length / RIVER_STRIDE;
    banks[end - 1] = 0;
  }
  const beds = { nearest: ints(height.length), gaps: floats(height.length) };
  findNearestReaches({ ...grid, ...beds, points, banks, count });
  shapeBeds(grid.rows, { ...grid, ...beds, points, banks, level, height });
  return beds;
}

/** Writes the depth of all water to `depth`. The rivers must run where they did when their beds were carved. */
export function soundRivers(
  { grid, height }: Ground,
  level: Field,
  rivers: readonly River[],
  beds: Beds,
  depth: Field,
): WaterFields {
  const { length } = height;
  const [speed, eastward, northward] = [floats(length), floats(length), floats(length)];
  const points = layOut(grid, rivers);
  soundWater(grid.rows, { ...grid, ...beds, points, level, height, depth, speed, eastward, northward });
  return { depth, speed: keep(speed), eastward: keep(eastward), northward: keep(northward) };
}
