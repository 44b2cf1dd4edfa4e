// Stands buildings on some ground: each floor clears the slope, a foundation goes down to it, and steps climb to the door.
import type { HeightAt } from '../collision/solid';
import { rangeOf } from '../math/scalar';
import { finishOf } from './materials';
import { DETAILS, DRAPED, EVERY_DETAIL, FACE, PIECE, PIECE_STRIDE, PieceList, type Detail } from './pieces';
import {
  cornersOf,
  fromPlot,
  onLot,
  placesOver,
  type Building,
  type Lot,
  type Plot,
  type Settlement,
} from './settlement';

/** All in metres. A floor stands this far above the highest ground under it. */
const DAMP_COURSE = 0.15;
/** A foundation goes this far below the lowest ground, as distant terrain is drawn coarser than it is. */
const FOOTING_DEPTH = 1.5;
const FOOTING_LEDGE = 0.05;
const PROBE_SPACING = 2;
const STEP = { rise: 0.2, going: 0.28, landing: 0.7, most: 24 };
const FOUNDATION = finishOf('stone', [128, 122, 110]);

export interface Seat {
  readonly floor: number;
  /** Foundations and steps, in the lot's frame. */
  readonly pieces: Float32Array;
}

/** Lower than this above the floor, a mass needs a foundation. */
export const ON_THE_FLOOR = 0.05;

function addBlock(pieces: PieceList, plot: Plot, bottom: number, top: number, details: number): void {
  const corners = cornersOf(plot);
  const sides = corners.map(
    ([x, y], i) => [corners[(i + 1) % 4][0] - x, corners[(i + 1) % 4][1] - y, 0] as const,
  );
  for (const [i, [x, y]] of corners.entries())
    pieces.add([[x, y, bottom], sides[i], [0, 0, top - bottom], [0, 1, 0]], FOUNDATION, FACE, details);
  pieces.add([[...corners[0], top], sides[0], sides[1], [0, 1, 0]], FOUNDATION, FACE, details);
}

/** `groundAt` is in the lot's frame, and from the floor. */
function addSteps(pieces: PieceList, door: Plot, groundAt: HeightAt): void {
  for (let step = 0, reach = 0; step < STEP.most; step++) {
    const [depth, top] = [step === 0 ? STEP.landing : STEP.going, -0.02 - step * STEP.rise];
    const [x, y] = fromPlot(door, 0, -reach - depth / 2);
    const ground = groundAt(x, y);
    if (top < ground) return;
    const tread = { x, y, rotation: door.rotation, width: door.width + 0.4, depth };
    addBlock(pieces, tread, ground - FOOTING_DEPTH, top, DETAILS.near | DETAILS.middle);
    reach += depth;
  }
}

export function seatOf({ lot, masses, doors }: Building, groundAt: HeightAt): Seat {
  const footings = masses.filter(({ bottom, isRoof }) => bottom < ON_THE_FLOOR && !isRoof);
  const ranges = (footings.length > 0 ? footings.map((mass) => onLot(lot, mass)) : [lot]).map((plot) =>
    rangeOf(placesOver(plot, PROBE_SPACING).map((place) => groundAt(...place))),
  );
  const floor = rangeOf(ranges.map(([, high]) => high))[1] + DAMP_COURSE;
  const pieces = new PieceList();
  for (const [i, mass] of footings.entries()) {
    const plot = { ...mass, width: mass.width + 2 * FOOTING_LEDGE, depth: mass.depth + 2 * FOOTING_LEDGE };
    addBlock(pieces, plot, ranges[i][0] - floor - FOOTING_DEPTH, mass.bottom, EVERY_DETAIL);
  }
  for (const door of doors) addSteps(pieces, door, (x, y) => groundAt(...fromPlot(lot, x, y)) - floor);
  return { floor, pieces: pieces.filled.slice() };
}

/** Shears a piece so that its foot lies along the ground. */
function drape(rows: Float32Array, at: number, groundAt: HeightAt): void {
  const [x, y] = [rows[at], rows[at + 1]];
  const ground = groundAt(x, y);
  const end = at + (rows[at + PIECE.part] === FACE ? PIECE.out : PIECE.colour);
  rows[at + 2] += ground;
  for (let axis = at + PIECE.across; axis < end; axis += 3)
    rows[axis + 2] += groundAt(x + rows[axis], y + rows[axis + 1]) - ground;
}

function place(
  source: Float32Array,
  lot: Lot,
  floor: number,
  detail: number,
  groundAt: HeightAt,
  lists: readonly PieceList[],
): void {
  const [cosine, sine] = [Math.cos(lot.rotation), Math.sin(lot.rotation)];
  for (let from = 0; from < source.length; from += PIECE_STRIDE) {
    const [part, flags] = [source[from + PIECE.part], source[from + PIECE.flags]];
    if (!(flags & detail)) continue;
    const at = lists[part - FACE].extend();
    const { rows } = lists[part - FACE];
    for (let i = 0; i < PIECE_STRIDE; i++) rows[at + i] = source[from + i];
    for (let i = 0; i < (part === FACE ? PIECE.out : PIECE.colour); i += 3) {
      rows[at + i] = source[from + i] * cosine - source[from + i + 1] * sine;
      rows[at + i + 1] = source[from + i] * sine + source[from + i + 1] * cosine;
    }
    rows[at] += lot.x;
    rows[at + 1] += lot.y;
    if (flags & DRAPED) drape(rows, at, groundAt);
    else rows[at + 2] += floor;
  }
}

/** A list for the faces, and then one for each of a settlement's parts. */
export const listsFor = ({ parts }: Settlement): PieceList[] =>
  Array.from({ length: parts.length + 1 }, () => new PieceList());

/** Adds a building's pieces, where they stand in the world, to `listsFor` its settlement. */
export function placeBuilding(
  { pieces }: Settlement,
  building: Building,
  detail: Detail,
  groundAt: HeightAt,
  lists: readonly PieceList[],
  seat = seatOf(building, groundAt),
): void {
  const own = pieces.subarray(building.first * PIECE_STRIDE, building.end * PIECE_STRIDE);
  for (const source of [own, seat.pieces])
    place(source, building.lot, seat.floor, DETAILS[detail], groundAt, lists);
}
