// The cross-sections of a limb: lobed at its roots, swollen into a collar where it leaves its parent, and closed at its end.
import type { StemEnd } from '../../../shared/grammar/skeleton';
import { valueNoise } from '../../../shared/math/noise';
import { random } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import { add, cross, dot, length, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import { headingOf, knotAlong, type Knot } from './knots';
import { flareAround, flareRange, ROOTS } from './roots';
import type { Ring } from './tube';

/** A collar's radius, and its length beyond the parent's bark, in the limb's radii. */
const [COLLAR_SWELL, COLLAR_LENGTH] = [1.6, 2];
/** A limb that leaves its parent at an angle whose sine is less than this just grows out of it. */
const LEAST_DIVERGENCE = 0.3;
/** How far a tube of many sides is out of round, and the longest splinter of a break, in radii. */
const [GNARL, SPLINTER] = [0.09, 3.5];
const LEAST_GNARLED_SIDES = 8;
/** How far roots are from being evenly spaced, in radians. */
const ROOT_STAGGER = 0.2;

export interface Section {
  readonly sides: number;
  readonly flare: number;
  readonly key: number;
}

/** The place on a parent's axis where a limb starts. The radius is that of the circle within the parent's flat sides. */
export interface Socket {
  readonly position: Vec3;
  readonly axis: Vec3;
  readonly radius: number;
}

const across = (vector: Vec3, axis: Vec3): Vec3 => subtract(vector, scale(axis, dot(vector, axis)));

function headingAt(knots: readonly Knot[], i: number): Vec3 {
  const [arriving, leaving] = [Math.max(1, i), Math.min(knots.length - 1, i + 1)];
  const heading = normalise(
    add(headingOf(knots[arriving - 1], knots[arriving]), headingOf(knots[leaving - 1], knots[leaving])),
  );
  // Roots spread level, however the trunk leans.
  const level = clamp(3 * knots[i].spread);
  return normalise(add(scale(heading, 1 - level), [0, 0, level]));
}

/** Each ring is turned as little as can be from the one before, so that the tube is never wrung. */
export function ringsOf(knots: readonly Knot[], { sides, flare, key }: Section): Ring[] {
  const start = 2 * Math.PI * random(key, 0, 1);
  const hasRoots = knots[0].spread > 0 && sides >= 2 * ROOTS;
  const spokes = Array.from({ length: sides }, (_, side) => {
    const even = (2 * Math.PI * side) / sides;
    const angle = hasRoots ? even + ROOT_STAGGER * Math.sin(2 * even + start) : even;
    const flaring = hasRoots ? flareAround(flare, side / sides, key) : mix(...flareRange(flare), 0.25);
    return { x: Math.cos(angle), y: Math.sin(angle), flaring };
  });
  // A polygon hides less than the circle through its corners.
  const fullness = Math.sqrt(Math.PI / (sides * Math.sin(Math.PI / sides)));
  const gnarl = sides >= LEAST_GNARLED_SIDES ? GNARL * Math.min(1, 3 * flare) : 0;
  let left: Vec3 = [Math.cos(start), Math.sin(start), 0.01];
  return knots.map(({ position, radius, spread }, i) => {
    const heading = headingAt(knots, i);
    const carried = across(left, heading);
    left = normalise(length(carried) > 1e-4 ? carried : cross(heading, [0.6, 0.48, 0.64]));
    const up = cross(heading, left);
    const rise = (0.15 * position[2]) / knots[0].radius;
    const points = spokes.map(({ x, y, flaring }) => {
      const lump = gnarl && gnarl * valueNoise(1.3 * x + rise, 1.3 * y + 0.5 * rise, key);
      const reach = fullness * radius * (1 + spread * flaring + lump);
      return add(position, add(scale(left, reach * x), scale(up, reach * y)));
    });
    return { centre: position, radius: radius * (1 + spread * flareRange(flare)[0]), points };
  });
}

/** Slides a ring's points along the limb on to its parent's bark, where they take after the parent's normals. */
function seated(ring: Ring, heading: Vec3, socket: Socket, [back, forth]: readonly [number, number]): Ring {
  const outward = across(heading, socket.axis);
  const offAxis = (point: Vec3): Vec3 => across(subtract(point, socket.position), socket.axis);
  const points = ring.points.map((point) => {
    const from = offAxis(point);
    const [a, b, c] = [dot(outward, outward), dot(from, outward), dot(from, from) - socket.radius ** 2];
    return add(point, scale(heading, clamp((Math.sqrt(Math.max(0, b * b - a * c)) - b) / a, -back, forth)));
  });
  const normals = points.map((point, side) =>
    normalise(
      add(normalise(offAxis(point)), scale(normalise(subtract(ring.points[side], ring.centre)), 0.35)),
    ),
  );
  return { ...ring, points, normals };
}

/** The rings of a limb with a collar, which takes two more. Null if it has no room for one. */
export function collaredRingsOf(knots: readonly Knot[], section: Section, socket: Socket): Ring[] | null {
  const heading = headingOf(knots[0], knots[1]);
  const sine = length(cross(heading, socket.axis));
  if (sine < LEAST_DIVERGENCE) return null;
  const { radius } = knots[0];
  const exit = socket.radius / sine;
  const collar = radius * (COLLAR_LENGTH + (COLLAR_SWELL * Math.sqrt(Math.max(0, 1 - sine * sine))) / sine);
  const beyond = knotAlong(knots, exit + collar);
  if (!beyond) return null;
  const swollen = Math.min(COLLAR_SWELL * radius, 0.9 * socket.radius);
  const [root, foot, ...rest] = ringsOf(
    [
      { ...knots[0], radius: Math.min(radius, 0.7 * socket.radius) },
      { ...knots[0], position: add(knots[0].position, scale(heading, exit)), radius: swollen },
      beyond.knot,
      ...knots.slice(beyond.next),
    ],
    section,
  );
  return [root, seated(foot, heading, socket, [0.9 * exit, 0.8 * collar]), ...rest];
}

/** A ring moved along by some radii and shrunk by a factor. */
function shrunk({ centre, radius, points }: Ring, heading: Vec3, advance: number, factor: number): Ring {
  const moved = add(centre, scale(heading, advance * radius));
  return {
    centre: moved,
    radius: factor * radius,
    points: points.map((point) => add(moved, scale(subtract(point, centre), factor))),
  };
}

export const pointOf = (ring: Ring): Ring => shrunk(ring, [0, 0, 1], 0, 0);

/** For each way to end: the triangles that it adds for each side, and the rings that take the place of the last. */
export const ENDINGS: Record<
  StemEnd,
  { triangles: number; rings: (last: Ring, heading: Vec3, key: number) => Ring[] }
> = {
  tip: {
    triangles: 3,
    rings: (last, heading) => [last, shrunk(last, heading, 0.65, 0.72), shrunk(last, heading, 1, 0)],
  },
  cut: {
    triangles: 1,
    rings: (last) => [last, { ...last, isBare: true }, { ...pointOf(last), isBare: true }],
  },
  broken: {
    triangles: 3,
    rings: (last, heading, key) => {
      const splinters = shrunk(last, heading, 0.2, 0.8);
      const points = splinters.points.map((point, side) =>
        add(point, scale(heading, SPLINTER * last.radius * random(key, side, 2) ** (side % 2 ? 4 : 1))),
      );
      return [
        last,
        { ...splinters, points },
        { ...splinters, points, isBare: true },
        { ...pointOf(last), isBare: true },
      ];
    },
  },
};
