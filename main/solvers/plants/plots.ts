// A plot is one run of the competition model for one class of site, recorded at several ages.
import { hash, random } from '../../../shared/math/random';
import { shapeAgeOf } from '../../../shared/species/growth';
import type { Traits } from '../../../shared/species/traits';
import { checkpoint } from '../checkpoint';
import { draw, PLOT_AREA, PLOT_HECTARES, PLOT_METRES } from './circles';
import { Community, spanOf, type Plant } from './competition';
import type { Conditions } from './habitat';

/** Raised whenever the same input would grow a different plot, since plots are kept on disk. */
export const PLOT_REVISION = 2;

/** In °C, before a biome warms the lowlands. Nothing lives in the first class, and only shrubs in the second. */
export const WARMTH_CLASSES = [5, 6, 7, 8.5, 10.5, 13] as const;
export const MOISTURE_CLASSES = [0.1, 0.2, 0.33, 0.46, 0.64, 0.9] as const;
/** In metres. The first is bare rock. */
export const SOIL_CLASSES = [0, 0.2, 0.8] as const;
export const RECORDED_AGES = [0, 5, 13, 25, 40, 65, 100, 150, 240] as const;

/** The map copies plants from the plots in squares of this side. */
export const CELL_METRES = 4;
export const PLOT_CELLS = PLOT_METRES / CELL_METRES;
/**
 * A recorded plant is its place within its cell, from 0 to 1, its height in metres, its species, and its age as
 * `shapeFor` takes it: 1 at full height, and up to 1.6 when it is old.
 */
export const RECORD = { x: 0, y: 1, height: 2, species: 3, age: 4 } as const;
export const RECORD_STRIDE = 5;

/** Seedlings go unrecorded, until they have this share of their own full height. */
const SMALLEST_SHARE = 0.18;
/** Species that stay below this many metres make no canopy. */
export const LOWEST_CANOPY = 2.5;
/** A stem strays over this share of its square metre, so that no rows show and no two touch. */
const STRAY = 0.8;

export interface PlotRecipe {
  readonly conditions: Conditions;
  readonly species: readonly Traits[];
}

/** A plot at one age. Its species count in the recipe's. */
export interface Recording {
  readonly plants: Float32Array;
  readonly starts: Uint16Array;
  /** For each species: plants on a hectare, and the share of the ground that its crowns hide from above. */
  readonly population: readonly number[];
  readonly cover: readonly number[];
}

const eastOf = ({ cell }: Plant): number => cell % PLOT_METRES;
const northOf = ({ cell }: Plant): number => Math.floor(cell / PLOT_METRES);
const mapCellOf = (plant: Plant): number =>
  Math.floor(northOf(plant) / CELL_METRES) * PLOT_CELLS + Math.floor(eastOf(plant) / CELL_METRES);

function coverOf(tallestFirst: readonly Plant[], species: readonly Traits[]): number[] {
  const open = new Float32Array(PLOT_AREA).fill(1);
  const cover = species.map(() => 0);
  for (const plant of tallestFirst) {
    const { height, crown } = species[plant.species];
    if (height < LOWEST_CANOPY) continue;
    const radius = crown * spanOf(species[plant.species], plant.height);
    cover[plant.species] += (draw(open, plant.cell, radius, 1) * Math.PI * radius * radius) / PLOT_AREA;
  }
  return cover;
}

function record(community: Community, species: readonly Traits[], year: number): Recording {
  const shown = community
    .plants()
    .filter(({ height, fullHeight }) => height >= SMALLEST_SHARE * fullHeight)
    .toSorted((a, b) => b.height - a.height);
  const starts = new Uint16Array(PLOT_CELLS ** 2 + 1);
  for (const plant of shown) starts[mapCellOf(plant) + 1]++;
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];

  const nextRow = starts.slice();
  const plants = new Float32Array(shown.length * RECORD_STRIDE);
  const population = species.map(() => 0);
  for (const plant of shown) {
    const at = nextRow[mapCellOf(plant)]++ * RECORD_STRIDE;
    const placed = (metres: number, axis: number): number =>
      ((metres % CELL_METRES) + 0.5 + STRAY * (random(plant.cell, year - plant.years, axis) - 0.5)) /
      CELL_METRES;
    plants[at + RECORD.x] = placed(eastOf(plant), 0);
    plants[at + RECORD.y] = placed(northOf(plant), 1);
    plants[at + RECORD.height] = plant.height;
    plants[at + RECORD.species] = plant.species;
    plants[at + RECORD.age] = shapeAgeOf(
      species[plant.species],
      plant.years,
      plant.height / plant.fullHeight,
    );
    population[plant.species] += 1 / PLOT_HECTARES;
  }
  return { plants, starts, population, cover: coverOf(shown, species) };
}

/** Grows one plot from bare ground, and gives it at each of `RECORDED_AGES`. */
export function growPlot({ conditions, species }: PlotRecipe): Recording[] {
  const { warmth, moisture, soil } = conditions;
  const key = hash(Math.round(warmth * 100), Math.round(moisture * 100), Math.round(soil * 100));
  const community = new Community(conditions, species, key);
  let year = 0;
  return RECORDED_AGES.map((age) => {
    for (; year < age; year++) community.step();
    checkpoint();
    return record(community, species, year);
  });
}
