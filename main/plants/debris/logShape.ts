// Meshes a fallen trunk and the stubs of its branches, each as a tube with splintered ends. It is 1 thick at its butt.
import type { PlantShape } from '../../../shared/landscape/plantModel';
import { valueNoise } from '../../../shared/math/noise';
import { random, randomSequence } from '../../../shared/math/random';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { add, cross, length, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { FormOf } from '../../../shared/species/form';
import { coatOf, debrisShape, solidNoise, type Skin } from './debrisShape';
import { SIDE_SHARE, WOODS } from './paintLog';

type Log = FormOf<'log'>;

/** Finest first. */
const DETAILS = [
  { sides: 16, rings: 36, stubSides: 6, stubRings: 3 },
  { sides: 8, rings: 12, stubSides: 4, stubRings: 1 },
  { sides: 6, rings: 4, stubSides: 3, stubRings: 1 },
] as const;
/** The shortest variant is this share of the longest. */
const SHORTEST = 0.6;
/** The axis is this many radii above the ground. */
const AXIS_HEIGHT = 0.55;
/** The longest splinter, in radii. */
const SPLINTER = 2.6;
/** The length of trunk that one repeat of the picture covers. */
const PICTURE_LENGTH = 7;
/** No stub rises higher, so that a log's height stays a measure of its trunk. */
const HIGHEST_STUB = 1.3;

interface Limb {
  readonly key: number;
  /** Both are functions of the share of the way along. */
  readonly axisAt: (along: number) => Vec3;
  readonly radiusAt: (along: number) => number;
  readonly brokenEnds: readonly (0 | 1)[];
}

function trunkOf(log: Log, key: number): Limb {
  const span = log.length * mix(SHORTEST, 1, random(0, 0, key));
  const flare = 0.3 * random(1, 0, key);
  const radiusAt = (along: number): number =>
    0.5 * (1 - 0.7 * log.taper * along) * (1 + flare * smoothstep(1.5, 0, along * span));
  const axisAt = (along: number): Vec3 => [
    (along - 0.5) * span,
    0.09 * span * log.bend * valueNoise(2.2 * along, 0, key),
    radiusAt(along) * (AXIS_HEIGHT + 0.3 * log.bend * valueNoise(3 * along, 5, key)),
  ];
  return { key, axisAt, radiusAt, brokenEnds: [0, 1] };
}

/** They lean towards the top, as branches grow, and those underneath have snapped off. */
function stubsOf(log: Log, trunk: Limb): Limb[] {
  const luck = randomSequence(trunk.key + 1);
  return Array.from({ length: log.stubs }, (_, i) => {
    const along = mix(0.2, 0.93, (i + luck()) / log.stubs);
    const round = (i % 2 === 0 ? 1 : -1) * mix(0.15, 1.5, luck());
    const direction = normalise([mix(0.15, 0.8, luck()), Math.sin(round), Math.cos(round)]);
    const [foot, girth] = [trunk.axisAt(along), trunk.radiusAt(along)];
    const reach = Math.min(girth + mix(0.2, 1.7, luck() ** 2), (HIGHEST_STUB - foot[2]) / direction[2]);
    const radius = girth * mix(0.2, 0.36, luck());
    const sweep = 0.25 * reach * luck();
    return {
      key: trunk.key + 10 * (i + 1),
      axisAt: (out) =>
        add(add(foot, scale(direction, mix(0.6 * girth, reach, out))), [sweep * out * out, 0, 0]),
      radiusAt: (out) => radius * (mix(1, 0.55, out) + 0.5 * (1 - out) ** 4),
      brokenEnds: [1],
    };
  });
}

/** A point on a limb's side. `turn` is from 0 to 1, and starts underneath. */
function sideAt(
  log: Log,
  limb: Limb,
  along: number,
  turn: number,
): { position: Vec3; outward: Vec3; ahead: Vec3 } {
  const ahead = normalise(subtract(limb.axisAt(along + 0.01), limb.axisAt(along - 0.01)));
  const right = normalise(cross(ahead, [0, 0, 1]));
  const angle = 2 * Math.PI * turn;
  const outward = add(scale(cross(ahead, right), Math.cos(angle)), scale(right, -Math.sin(angle)));
  const [axis, radius] = [limb.axisAt(along), limb.radiusAt(along)];
  const knobbles = 1 + 0.13 * solidNoise(add(scale(axis, 0.6), scale(outward, 1.3)), limb.key);
  const position = add(axis, scale(outward, radius * knobbles));
  if (!limb.brokenEnds.some((end) => end === along)) return { position, outward, ahead };
  // A trunk tears with a long tongue on one side, and teeth all round.
  const tongue = Math.max(0, Math.cos(angle - 2 * Math.PI * random(along, 2, limb.key))) ** 2;
  const tooth = random(Math.round(48 * turn) % 48, along, limb.key) ** 2;
  const splinter = log.splinters * SPLINTER * radius * (0.5 * tongue + (0.3 + 0.4 * tongue) * tooth);
  return { position: add(position, scale(ahead, (2 * along - 1) * splinter)), outward, ahead };
}

function addPoint(
  skin: Skin,
  log: Log,
  key: number,
  position: Vec3,
  normal: Vec3,
  uv: [number, number],
): void {
  const noise = (wavelength: number, salt: number): number =>
    solidNoise(scale(position, 1 / wavelength), key + salt);
  const damp = smoothstep(0.35, 0, position[2]);
  const shade = (1 + 0.3 * noise(1.7, 3)) * (1 - 0.4 * damp);
  const shelter = 0.45 * normal[2] + 0.6 * noise(2.2, 6) + 0.3 * noise(0.5, 9);
  const isMossy = log.moss > 0 && uv[0] <= SIDE_SHARE;
  const moss = isMossy ? smoothstep(0, 0.25, shelter - mix(0.9, -0.5, log.moss)) : 0;
  const colour = coatOf(WOODS[log.wood].bark, [shade, shade, shade], moss);
  skin.points.push({ position, normal, uv, colour, openness: 1 - 0.6 * damp });
}

function addSide(skin: Skin, log: Log, limb: Limb, sides: number, rings: number): void {
  const first = skin.points.length;
  const repeats = length(subtract(limb.axisAt(1), limb.axisAt(0))) / PICTURE_LENGTH;
  const start = random(3, 0, limb.key);
  for (let ring = 0; ring <= rings; ring++) {
    for (let side = 0; side <= sides; side++) {
      const { position, outward } = sideAt(log, limb, ring / rings, (side % sides) / sides);
      const u = SIDE_SHARE * mix(0.01, 0.99, side / sides);
      addPoint(skin, log, limb.key, position, outward, [u, start + (repeats * ring) / rings]);
      if (ring === rings || side === sides) continue;
      const here = first + ring * (sides + 1) + side;
      const next = here + sides + 1;
      skin.indices.push(here, here + 1, next + 1, here, next + 1, next);
    }
  }
}

/** A funnel from the splinters down to the heart, with a normal for each triangle. */
function addEnd(skin: Skin, log: Log, limb: Limb, end: 0 | 1, sides: number): void {
  const rim = Array.from({ length: sides }, (_, side) => sideAt(log, limb, end, side / sides));
  const heart = limb.axisAt(end);
  for (const [side, { position, ahead }] of rim.entries()) {
    const next = rim[(side + 1) % sides].position;
    const corners = end === 1 ? [position, next, heart] : [next, position, heart];
    const facing = normalise(cross(subtract(corners[1], corners[0]), subtract(heart, corners[0])));
    const normal = normalise(add(facing, scale(ahead, end - 0.5)));
    for (const [i, corner] of corners.entries()) {
      skin.indices.push(skin.points.length);
      const u = mix(SIDE_SHARE, 1, [0.2, 0.8, 0.5][i]);
      addPoint(skin, log, limb.key, corner, normal, [u, side / sides + (i === 2 ? 0.2 : 0)]);
    }
  }
}

export function logShape(log: Log, key: number): PlantShape {
  const trunk = trunkOf(log, key);
  const stubs = stubsOf(log, trunk);
  const skins = DETAILS.map(({ sides, rings, stubSides, stubRings }) => {
    const skin: Skin = { points: [], indices: [] };
    for (const limb of [trunk, ...stubs]) {
      const around = limb === trunk ? sides : stubSides;
      addSide(skin, log, limb, around, limb === trunk ? rings : stubRings);
      for (const end of limb.brokenEnds) addEnd(skin, log, limb, end, around);
    }
    return skin;
  });
  return debrisShape(skins, 1 / log.length);
}
