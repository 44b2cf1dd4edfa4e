// Where a limb meets the ground: it spreads into roots, and goes on down far enough to stand on a slope.
import { random } from '../../../shared/math/random';
import { mix, slopeOf } from '../../../shared/math/scalar';
import type { Bark } from '../../../shared/species/look';
import { between, knotAlong, type Knot } from './knots';

export const STEEPEST_SLOPE = slopeOf(38);
export const ROOTS = 5;
/** Further depth, as a share of the plant's height, for ground that is drawn more coarsely than it is. */
const SPARE_DEPTH = 0.015;
/** Where the flare gets knots, in units of the length over which it falls by a factor of e. */
const FLARE_KNOTS = [0.25, 0.6, 1.1, 1.9, 3.2];
/** The spread a radius below the ground, and at the very bottom. */
const [BURIED_SPREAD, BOTTOM_SPREAD] = [1.5, 1.7];

/** The radii that a spread of 1 adds between roots, and along the strongest. */
export function flareRange(flare: number): [between: number, along: number] {
  return [0.7 * Math.min(flare, 0.45), flare * (2.4 + 1.8 * flare)];
}

/** The radii that a spread of 1 adds at a share of the way round. */
export function flareAround(flare: number, turn: number, key: number): number {
  const root = Math.round(ROOTS * turn) % ROOTS;
  const ridge = Math.abs(Math.cos(Math.PI * ROOTS * turn)) ** (3 + 4 * flare);
  return mix(...flareRange(flare), ridge * mix(0.45, 1, random(root, 0, key)));
}

/** The part of a line that is above the ground, if it starts at or below it. */
export function fromGround(knots: readonly Knot[]): Knot[] | null {
  const [{ position, radius }] = knots;
  const above = knots.findIndex((knot) => knot.position[2] > Math.max(0, position[2]));
  if (position[2] > radius || above < 0) return null;
  const [low, high] = [knots[above - 1].position[2], knots[above].position[2]];
  return [between(knots[above - 1], knots[above], Math.max(0, -low / (high - low))), ...knots.slice(above)];
}

function insert(knots: Knot[], distance: number, error: number): void {
  const found = knotAlong(knots, distance);
  if (!found) return;
  const same = [knots[found.next - 1], knots[found.next]].find(
    ({ position }) =>
      Math.hypot(...position.map((value, i) => value - found.knot.position[i])) < 0.1 * found.knot.radius,
  );
  if (same) same.error = Math.max(same.error, error);
  else knots.splice(found.next, 0, { ...found.knot, error });
}

/** Takes a line that starts at the ground. */
export function rooted(line: readonly Knot[], { flare, changeTo }: Bark): Knot[] {
  const knots = [...line];
  const [
    {
      position: [x, y, ground],
      radius,
    },
  ] = knots;
  const falloff = radius * (1.1 + 3 * flare * flare);
  for (const share of FLARE_KNOTS) insert(knots, share * falloff, 0);
  // The foot's colour ends here, at every level of detail.
  insert(knots, changeTo, radius);
  const reach = Math.hypot(x, y) + radius * (1 + BOTTOM_SPREAD * flareRange(flare)[1]);
  const depth = Math.max(STEEPEST_SLOPE * reach, radius) + SPARE_DEPTH;
  return [
    { position: [x, y, -depth], radius, spread: BOTTOM_SPREAD, error: 0 },
    { position: [x, y, ground - radius], radius, spread: BURIED_SPREAD, error: 0 },
    ...knots.map((knot, i) => ({
      ...knot,
      spread: Math.exp(
        -Math.hypot(knot.position[0] - x, knot.position[1] - y, knot.position[2] - ground) / falloff,
      ),
      error: i === 0 ? radius : knot.error,
    })),
  ];
}
