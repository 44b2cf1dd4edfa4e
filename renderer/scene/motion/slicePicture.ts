// The picture on a slice of grass: a row of blades, which repeats from side to side.
import { ClampToEdgeWrapping, DataTexture } from 'three';
import { randomSequence } from '../../../shared/math/random';
import { mix } from '../../../shared/math/scalar';
import { tiling } from '../tiling';

/** The width that it stands for. */
export const SLICE_METRES = 3;
const [WIDTH, HEIGHT] = [512, 128];
const BLADES = 520;
const FLOWERS = 26;
const FLOWER_PIXELS = 3.6;

/** Red is a blade's tone, green marks a flower, and blue is the share of flowers from which that one shows. */
export function makeSlicePicture(): DataTexture {
  const bytes = new Uint8Array(4 * WIDTH * HEIGHT);
  const next = randomSequence(7);
  const span = (row: number, middle: number, halfWidth: number, texel: readonly number[]): void => {
    for (let column = Math.round(middle - halfWidth); column < middle + halfWidth; column++)
      bytes.set(texel, 4 * (row * WIDTH + ((column + WIDTH) % WIDTH)));
  };
  for (let blade = 0; blade < BLADES; blade++) {
    const [root, rows, lean, tone] = [WIDTH * next(), HEIGHT * mix(0.35, 0.98, next()), next() - 0.5, next()];
    for (let row = 0; row < rows; row++) {
      const share = row / rows;
      span(row, root + 0.7 * lean * rows * share * share, 1.3 * (1 - share * share), [255 * tone, 0, 0, 255]);
    }
  }
  for (let flower = 0; flower < FLOWERS; flower++) {
    const [x, y, rarity] = [WIDTH * next(), HEIGHT * mix(0.55, 0.8, next()), 255 * next()];
    for (let row = Math.ceil(y - FLOWER_PIXELS); row < y + FLOWER_PIXELS; row++)
      span(row, x, Math.sqrt(FLOWER_PIXELS ** 2 - (row - y) ** 2), [128, 255, rarity, 255]);
  }
  return Object.assign(tiling(new DataTexture(bytes, WIDTH, HEIGHT), { mipmaps: true }), {
    wrapT: ClampToEdgeWrapping,
  });
}
