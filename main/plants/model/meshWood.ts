// Meshes limbs within a budget. One tolerance decides which limbs are kept, which of their knots, and how many sides
// they have, so that triangles go where they show most.
import type { PlantPart } from '../../../shared/landscape/plantModel';
import { random } from '../../../shared/math/random';
import { clamp } from '../../../shared/math/scalar';
import { length, normalise, subtract, type Vec3 } from '../../../shared/math/vector';
import type { Bark } from '../../../shared/species/look';
import type { Crown } from '../openness';
import { barkTintOf } from './barkColours';
import { between, headingOf, nearestShare, type Knot } from './knots';
import type { Limb } from './limbs';
import { PartBuilder } from './partBuilder';
import { collaredRingsOf, ENDINGS, pointOf, ringsOf, type Socket } from './rings';
import { ROOTS } from './roots';
import { toleranceWithin } from './tolerance';
import { addTube, type Ring, type Tint } from './tube';

const [FEWEST_SIDES, MOST_SIDES, LEAST_COLLARED_SIDES] = [3, 16, 4];
/** A limb is kept if its size is this many tolerances. */
const LEAST_SIZE = 5;
/** A limb's line may stray by this many tolerances, since a shifted line shows less than a flat side does. */
const LINE_SLACK = 2;
const BARE_WOOD: Vec3 = [1, 0.92, 0.72];

export interface Timber {
  readonly limbs: readonly Limb[];
  readonly bark: Bark;
  /** The plant's real height, which the bark's size is measured against. */
  readonly height: number;
}

/** A polygon of n sides strays from its circle by about π²r / 2n². Roots need two or four sides each. */
function sidesOf({ radius, isRooted }: Limb, tolerance: number, flare: number): number {
  const sides = clamp(Math.round(Math.PI * Math.sqrt(radius / (2 * tolerance))), FEWEST_SIDES, MOST_SIDES);
  if (!isRooted || flare === 0 || sides * (1 + flare) < 7) return sides;
  return ROOTS * (sides * (1 + flare) < 12 ? 2 : 4);
}

/** An end that is thinner than the tolerance is just a point. */
const isBlunt = ({ knots }: Limb, tolerance: number): boolean => knots[knots.length - 1].radius > tolerance;

/** No fewer than `ringsFor` comes to. */
function trianglesOf(limb: Limb, tolerance: number, flare: number): number {
  const sides = sidesOf(limb, tolerance, flare);
  let runs = !limb.isRooted && sides >= LEAST_COLLARED_SIDES ? 1 : -1;
  for (const { error } of limb.knots) if (error > LINE_SLACK * tolerance) runs++;
  return sides * (2 * runs + (isBlunt(limb, tolerance) ? ENDINGS[limb.end].triangles : -1));
}

/** Where a limb that starts at a point is set into its parent, or null if that is out of reach. */
function socketOn(
  parent: readonly Knot[],
  sides: number,
  { position, radius }: Knot,
  slack: number,
): Socket | null {
  let [nearest, socket]: [number, Socket | null] = [Infinity, null];
  for (let i = 1; i < parent.length; i++) {
    const knot = between(parent[i - 1], parent[i], nearestShare(parent[i - 1], parent[i], position));
    const distance = length(subtract(knot.position, position));
    if (distance >= nearest || distance > knot.radius + radius + slack) continue;
    nearest = distance;
    socket = {
      position: knot.position,
      axis: headingOf(parent[i - 1], parent[i]),
      radius: knot.radius * Math.cos(Math.PI / sides),
    };
  }
  return socket;
}

function ringsFor(
  limb: Limb,
  knots: readonly Knot[],
  socket: Socket | null,
  tolerance: number,
  flare: number,
): Ring[] {
  const section = { sides: sidesOf(limb, tolerance, flare), flare, key: limb.key };
  const isStout = section.sides >= LEAST_COLLARED_SIDES;
  const rings = (socket && isStout && collaredRingsOf(knots, section, socket)) || ringsOf(knots, section);
  if (!socket && !limb.isRooted && isStout) rings.unshift(pointOf(rings[0]));
  const last = rings.pop()!;
  if (!isBlunt(limb, tolerance)) return [...rings, pointOf(last)];
  const heading = normalise(subtract(last.centre, rings[rings.length - 1].centre));
  return [...rings, ...ENDINGS[limb.end].rings(last, heading, limb.key)];
}

/** `finest` is the least error that is worth triangles, as a share of the plant's height. */
export function meshWood(
  { limbs, bark, height }: Timber,
  crown: Crown,
  budget: number,
  finest: number,
): PlantPart {
  const keptAt = (tolerance: number): Limb[] =>
    limbs.filter(({ size }, i) => i === 0 || size > LEAST_SIZE * tolerance);
  const fitting = toleranceWithin(budget, (tried) =>
    keptAt(tried).reduce((sum, limb) => sum + trianglesOf(limb, Math.max(finest, tried), bark.flare), 0),
  );
  const tolerance = Math.max(finest, fitting);
  const barkTint = barkTintOf(bark, limbs[0]?.radius ?? 1);
  const tint: Tint = (point, normal, { radius, isBare }) =>
    isBare ? BARE_WOOD : barkTint(point, normal, radius);
  const part = new PartBuilder(crown);
  const lines = new Map<Limb, Knot[]>();
  for (const limb of keptAt(fitting)) {
    const { parent, isRooted, radius, key } = limb;
    const knots = limb.knots.filter(({ error }) => error > LINE_SLACK * tolerance);
    const socket =
      parent && !isRooted
        ? socketOn(
            lines.get(parent)!,
            sidesOf(parent, tolerance, bark.flare),
            knots[0],
            2 * LINE_SLACK * tolerance,
          )
        : null;
    // The parent's line has been simplified, so the limb is moved to start on it.
    if (socket)
      knots[0] = {
        ...knots[0],
        position: socket.position,
        radius: Math.min(knots[0].radius, 1.5 * socket.radius),
      };
    lines.set(limb, knots);
    const repeats = Math.max(1, Math.round((2 * Math.PI * radius * height) / bark.size));
    addTube(part, ringsFor(limb, knots, socket, tolerance, bark.flare), repeats, random(key, 0, 3), tint);
  }
  return part.build();
}
