// Leaves and blooms as cards: rectangles of the leaf picture that curve along an arc.
import type { Bloom, Leaf, Skeleton } from '../../../shared/grammar/skeleton';
import { random } from '../../../shared/math/random';
import { mix, RADIANS_PER_DEGREE } from '../../../shared/math/scalar';
import { add, cross, dot, normalise, scale, type Vec3 } from '../../../shared/math/vector';
import type { Look } from '../../../shared/species/look';
import { BLOOMS } from './bloomFigures';
import type { LeafLayout, Square } from './leafLayout';

/** The least and most by which a leaf sags if its grammar gives it no droop. */
const SAG_DEG = [6, 30] as const;
const LEAST_BEND = 1e-4;
const NEARLY_UPRIGHT = 0.9999;

export interface Card {
  /** The middle of its bottom edge. */
  readonly position: Vec3;
  readonly heading: Vec3;
  readonly left: Vec3;
  /** It curves by `bend` radians towards `sag`, which is at right angles to its heading. */
  readonly sag: Vec3;
  readonly bend: number;
  readonly length: number;
  readonly width: number;
  readonly square: Square;
  readonly isBloom: boolean;
  readonly key: number;
}

export const areaOf = ({ length, width }: Card): number => length * width;

/** `along` runs from 0 at the stalk to 1 at the tip, and `aside` from -1 to 1. */
export function pointOn(card: Card, along: number, aside: number): Vec3 {
  const { position, heading, left, sag, bend, length, width } = card;
  const sine = Math.sin(bend * along);
  const versine = 1 - Math.cos(bend * along);
  const out = (aside * width) / 2;
  // The part of `left` that lies along `sag` turns with the arc.
  const turning = out * dot(left, sag);
  const forward = sine * (length / bend - turning);
  const down = versine * (length / bend - turning);
  return [
    position[0] + forward * heading[0] + down * sag[0] + out * left[0],
    position[1] + forward * heading[1] + down * sag[1] + out * left[1],
    position[2] + forward * heading[2] + down * sag[2] + out * left[2],
  ];
}

const pick = (squares: readonly Square[], key: number): Square =>
  squares[Math.floor(random(key, 0, 1) * squares.length)];

function leafCard(
  { position, heading, left, length, width, tile, droop, key }: Leaf,
  { twigs }: LeafLayout,
): Card {
  const rise = heading[2];
  const isUpright = Math.abs(rise) > NEARLY_UPRIGHT;
  const down = isUpright ? cross(left, heading) : normalise(add([0, 0, -1], scale(heading, rise)));
  const droopDeg = droop || mix(...SAG_DEG, random(key, 0, 2)) * Math.sqrt(Math.max(0, 1 - rise * rise));
  // Nothing curves on past hanging straight down, or past standing straight up.
  const room = Math.acos(Math.max(-1, Math.min(1, droopDeg < 0 ? rise : -rise)));
  return {
    position,
    heading,
    left,
    sag: droopDeg < 0 ? scale(down, -1) : down,
    bend: Math.max(LEAST_BEND, Math.min(room, Math.abs(droopDeg) * RADIANS_PER_DEGREE)),
    length,
    width,
    square: tile === null ? pick(twigs, key) : twigs[tile % twigs.length],
    isBloom: false,
    key,
  };
}

/** An open flower is one card across its stalk. Anything else is two that cross along it. */
function bloomCards({ position, heading, left, size, key }: Bloom, look: Look, layout: LeafLayout): Card[] {
  const { isOpen, width } = BLOOMS[look.bloomShape];
  const up = cross(heading, left);
  const card = (foot: Vec3, along: Vec3, across: Vec3): Card => ({
    position: foot,
    heading: along,
    left: across,
    sag: cross(along, across),
    bend: LEAST_BEND,
    length: size,
    width: width * size,
    square: pick(layout.blooms, key),
    isBloom: true,
    key,
  });
  return isOpen
    ? [card(add(position, scale(up, -size / 2)), up, left)]
    : [card(position, heading, left), card(position, heading, up)];
}

export function cardsOf({ leaves, blooms }: Skeleton, look: Look, layout: LeafLayout): Card[] {
  return [
    ...leaves.map((leaf) => leafCard(leaf, layout)),
    ...blooms.flatMap((bloom) => bloomCards(bloom, look, layout)),
  ];
}
