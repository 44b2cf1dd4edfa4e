// Pictures that repeat both ways, painted as functions of u and v from 0 to 1.
import type { Picture } from '../../../shared/landscape/picture';
import { signedRandom } from '../../../shared/math/random';
import { mix, smoothstep } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import { toByte } from '../model/colourSpace';
import { HEADROOM } from './debrisShape';

export const [WIDTH, HEIGHT] = [256, 512];

const wrapped = (index: number, period: number): number => ((index % period) + period) % period;

/** Value noise within ±1, with whole numbers of cells across and down. */
export function seamlessNoise(u: number, v: number, across: number, down: number, key: number): number {
  const [i, j] = [Math.floor(u * across), Math.floor(v * down)];
  const [left, right] = [wrapped(i, across), wrapped(i + 1, across)];
  const [top, bottom] = [wrapped(j, down), wrapped(j + 1, down)];
  const east = smoothstep(0, 1, u * across - i);
  const upper = mix(signedRandom(left, top, key), signedRandom(right, top, key), east);
  const lower = mix(signedRandom(left, bottom, key), signedRandom(right, bottom, key), east);
  return mix(upper, lower, smoothstep(0, 1, v * down - j));
}

/** Three octaves of it, mostly within ±0.7. */
export function seamlessFractal(u: number, v: number, across: number, down: number, key: number): number {
  const broad = seamlessNoise(u, v, across, down, key);
  const middling = seamlessNoise(u + 0.13, v + 0.29, 2 * across + 1, 2 * down + 1, key + 1);
  return 0.55 * broad + 0.35 * middling + 0.25 * seamlessNoise(u, v, 5 * across, 5 * down, key + 2);
}

export const blended = (from: Vec3, to: Vec3, share: number): Vec3 =>
  share === 0 ? from : [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];

/** `colourAt` gives linear light, which is stored with the headroom that vertex colours take off again. */
export function paintSeamless(colourAt: (u: number, v: number) => Vec3): Picture {
  const rgba = new Uint8Array(4 * WIDTH * HEIGHT).fill(255);
  for (let row = 0, at = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++, at += 4) {
      const colour = colourAt((column + 0.5) / WIDTH, (row + 0.5) / HEIGHT);
      for (let channel = 0; channel < 3; channel++) rgba[at + channel] = toByte(HEADROOM * colour[channel]);
    }
  }
  return { width: WIDTH, height: HEIGHT, rgba };
}
