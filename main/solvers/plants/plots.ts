// The library of plots: one run of the competition model for each class of site, recorded at several ages.
import type { Plot, Snapshot } from '../../../shared/landscape/forest';
import { hash } from '../../../shared/math/random';
import type { Species } from '../../../shared/species/species';
import { checkpoint } from '../checkpoint';
import { Community, draw, PLOT_HECTARES, PLOT_METRES, type Conditions, type Plant } from './competition';

/** In °C. Nothing lives in the first class, and only shrubs in the second. */
export const WARMTH_CLASSES = [5, 6, 7, 8.5, 10, 12.5] as const;
export const MOISTURE_CLASSES = [0.1, 0.2, 0.33, 0.46, 0.64, 0.9] as const;
export const RECORDED_AGES = [6, 14, 25, 40, 65, 100, 150, 220] as const;

/** The map copies plants from the plots in squares of this side. */
export const CELL_METRES = 4;
export const PLOT_CELLS = PLOT_METRES / CELL_METRES;
/** A recorded plant is its place within its cell, from 0 to 1, its height in metres and its species. */
export const RECORD = { x: 0, y: 1, height: 2, species: 3 } as const;
export const RECORD_STRIDE = 4;

/** Smaller plants go unrecorded: those below this many metres, or this share of their own full height. */
const SMALLEST_HEIGHT = 0.8;
const SMALLEST_SHARE = 0.16;

const cellOf = ({ x, y }: Plant): number =>
  Math.floor(y / CELL_METRES) * PLOT_CELLS + Math.floor(x / CELL_METRES);

function coverOf(plants: readonly Plant[], all: readonly Species[]): Pick<Snapshot, 'canopy' | 'conifer'> {
  const open = new Float32Array(PLOT_METRES ** 2).fill(1);
  let seen = 0;
  let needles = 0;
  for (const plant of plants.toSorted((a, b) => b.height - a.height)) {
    const radius = plant.traits.crown * plant.height;
    const area = draw(open, plant, radius, 1) * Math.PI * radius * radius;
    seen += area;
    if (all[plant.species].look.foliage === 'needles') needles += area;
  }
  return { canopy: Math.min(1, seen / open.length), conifer: seen > 0 ? needles / seen : 0 };
}

function record(community: Community, all: readonly Species[]): Snapshot {
  const shown = community.plants
    .filter(({ height, fullHeight }) => height >= Math.max(SMALLEST_HEIGHT, SMALLEST_SHARE * fullHeight))
    .toSorted((a, b) => cellOf(a) - cellOf(b));
  const starts = new Uint32Array(PLOT_CELLS ** 2 + 1);
  for (const plant of shown) starts[cellOf(plant) + 1]++;
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  const rows = shown.flatMap(({ x, y, height, species }) => [
    (x / CELL_METRES) % 1,
    (y / CELL_METRES) % 1,
    height,
    species,
  ]);
  return {
    plants: Float32Array.from(rows),
    starts,
    perHectare: shown.length / PLOT_HECTARES,
    ...coverOf(shown, all),
  };
}

/** Grows one plot from bare ground. */
export function growPlot(conditions: Conditions, species: readonly Species[]): Plot {
  const key = hash(Math.round(conditions.warmth * 100), Math.round(conditions.moisture * 100), 1);
  const community = new Community(
    conditions,
    species.map(({ traits }) => traits),
    key,
  );
  let year = 0;
  return RECORDED_AGES.map((age) => {
    for (; year < age; year++) {
      community.step();
      checkpoint();
    }
    return record(community, species);
  });
}

/** The plots of one warmth, from the driest to the wettest. */
export function growPlots({ warmth, species }: { warmth: number; species: readonly Species[] }): Plot[] {
  return MOISTURE_CLASSES.map((moisture) => growPlot({ warmth, moisture }, species));
}
