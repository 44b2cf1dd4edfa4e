// How solvers/debris/pipes.ts holds its state. All fields of four samples lie together, so that a step follows one
// pointer. A ring of ghost samples surrounds the grid, and a row's first real sample starts its second group.
import { Floats } from '../simd/arrays';
import { add, splat } from '../simd/lanes';

@unmanaged
export class Group {
  bed: v128 = splat(0);
  water: v128 = splat(0);
  /** Between the halves of a step, this holds only what the bed is about to give up. */
  sediment: v128 = splat(0);
  rain: v128 = splat(0);
  /** Sediment for each unit of water. */
  load: v128 = splat(0);
  /** The depths of water that leave through each pipe in one step. */
  toWest: v128 = splat(0);
  toEast: v128 = splat(0);
  toNorth: v128 = splat(0);
  toSouth: v128 = splat(0);
  toNorthWest: v128 = splat(0);
  toNorthEast: v128 = splat(0);
  toSouthWest: v128 = splat(0);
  toSouthEast: v128 = splat(0);
}

// Places of fields in a group.
export const BED = 0;
export const WATER = 1;
export const SEDIMENT = 2;

export function groupsPerRow(columns: i32): i32 {
  return ((columns + 3) >> 2) + 2;
}

export function beside(group: Group, groups: i32): Group {
  return changetype<Group>(changetype<usize>(group) + groups * offsetof<Group>());
}

export function groupAt(state: Floats, row: i32, column: i32, columns: i32): Group {
  return beside(changetype<Group>(state), (row + 1) * groupsPerRow(columns) + (column >> 2) + 1);
}

/** A group as plain numbers, four for each field. */
export function lanesOf(group: Group): Floats {
  return changetype<Floats>(group);
}

export function levelOf(group: Group): v128 {
  return add(group.bed, group.water);
}

/** The western neighbours of the four samples in `own`. */
export function fromWest(before: v128, own: v128): v128 {
  return v128.shuffle<f32>(before, own, 3, 4, 5, 6);
}

export function fromEast(own: v128, after: v128): v128 {
  return v128.shuffle<f32>(own, after, 1, 2, 3, 4);
}
