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
import { fraction, Regions } from './regions';

const AGES = RECORDED_AGES.length;
/** A site that is still bare at this age is so for want of something. */
const SETTLED_YEARS = 40;
const CLUMP_METRES = 12;
const clumps = new Regions();
const [WARMTHS, MOISTURES, SOILS, YEARS] = [
  WARMTH_CLASSES,
  MOISTURE_CLASSES,
  SOIL_CLASSES,
  RECORDED_AGES,
].map((levels) => Float64Array.from(levels));

/** The index of the level just below a value or just above it. Values past either end take that end. */
function dither(levels: Float64Array, value: number, threshold: number): number {
  let below = 0;
  while (below < levels.length - 2 && value > levels[below + 1]) below++;
  // Added rather than branched on, since no processor can predict it.
  return below + +(value > levels[below] + threshold * (levels[below + 1] - levels[below]));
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

  const clump = clumps.at(x, y, CLUMP_METRES, key + 1);
  const siteClass = classIndex(
    dither(WARMTHS, warmth, fraction(clump, 0)),
    dither(MOISTURES, moisture, fraction(clump, 1)),
    dither(SOILS, soil, fraction(hash(clump, 0, key), 0)),
  );
  return AGES * siteClass + dither(YEARS, age, fraction(clump, 2));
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
