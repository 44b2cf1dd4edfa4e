// Skins a run of rings. The bark keeps its proportions: where a tube is thinner, its picture is smaller both ways.
import { BARK_SIZE } from '../../../shared/landscape/plantModel';
import { add, cross, dot, length, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { PartBuilder } from './partBuilder';

/** The picture shrinks no further than to this share of its size on the widest ring, or a tip would have no end of repeats. */
const LEAST_GIRTH = 0.12;

export interface Ring {
  readonly centre: Vec3;
  /** Zero closes the tube in a point. */
  readonly radius: number;
  /** Anticlockwise as seen from the tip. Every ring of a tube has as many. */
  readonly points: readonly Vec3[];
  /** In place of those that the tube's own shape gives. */
  readonly normals?: readonly Vec3[];
  /** Whether it is on the face that a cut or a break leaves. The first such ring repeats the last of the bark. */
  readonly isBare?: boolean;
}

export type Tint = (point: Vec3, normal: Vec3, ring: Ring) => Vec3;

function normalAt(rings: readonly Ring[], index: number, side: number): Vec3 {
  const { points, radius, normals } = rings[index];
  if (normals) return normals[side];
  const [before, after] = [rings[Math.max(0, index - 1)], rings[Math.min(rings.length - 1, index + 1)]];
  const round = radius > 0 ? points : (index > 0 ? before : after).points;
  const sides = points.length;
  const around = subtract(round[(side + 1) % sides], round[(side + sides - 1) % sides]);
  // Runs count alike whatever their lengths, or a long one would flatten the curve of a short one beside it.
  const unit = (run: Vec3): Vec3 => scale(run, 1 / (length(run) || 1));
  const along = add(
    unit(subtract(points[side], before.points[side])),
    unit(subtract(after.points[side], points[side])),
  );
  return normalise(cross(around, along));
}

/** How far round a ring each of its points is, from 0, and then the first again at 1. */
function turnsOf({ points, radius }: Ring): number[] {
  const turns = [0];
  for (const [side, point] of points.entries())
    turns.push(turns[side] + (radius > 0 ? length(subtract(points[(side + 1) % points.length], point)) : 1));
  return turns.map((turn) => turn / turns[points.length]);
}

/** The picture goes round `repeats` times, from a place that `shift` picks. */
export function addTube(
  part: PartBuilder,
  rings: readonly Ring[],
  repeats: number,
  shift: number,
  tint: Tint,
): void {
  const sides = rings[0].points.length;
  const thinnest = LEAST_GIRTH * rings.reduce((most, { radius }) => Math.max(most, radius), 0);
  const rateAt = (radius: number): number =>
    (repeats * BARK_SIZE.width) / BARK_SIZE.height / (2 * Math.PI * Math.max(thinnest, radius));
  let v = shift;
  for (const [index, ring] of rings.entries()) {
    const before = rings[Math.max(0, index - 1)];
    const run = subtract(ring.centre, before.centre);
    v -= Math.hypot(length(run), ring.radius - before.radius) * rateAt((ring.radius + before.radius) / 2);
    const heading = normalise(subtract(rings[Math.min(rings.length - 1, index + 1)].centre, before.centre));
    const turns = turnsOf(ring);
    const first = part.count;
    for (let side = 0; side <= sides; side++) {
      const point = ring.points[side % sides];
      const normal = normalAt(rings, index, side % sides);
      const slid = ring.normals ? dot(subtract(point, ring.centre), heading) : 0;
      part.vertex(
        point,
        normal,
        shift + repeats * turns[side],
        v - slid * rateAt(ring.radius),
        tint(point, normal, ring),
      );
    }
    if (index === 0 || ring.isBare !== before.isBare) continue;
    for (let own = first; own < first + sides; own++) {
      const below = own - sides - 1;
      if (before.radius > 0) part.triangle(below, below + 1, own + 1);
      if (ring.radius > 0) part.triangle(below, own + 1, own);
    }
  }
}
