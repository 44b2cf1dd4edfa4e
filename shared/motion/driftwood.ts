// The logs and boulders that are dropped into a pool, each with a size of 1.
import { Loft, type Body, type Rib } from '../animals/loft';
import { toLinear } from '../landscape/picture';
import { valueNoise } from '../math/noise';
import { scale } from '../math/vector';
import type { Thing } from './liquid';

/** Half the length of the line down its middle, and its radius about that. */
export const CAPSULES = {
  log: { reach: 0.39, radius: 0.11 },
  boulder: { reach: 0.05, radius: 0.42 },
} as const;

const [BARK, CUT_END, STONE] = [toLinear([92, 68, 46]), toLinear([176, 140, 96]), toLinear([122, 118, 110])];

const ribOf = (x: number, radius: number, colour: Rib['colours'][0]): Rib => ({
  centre: [x, 0, 0],
  across: [0, radius, 0],
  up: [0, 0, radius],
  colours: [colour, colour],
});

export function bodyOfThing(shape: Thing['shape']): Body {
  const loft = new Loft();
  const { radius } = CAPSULES[shape];
  const shares = Array.from({ length: 21 }, (_, i) => i / 20);
  const end = (x: number): Rib[] => [0.001, 0.88 * radius].map((wide) => ribOf(x, wide, CUT_END));
  loft.skin(
    shape === 'log'
      ? [
          ...end(-0.5),
          ...shares.map((share) => ribOf(0.995 * (share - 0.5), radius * (1.06 - 0.12 * share), BARK)),
          ...end(0.5).toReversed(),
        ]
      : shares.map((share) =>
          ribOf(-0.5 * Math.cos(Math.PI * share), 0.001 + radius * Math.sin(Math.PI * share) ** 0.8, STONE),
        ),
    26,
  );
  const body = loft.finish(1);
  const { positions, normals, colours } = body;
  for (let at = 0; at < positions.length; at += 3) {
    const [x, y, z] = positions.subarray(at, at + 3);
    const noise = (scaleX: number, round: number): number =>
      valueNoise(scaleX * x + round * z, round * (y + 0.6 * z), 7);
    const [lump, grain] =
      shape === 'log'
        ? [0.012 * noise(4, 9), noise(3, 70)]
        : [0.09 * noise(3, 3) + 0.03 * noise(7, 7), noise(11, 11)];
    for (const [axis, part] of scale(
      [normals[at], normals[at + 1], normals[at + 2]],
      lump + 0.006 * grain,
    ).entries()) {
      positions[at + axis] += part;
      normals[at + axis] += 0.3 * valueNoise(9 * x + axis, 9 * (y - z), axis);
      colours[at + axis] *= 1 + 0.4 * grain;
    }
  }
  return body;
}
