// Pictures that repeat both ways, painted as functions of u and v from 0 to 1.
import type { Picture } from '../../../shared/landscape/picture';
import { BARK_SIZE } from '../../../shared/landscape/plantModel';
import { signedRandom } from '../../../shared/math/random';
import { mix } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import { toByte } from '../model/colourSpace';
import { HEADROOM } from './debrisShape';

const eased = (t: number): number => t * t * (3 - 2 * t);

/** Noise as a function of u and v, which may be a little outside 0 to 1. */
export type Pattern = (u: number, v: number) => number;

/** Value noise within ±1, with whole numbers of cells across and down. */
export function seamlessNoise(across: number, down: number, key: number): Pattern {
  const stride = across + 1;
  const lattice = new Float32Array(stride * (down + 1));
  for (let i = 0; i < lattice.length; i++)
    lattice[i] = signedRandom((i % stride) % across, Math.floor(i / stride) % down, key);
  return (u, v) => {
    const x = (u - Math.floor(u)) * across;
    const y = (v - Math.floor(v)) * down;
    const at = (y | 0) * stride + (x | 0);
    const east = eased(x - (x | 0));
    const upper = mix(lattice[at], lattice[at + 1], east);
    return mix(upper, mix(lattice[at + stride], lattice[at + stride + 1], east), eased(y - (y | 0)));
  };
}

/** Three octaves of it, mostly within ±0.7. */
export function seamlessFractal(across: number, down: number, key: number): Pattern {
  const broad = seamlessNoise(across, down, key);
  const middling = seamlessNoise(2 * across + 1, 2 * down + 1, key + 1);
  const fine = seamlessNoise(5 * across, 5 * down, key + 2);
  return (u, v) => 0.55 * broad(u, v) + 0.35 * middling(u + 0.13, v + 0.29) + 0.25 * fine(u, v);
}

export const blended = (from: Vec3, to: Vec3, share: number): Vec3 =>
  share === 0 ? from : [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];

/** `colourAt` gives linear light, which is stored with the headroom that vertex colours take off again. */
export function paintSeamless(colourAt: (u: number, v: number) => Vec3): Picture {
  const { width, height } = BARK_SIZE;
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const colour = colourAt((column + 0.5) / width, (row + 0.5) / height);
      for (let channel = 0; channel < 3; channel++) rgba[at + channel] = toByte(HEADROOM * colour[channel]);
    }
  }
  return { width, height, rgba };
}
