// A bark picture. It wraps once around a stem, with the plant's foot at the bottom and its tips at the top.
import type { Bark } from '../../shared/species/look';
import type { Picture } from '../../shared/landscape/picture';
import { valueNoise } from '../../shared/math/noise';
import { signedRandom } from '../../shared/math/random';
import { mix, smoothstep } from '../../shared/math/scalar';

const WIDTH = 64;
const HEIGHT = 1024;
/** How much fine grain lightens and darkens the bark. */
const GRAIN = 0.09;

/** Noise that joins up from the right edge to the left. */
function wrappedNoise(u: number, v: number, around: number, along: number): number {
  const blend = smoothstep(0.7, 1, u);
  return mix(valueNoise(u * around, v * along, 0), valueNoise((u - 1) * around, v * along, 0), blend);
}

export function paintBark(look: Bark): Picture {
  const rgba = new Uint8ClampedArray(4 * WIDTH * HEIGHT).fill(255);
  for (let row = 0, at = 0; row < HEIGHT; row++) {
    const rise = 1 - row / HEIGHT;
    for (let column = 0; column < WIDTH; column++, at += 4) {
      const u = column / WIDTH;
      const grain = signedRandom(column, row, 1);
      const pattern = wrappedNoise(u, rise, 14, 120) + 0.2 * grain;
      const upper = smoothstep(look.changeFrom, look.changeTo, rise - 0.05 * pattern);
      const marked = smoothstep(0.2, 0.5, pattern);
      for (let channel = 0; channel < 3; channel++) {
        const plain = mix(look.foot[channel], look.upper[channel], upper);
        rgba[at + channel] = mix(plain, look.marks[channel], marked) * (1 + GRAIN * grain);
      }
    }
  }
  return { width: WIDTH, height: HEIGHT, rgba: new Uint8Array(rgba.buffer) };
}
