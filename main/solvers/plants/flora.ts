// A flora is the plots of one set of species in one climate. This plans which plots it needs, and packs them.
import type { Flora, Snapshot } from '../../../shared/landscape/forest';
import { mix } from '../../../shared/math/scalar';
import type { BiomeClimate } from '../../../shared/species/biomes';
import type { Species } from '../../../shared/species/species';
import { LEAST_TREE_HEIGHT, type Traits } from '../../../shared/species/traits';
import { idealSiteFor, suitabilityOf, type Conditions } from './habitat';
import {
  LOWEST_CANOPY,
  MOISTURE_CLASSES,
  RECORD,
  RECORD_STRIDE,
  SOIL_CLASSES,
  WARMTH_CLASSES,
  type PlotRecipe,
  type Recording,
} from './plots';

/** The warmth, in °C, of the warmest class that has no trees. */
export const TREE_LINE_WARMTH = WARMTH_CLASSES[1];
const LOWLAND_WARMTH = WARMTH_CLASSES.at(-1)!;
/** An overruled site is treated as the nearest one that suits a leading species this well. */
const THRIVING = 0.6;

/** Herbs that grow with nothing taller were sown, and get this many times their usual seed. */
const SOWN_SEED = 6;

/** A class of site: indices into the classes of warmth, moisture and soil. */
type SiteClass = readonly [warmth: number, moisture: number, soil: number];

const SITE_CLASSES = WARMTH_CLASSES.flatMap((_w, warmth) =>
  MOISTURE_CLASSES.flatMap((_m, moisture) =>
    SOIL_CLASSES.map((_s, soil): SiteClass => [warmth, moisture, soil]),
  ),
);

export const classIndex = (warmth: number, moisture: number, soil: number): number =>
  (warmth * MOISTURE_CLASSES.length + moisture) * SOIL_CLASSES.length + soil;

/** What a class of site is like in a climate. The tree line is as cold in all, and the lowlands differ. */
export function conditionsOf(climate: BiomeClimate, index: number): Conditions {
  const [warmth, moisture, soil] = SITE_CLASSES[index];
  const lowness = (WARMTH_CLASSES[warmth] - TREE_LINE_WARMTH) / (LOWLAND_WARMTH - TREE_LINE_WARMTH);
  return {
    warmth: mix(TREE_LINE_WARMTH, climate.lowlandWarmth, lowness),
    moisture: MOISTURE_CLASSES[moisture] ** climate.aridity,
    soil: SOIL_CLASSES[soil],
    seasonalSwing: climate.seasonalSwing,
    summerDrought: climate.summerDrought,
  };
}

/** Why no species at all lives in a class, if that is so. */
export function barrenness(index: number): 'too cold' | 'thin soil' | null {
  const [warmth, , soil] = SITE_CLASSES[index];
  return warmth === 0 ? 'too cold' : soil === 0 ? 'thin soil' : null;
}

export const isTree = ({ height }: Traits): boolean => height >= LEAST_TREE_HEIGHT;

/** Those that an artist would miss: the trees, if there are any. */
export function leadingOf(all: readonly Traits[]): readonly Traits[] {
  return all.some(isTree) ? all.filter(isTree) : all;
}

export interface FloraPlan extends Pick<Flora, 'plotOfClass' | 'plotIfOverruled'> {
  /** Each has only the species that can live in it, so that a change to any other leaves it as it is. */
  readonly plots: readonly (PlotRecipe & { readonly members: readonly number[] })[];
}

const stepsBetween = (a: SiteClass, b: SiteClass): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** `members` are indices into `species`. */
export function planFlora(
  species: readonly Species[],
  members: readonly number[],
  climate: BiomeClimate,
): FloraPlan {
  const sites = SITE_CLASSES.map((_, index) => conditionsOf(climate, index));
  const plots: FloraPlan['plots'][number][] = [{ conditions: sites[0], members: [], species: [] }];
  const isSown = members.every((member) => species[member].traits.height < LOWEST_CANOPY);
  const traitsOf = (member: number): Traits => {
    const { traits } = species[member];
    return isSown ? { ...traits, seedRain: SOWN_SEED * traits.seedRain } : traits;
  };
  const addPlot = (conditions: Conditions): number => {
    const living = members.filter((member) => suitabilityOf(species[member].traits, conditions) > 0);
    if (living.length === 0) return 0;
    return plots.push({ conditions, members: living, species: living.map(traitsOf) }) - 1;
  };
  const plotOfClass = sites.map((conditions, index) => (barrenness(index) ? 0 : addPlot(conditions)));

  const leading = leadingOf(members.map((member) => species[member].traits));
  const thriving = [...sites.keys()].filter(
    (index) =>
      !barrenness(index) && leading.some((traits) => suitabilityOf(traits, sites[index]) >= THRIVING),
  );
  if (thriving.length === 0) {
    const ideal = leading.length > 0 ? addPlot({ ...sites[0], ...idealSiteFor(leading[0]) }) : 0;
    return { plots, plotOfClass, plotIfOverruled: sites.map(() => ideal) };
  }
  const plotIfOverruled = SITE_CLASSES.map((from) => {
    const steps = thriving.map((index) => stepsBetween(from, SITE_CLASSES[index]));
    return plotOfClass[thriving[steps.indexOf(Math.min(...steps))]];
  });
  return { plots, plotOfClass, plotIfOverruled };
}

/** Copies arrays one after another into shared memory, so that a flora passes between threads without copying. */
function packer(all: readonly Recording[]): (recording: Recording) => Pick<Snapshot, 'plants' | 'starts'> {
  const bytesOf = (name: 'plants' | 'starts'): number =>
    all.reduce((sum, one) => sum + one[name].byteLength, 0);
  const allPlants = new Float32Array(new SharedArrayBuffer(bytesOf('plants')));
  const allStarts = new Uint16Array(new SharedArrayBuffer(bytesOf('starts')));
  let [plantsEnd, startsEnd] = [0, 0];
  return ({ plants, starts }) => {
    allPlants.set(plants, plantsEnd);
    allStarts.set(starts, startsEnd);
    return {
      plants: allPlants.subarray(plantsEnd, (plantsEnd += plants.length)),
      starts: allStarts.subarray(startsEnd, (startsEnd += starts.length)),
    };
  };
}

const sumWhere = (values: readonly number[], counts: (index: number) => boolean): number =>
  values.reduce((sum, value, index) => (counts(index) ? sum + value : sum), 0);

/** The plots of a plan, once they are grown, with their species counting in `species`. */
export function packPlots(
  species: readonly Species[],
  plan: FloraPlan,
  grown: readonly (readonly Recording[])[],
): Flora['plots'] {
  const pack = packer(grown.flat());
  return plan.plots.map(({ members }, index) =>
    grown[index].map((recording): Snapshot => {
      const { plants, starts } = pack(recording);
      for (let at = RECORD.species; at < plants.length; at += RECORD_STRIDE) plants[at] = members[plants[at]];
      const { population, cover } = recording;
      const canopy = sumWhere(cover, () => true);
      const needles = sumWhere(cover, (i) => species[members[i]].look.foliage === 'needles');
      return {
        plants,
        starts,
        perHectare: sumWhere(population, () => true),
        stemsPerHectare: sumWhere(population, (i) => isTree(species[members[i]].traits)),
        canopy: Math.min(1, canopy),
        conifer: canopy > 0 ? needles / canopy : 0,
      };
    }),
  );
}
