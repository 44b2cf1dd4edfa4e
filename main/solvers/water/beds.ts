// Carves the rivers into the ground: a parabolic bed, with banks that are cut back or built up and fade into the land.
// A river narrower than a cell gets a level floor as wide as the triangles that it crosses. Nothing else is touched.
import { columnOf, rowOf, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { RIVER_POINT, RIVER_STRIDE, type River } from '../../../shared/landscape/landscape';
import { groundAt, type Ground } from '../../../shared/landscape/sampling';
import { riverMesh } from '../../../shared/landscape/waterMesh';
import { findNearestReaches, shapeBeds, soundWater } from '../../kernels/built/riverBed';
import { clearUnderMesh } from '../../kernels/built/riverClearance';
import { floats, ints, inWorkspace, keep } from '../../kernels/workspace';
import { checkpoint } from '../checkpoint';

export interface WaterFields {
  /** In the workspace. */
  readonly depth: Field;
  readonly speed: Field;
  readonly eastward: Field;
  readonly northward: Field;
}

/** Rise over run of a bank that is cut back. */
const BANK_SLOPE = 0.55;
/** A bank is at least this many cells and this many river widths wide, and a deep cut adds at most this many cells. */
const BANK_CELLS = 0.9;
const BANK_WIDTHS = 0.5;
const WIDEST_CUT_CELLS = 12;
/** The least water over the ground, in metres. */
const CLEARANCE = 0.01;

/** All the rivers' points in the grid's own measures, and the width of the bank beside each. */
function layOut(ground: Ground, rivers: readonly River[]): { points: Field; banks: Field } {
  const { grid } = ground;
  const points = floats(rivers.reduce((sum, river) => sum + river.points.length, 0));
  const banks = floats(points.length / RIVER_STRIDE);
  let p = 0;
  for (const river of rivers) {
    checkpoint();
    points.set(river.points, p);
    for (const end = p + river.points.length; p < end; p += RIVER_STRIDE) {
      const cut = Math.abs(groundAt(ground, points[p], points[p + 1]) - points[p + RIVER_POINT.surface]);
      points[p] = columnOf(grid, points[p]);
      points[p + 1] = rowOf(grid, points[p + 1]);
      points[p + RIVER_POINT.width] /= grid.cell;
      const bank = Math.max(BANK_CELLS, BANK_WIDTHS * points[p + RIVER_POINT.width]);
      banks[p / RIVER_STRIDE] = bank + Math.min(WIDEST_CUT_CELLS, cut / BANK_SLOPE / grid.cell);
    }
    banks[p / RIVER_STRIDE - 1] = 0;
  }
  return { points, banks };
}

/** Lowers the ground, in place, wherever its triangles would poke through a river. */
export function clearUnderRivers(grid: Grid, size: Size, height: Field, rivers: readonly River[]): void {
  const { positions, indices } = riverMesh(size, rivers);
  for (let i = 0; i < positions.length; i += 3) {
    positions[i] = columnOf(grid, positions[i]);
    positions[i + 1] = rowOf(grid, positions[i + 1]);
    positions[i + 2] -= CLEARANCE;
  }
  clearUnderMesh({
    ...grid,
    positions,
    indices: new Int32Array(indices.buffer),
    count: indices.length,
    height,
  });
}

/** Changes the ground in place. `level` is the surface of the sea and lakes. */
export function carveBeds(ground: Ground, size: Size, level: Field, rivers: readonly River[]): WaterFields {
  const { grid, height } = ground;
  const { length } = height;
  const depth = floats(length);
  return inWorkspace(() => {
    const { points, banks } = layOut(ground, rivers);
    const near = { ...grid, points, banks, nearest: ints(length), gaps: floats(length), level, height };
    findNearestReaches({ ...near, count: banks.length });
    shapeBeds(grid.rows, { ...near, bankSlope: BANK_SLOPE });
    clearUnderRivers(grid, size, height, rivers);
    const [speed, eastward, northward] = [floats(length), floats(length), floats(length)];
    soundWater(grid.rows, { ...near, depth, speed, eastward, northward });
    return { depth, speed: keep(speed), eastward: keep(eastward), northward: keep(northward) };
  });
}
