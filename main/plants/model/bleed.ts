import type { Picture } from '../../../shared/landscape/picture';

/** Sides of the blocks whose mean colour is spread, in pixels. Finer blocks paint over coarser ones. */
const BLOCKS = [256, 16, 4];

/** Gives clear pixels the colour of what is near them, so that filtering and mip-maps leave no dark fringe. */
export function bleed({ width, height, rgba }: Picture): void {
  for (const side of BLOCKS) {
    const columns = Math.ceil(width / side);
    const sums = new Float32Array(4 * columns * Math.ceil(height / side));
    for (const isSpreading of [false, true]) {
      for (let row = 0, at = 0; row < height; row++) {
        const first = Math.floor(row / side) * columns;
        for (let column = 0; column < width; column++, at += 4) {
          const alpha = rgba[at + 3];
          if (isSpreading === alpha > 0) continue;
          const block = 4 * (first + Math.floor(column / side));
          if (!isSpreading) {
            for (let i = 0; i < 3; i++) sums[block + i] += alpha * rgba[at + i];
            sums[block + 3] += alpha;
          } else if (sums[block + 3] > 0) {
            for (let i = 0; i < 3; i++) rgba[at + i] = sums[block + i] / sums[block + 3];
          }
        }
      }
    }
  }
}
