// The logs and boulders that are dropped into a pool, each with a size of 1.
import { Loft, type Body, type Rib } from '../animals/loft';
import { toLinear } from '../landscape/picture';
import { valueNoise } from '../math/noise';
import { random, signedRandom } from '../math/random';
import { add, dot, normalise, scale, type Vec3 } from '../math/vector';
import type { Thing } from './liquid';

/** Half the length of the line down its middle, and its radius about that. */
export const CAPSULES = {
  log: { reach: 0.39, radius: 0.11 },
  boulder: { reach: 0.05, radius: 0.42 },
} as const;

const [BARK, CUT_END, STONE] = [toLinear([84, 66, 50]), toLinear([176, 140, 96]), toLinear([112, 108, 100])];

const ribOf = (x: number, radius: number, colour: Rib['colours'][0]): Rib => ({
  centre: [x, 0, 0],
  across: [0, radius, 0],
  up: [0, 0, radius],
  colours: [colour, colour],
});

const [RIBS, SIDES] = [33, 64];

/** The planes along which a boulder has split: the normal of each, and its distance from the middle. */
const FACETS = Array.from({ length: 22 }, (_, i) => ({
  normal: normalise([signedRandom(i, 0, 3), signedRandom(i, 1, 3), signedRandom(i, 2, 3)]),
  distance: 0.33 + 0.08 * random(i, 3, 3),
}));

/** A vertex after weathering, and how light it is. */
type Weathered = [place: Vec3, normal: Vec3, shade: number];

const noiseAt = ([x, y, z]: Vec3, along: number, round: number): number =>
  valueNoise(along * x + round * z, round * (y + 0.6 * z), 7);

/** Bark is furrowed along the log, and a cut end has rings. */
function weatherLog(place: Vec3, normal: Vec3): Weathered {
  const [x, y, z] = place;
  if (Math.abs(x) >= 0.4999) return [place, normal, 0.9 + 0.14 * Math.sin(260 * Math.hypot(y, z))];
  const around = 8 * Math.atan2(z, y);
  const furrow = valueNoise(7 * x, around, 2);
  const tilt = valueNoise(7 * x, around - 0.5, 2) - valueNoise(7 * x, around + 0.5, 2);
  return [
    add(place, scale(normal, 0.012 * noiseAt(place, 4, 9) + 0.005 * furrow)),
    add(normal, scale([0, -normal[2], normal[1]], 0.45 * tilt)),
    0.9 + 0.6 * furrow + 0.25 * noiseAt(place, 9, 14),
  ];
}

function weatherBoulder(round: Vec3, outwards: Vec3): Weathered {
  let [place, normal] = [add(round, scale(outwards, 0.04 + 0.04 * noiseAt(round, 3, 3))), outwards];
  for (const facet of FACETS) {
    const height = dot(place, facet.normal);
    if (height > facet.distance) [place, normal] = [scale(place, facet.distance / height), facet.normal];
  }
  const grain = noiseAt(place, 24, 24);
  return [
    place,
    add(normal, scale(outwards, 0.3 + 0.3 * grain)),
    0.85 + 0.3 * noiseAt(place, 6, 6) + 0.25 * grain,
  ];
}

function ribsOf(shape: Thing['shape']): Rib[] {
  const { radius } = CAPSULES[shape];
  const shares = Array.from({ length: RIBS }, (_, i) => i / (RIBS - 1));
  if (shape === 'boulder')
    return shares.map((share) =>
      ribOf(-0.5 * Math.cos(Math.PI * share), 0.001 + radius * Math.sin(Math.PI * share) ** 0.8, STONE),
    );
  const end = (x: number): Rib[] =>
    Array.from({ length: 9 }, (_, ring) => ribOf(x, 0.001 + 0.11 * ring * radius, CUT_END));
  return [
    ...end(-0.5),
    ...shares.map((share) => ribOf(0.995 * (share - 0.5), radius * (1.06 - 0.12 * share), BARK)),
    ...end(0.5).toReversed(),
  ];
}

export function bodyOfThing(shape: Thing['shape']): Body {
  const loft = new Loft();
  loft.skin(ribsOf(shape), SIDES);
  const body = loft.finish(1);
  const { positions, normals, colours } = body;
  const weather = shape === 'log' ? weatherLog : weatherBoulder;
  for (let at = 0; at < positions.length; at += 3) {
    const vectorIn = (table: Float32Array): Vec3 => [table[at], table[at + 1], table[at + 2]];
    const [place, normal, shade] = weather(vectorIn(positions), vectorIn(normals));
    positions.set(place, at);
    normals.set(normalise(normal), at);
    colours.set(scale(vectorIn(colours), shade), at);
  }
  return body;
}
