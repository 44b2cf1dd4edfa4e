// A box of liquid as its solvers see it: a grid in the box's own frame, in which lengths are cells.
import { clamp, mix } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';

/** Cell (i, j, k) is at i + nx·(j + ny·k), and its middle is half a cell further. `nx` is a multiple of four. */
export interface Cells {
  readonly nx: number;
  readonly ny: number;
  readonly nz: number;
}

/** The level of a column that has no water. */
export const NO_WATER = -1000;
/** How far from the surface its distance is kept true. */
export const BAND = 4;
/** The columns at each side that belong to the world outside. */
export const RIM = 2;

export interface Tank extends Cells {
  /** In metres. Cells are cubes, but for a wave, whose rows are `rowCells` apart. */
  readonly cell: number;
  readonly rowCells: number;
  /** For each column: the ground, the level of the world's water, and that water's velocity in cells a second. */
  readonly floor: Float32Array;
  readonly level: Float32Array;
  readonly flowX: Float32Array;
  readonly flowY: Float32Array;
  readonly hasWalls: boolean;
}

/** Times are from the beginning of the simulation. */
export interface Pour {
  readonly place: Vec3;
  readonly velocity: Vec3;
  /** In cubic cells a second. */
  readonly rate: number;
  readonly start: number;
  readonly end: number;
}

/** A body of liquid that stands still until it is let go. Each column has its distance from the outline, and its top. */
export interface Fill {
  readonly gaps: Float32Array;
  readonly tops: Float32Array;
  readonly start: number;
}

/** The liquid at the middles of cells: the distance to its surface, which is negative within it, and its velocity. */
export interface Survey {
  readonly phi: Float32Array;
  readonly velocity: readonly Float32Array[];
}

/** It lives in the workspace, and the caller owns the loop. */
export interface Liquid {
  /** All that a later run needs in order to go on from here. */
  readonly state: readonly Float32Array[];
  begin(): void;
  /** From one time to a later one, in as many steps as that takes. */
  advance(from: number, to: number): void;
  survey(into: Survey): void;
}

export const countOf = ({ nx, ny, nz }: Cells): number => nx * ny * nz;
export const stridesOf = ({ nx, ny }: Cells): Vec3 => [1, nx, nx * ny];

/** How many columns lie between one and the nearest side. */
export const insetOf = ({ nx, ny }: Cells, i: number, j: number): number =>
  Math.min(i, j, nx - 1 - i, ny - 1 - j);

export function floorAt({ floor, nx, ny }: Tank, x: number, y: number): number {
  const u = clamp(x - 0.5, 0, nx - 1.001);
  const v = clamp(y - 0.5, 0, ny - 1.001);
  const at = (u | 0) + nx * (v | 0);
  return mix(
    mix(floor[at], floor[at + 1], u - (u | 0)),
    mix(floor[at + nx], floor[at + nx + 1], u - (u | 0)),
    v - (v | 0),
  );
}

/** The ground's rise for each cell along x, and along y. */
export const slopeOfFloor = (tank: Tank, x: number, y: number): [number, number] => [
  floorAt(tank, x + 0.5, y) - floorAt(tank, x - 0.5, y),
  floorAt(tank, x, y + 0.5) - floorAt(tank, x, y - 0.5),
];

/** Gives the outermost cells the values of those next inside them. */
export function fillGhosts({ nx, ny, nz }: Cells, field: Float32Array): void {
  const plane = nx * ny;
  for (let row = plane; row < plane * (nz - 1); row += nx) {
    field[row] = field[row + 1];
    field[row + nx - 1] = field[row + nx - 2];
  }
  for (let layer = plane; layer < plane * (nz - 1); layer += plane) {
    field.copyWithin(layer, layer + nx, layer + 2 * nx);
    field.copyWithin(layer + plane - nx, layer + plane - 2 * nx, layer + plane - nx);
  }
  field.copyWithin(0, plane, 2 * plane);
  field.copyWithin(plane * (nz - 1), plane * (nz - 2), plane * (nz - 1));
}

export function addFill({ nx, ny, nz }: Cells, phi: Float32Array, { gaps, tops }: Fill): void {
  for (let column = 0; column < nx * ny; column++) {
    for (let k = 0, at = column; k < nz && gaps[column] < BAND; k++, at += nx * ny)
      phi[at] = Math.min(phi[at], Math.max(-BAND, gaps[column], k + 0.5 - tops[column]));
  }
}

/** The world's own water, as it stands. */
export function fillToLevel({ nx, ny, level }: Tank, phi: Float32Array): void {
  for (let at = 0; at < phi.length; at++)
    phi[at] = clamp(Math.floor(at / (nx * ny)) + 0.5 - level[at % (nx * ny)], -BAND, BAND);
}

/** From the faces of cells to their middles. */
export function centreVelocities(
  cells: Cells,
  faces: readonly Float32Array[],
  middles: readonly Float32Array[],
): void {
  for (const [axis, stride] of stridesOf(cells).entries()) {
    const [from, to] = [faces[axis], middles[axis]];
    for (let at = 0; at < from.length - stride; at++) to[at] = 0.5 * (from[at] + from[at + stride]);
  }
}

export function fastestIn(faces: readonly Float32Array[]): number {
  let fastest = 0;
  for (const field of faces)
    for (let at = 0; at < field.length; at++) fastest = Math.max(fastest, Math.abs(field[at]));
  return fastest;
}
