// Which recorded plot stands for a place. A site lies between classes and between ages, so each clump of ground
// picks one of the neighbours at random, the nearer more often: a dither that keeps clumps of trees together.
import type { Forest, Snapshot } from '../../../shared/landscape/forest';
import { columnOf, rowOf, type Field } from '../../../shared/landscape/grid';
import { hash } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import { MOISTURE_CLASSES, RECORDED_AGES, WARMTH_CLASSES } from './plots';

const CLUMP_METRES = 12;
/** How far a region's centre strays across its square. With more, the nearest four would not be enough. */
const JITTER = 0.7;

/** Ten bits of a hash, as a number in (0, 1). There are three such parts. */
const fraction = (bits: number, part: number): number => (((bits >>> (10 * part)) & 1023) + 0.5) / 1024;

/** Random bits that are the same all over one region of a Voronoi pattern whose regions are about 1 across. */
export function regionAt(x: number, y: number, key: number): number {
  const left = Math.floor(x);
  const bottom = Math.floor(y);
  let nearest = Infinity;
  let region = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = left + (corner & 1);
    const row = bottom + (corner >> 1);
    const bits = hash(column, row, key);
    const dx = column + JITTER * (fraction(bits, 0) - 0.5) - x;
    const dy = row + JITTER * (fraction(bits, 1) - 0.5) - y;
    if (dx * dx + dy * dy < nearest) {
      nearest = dx * dx + dy * dy;
      region = bits;
    }
  }
  // Mixed again, since a region's size depends on the bits that placed it.
  return hash(region, 0, key);
}

/** The index of the level just below a value or just above it. Values past either end take that end. */
function dither(levels: readonly number[], value: number, threshold: number): number {
  let index = 0;
  while (
    index < levels.length - 1 &&
    value > levels[index] + threshold * (levels[index + 1] - levels[index])
  ) {
    index++;
  }
  return index;
}

/** Bilinear interpolation within the cell whose north-west corner is sample `i`. */
function within(field: Field, i: number, columns: number, east: number, south: number): number {
  return mix(mix(field[i], field[i + 1], east), mix(field[i + columns], field[i + columns + 1], east), south);
}

export function standAt({ site, plots, key }: Forest, x: number, y: number): Snapshot {
  const { columns, rows } = site.grid;
  const column = clamp(columnOf(site.grid, x), 0, columns - 1);
  const row = clamp(rowOf(site.grid, y), 0, rows - 1);
  const left = Math.min(column | 0, columns - 2);
  const top = Math.min(row | 0, rows - 2);
  const i = top * columns + left;
  const warmth = within(site.warmth, i, columns, column - left, row - top);
  if (warmth <= WARMTH_CLASSES[0]) return plots[0][0][0];
  const moisture = within(site.moisture, i, columns, column - left, row - top);
  const age = within(site.age, i, columns, column - left, row - top);

  const clump = regionAt(x / CLUMP_METRES, y / CLUMP_METRES, key + 1);
  const ofWarmth = plots[dither(WARMTH_CLASSES, warmth, fraction(clump, 0))];
  const plot = ofWarmth[dither(MOISTURE_CLASSES, moisture, fraction(clump, 1))];
  return plot[dither(RECORDED_AGES, age, fraction(clump, 2))];
}
