// Which recorded plot stands for a place. A site lies between classes and between ages, so each clump of ground
// picks one of the neighbours at random, the nearer more often: a dither that keeps clumps of trees together.
import type { Flora, Forest, Snapshot } from '../../../shared/landscape/forest';
import { columnOf, rowOf, type Field } from '../../../shared/landscape/grid';
import { hash } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import type { Bareness } from '../../../shared/protocol/forest';
import type { BiomeClimate } from '../../../shared/species/biomes';
import type { Traits } from '../../../shared/species/traits';
import { barrenness, classIndex, conditionsOf, isTree, leadingOf } from './flora';
import { worstLack, type Lack } from './habitat';
import { MOISTURE_CLASSES, RECORDED_AGES, SOIL_CLASSES, WARMTH_CLASSES } from './plots';

const AGES = RECORDED_AGES.length;
/** A site that is still bare at this age is so for want of something. */
const SETTLED_YEARS = 40;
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

/** What brushes have made of one place. */
export interface Local {
  /** An index into `sowingsOf(tending)`, or −1 for the layer's own species. */
  readonly sowing?: number;
  /** Years, in place of the site's own. */
  readonly age?: number;
  readonly ageFactor?: number;
  /** Added to the site's moisture. */
  readonly wetter?: number;
  /** Ground that does not suit is treated as the nearest kind that does. */
  readonly anyway?: boolean;
}

const UNTENDED: Local = {};

const floraOf = ({ floras }: Forest, { sowing = -1 }: Local): Flora => floras[sowing + 1];

/** A place's class of site and recorded age, as `AGES * class + age`: one number, since millions are asked for. */
function classAndAgeAt({ site, key }: Forest, x: number, y: number, local: Local): number {
  const { columns, rows } = site.grid;
  const column = clamp(columnOf(site.grid, x), 0, columns - 1);
  const row = clamp(rowOf(site.grid, y), 0, rows - 1);
  const left = Math.min(column | 0, columns - 2);
  const top = Math.min(row | 0, rows - 2);
  const i = top * columns + left;
  const east = column - left;
  const south = row - top;
  const warmth = within(site.warmth, i, columns, east, south);
  const moisture = within(site.moisture, i, columns, east, south) + (local.wetter ?? 0);
  const soil = within(site.soil, i, columns, east, south);
  const age = local.age ?? within(site.age, i, columns, east, south) * (local.ageFactor ?? 1);

  const clump = regionAt(x / CLUMP_METRES, y / CLUMP_METRES, key + 1);
  const siteClass = classIndex(
    dither(WARMTH_CLASSES, warmth, fraction(clump, 0)),
    dither(MOISTURE_CLASSES, moisture, fraction(clump, 1)),
    dither(SOIL_CLASSES, soil, fraction(hash(clump, 0, key), 0)),
  );
  return AGES * siteClass + dither(RECORDED_AGES, age, fraction(clump, 2));
}

export function standAt(forest: Forest, x: number, y: number, local = UNTENDED): Snapshot {
  const { plots, plotOfClass, plotIfOverruled } = floraOf(forest, local);
  const found = classAndAgeAt(forest, x, y, local);
  return plots[(local.anyway ? plotIfOverruled : plotOfClass)[(found / AGES) | 0]][found % AGES];
}

/** What the hardiest of some species lacks on a class of site, and its vigour there. */
function leastLack(
  all: readonly Traits[],
  climate: BiomeClimate,
  siteClass: number,
): { lack: Lack; vigour: number } {
  const barren = barrenness(siteClass);
  if (barren) return { lack: barren, vigour: -1 };
  return all
    .map((traits) => worstLack(traits, conditionsOf(climate, siteClass)))
    .reduce((hardiest, other) => (other.vigour > hardiest.vigour ? other : hardiest));
}

/** Why none of some species could live at a place, or null if one could. */
export function whyUnfit(
  forest: Forest,
  x: number,
  y: number,
  local: Local,
  all: readonly Traits[],
  climate: BiomeClimate,
): Bareness | null {
  if (all.length === 0) return 'no species';
  const { lack, vigour } = leastLack(
    leadingOf(all),
    climate,
    Math.floor(classAndAgeAt(forest, x, y, local) / AGES),
  );
  return vigour > 0 ? null : lack;
}

/** Why a place has no trees, or no plants if its flora has no trees. Null if it has some. */
export function whyBare(forest: Forest, x: number, y: number, local = UNTENDED): Bareness | null {
  const { members, climate } = floraOf(forest, local);
  const leading = leadingOf(members.map((member) => forest.species[member].traits));
  if (leading.length === 0) return 'no species';
  const stand = standAt(forest, x, y, local);
  if ((leading.some(isTree) ? stand.stemsPerHectare : stand.perHectare) > 0) return null;
  if (local.anyway) return 'too young';

  const found = classAndAgeAt(forest, x, y, local);
  const { lack, vigour } = leastLack(leading, climate, Math.floor(found / AGES));
  return vigour > 0 && RECORDED_AGES[found % AGES] < SETTLED_YEARS ? 'too young' : lack;
}
