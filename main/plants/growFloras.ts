// Gets a forest its plots: from memory, from the disk, or by growing them.
import { availableParallelism } from 'node:os';
import type { Flora, Forest } from '../../shared/landscape/forest';
import { BIOMES, nativesOf, type BiomeClimate } from '../../shared/species/biomes';
import type { Species } from '../../shared/species/species';
import { chosenSpecies } from '../../shared/world/kinds/ecosystem';
import type { ParamsOf } from '../../shared/world/layer';
import { BURNT_TREE, sowingsOf, speciesPlacedBy, type Sowing } from '../../shared/brushes/tending';
import { recipeKey } from '../evaluate/cache';
import type { Engine } from '../evaluate/engine';
import { Cancelled } from '../solvers/checkpoint';
import { packPlots, planFlora } from '../solvers/plants/flora';
import { PLOT_REVISION, type PlotRecipe, type Recording } from '../solvers/plants/plots';

/** Plots are asked for a few at a time, so that an edit of the species abandons the rest. */
const PLOTS_AT_ONCE = 2 * availableParallelism();

async function growPlots(
  engine: Engine,
  recipes: readonly PlotRecipe[],
  signal?: AbortSignal,
): Promise<Recording[][]> {
  const grown: Recording[][] = [];
  const waiting = recipes.entries();
  const work = async (): Promise<void> => {
    for (const [index, { conditions, species }] of waiting) {
      if (signal?.aborted) throw new Cancelled();
      const recipe = { conditions, species };
      grown[index] = await engine.keep(recipeKey('plot', PLOT_REVISION, recipe), () =>
        engine.runner.run('growPlot', recipe, { background: true }),
      );
    }
  };
  await Promise.all(Array.from({ length: PLOTS_AT_ONCE }, work));
  return grown;
}

async function floraOf(
  engine: Engine,
  species: readonly Species[],
  { ids, climate }: Planted,
  signal?: AbortSignal,
): Promise<Flora> {
  const members = ids
    .map((id) => species.findIndex((known) => known.id === id && known.role === 'plant'))
    .filter((index) => index >= 0);
  const described = members.map((i) => [i, species[i].traits, species[i].look.foliage === 'needles']);
  const key = recipeKey('flora', described, climate);
  const known = engine.cache.get(key) as Flora | undefined;
  if (known) return known;
  const plan = planFlora(species, members, climate);
  const plots = packPlots(species, plan, await growPlots(engine, plan.plots, signal));
  const flora = { ...plan, key, members, climate, plots };
  engine.cache.set(key, flora);
  return flora;
}

interface Planted {
  readonly ids: readonly string[];
  readonly climate: BiomeClimate;
}

/** A biome brings its climate, and one species takes the layer's. */
export const plantedWith = (sowing: Sowing, climate: BiomeClimate, understorey: boolean): Planted =>
  'biome' in sowing
    ? { ids: nativesOf(sowing.biome, understorey), climate: BIOMES[sowing.biome].climate }
    : { ids: [sowing.species], climate };

/** The layer's own species, and then each sowing's. */
function plantedBy(params: ParamsOf<'ecosystem'>): Planted[] {
  const usual = BIOMES[params.biome].climate;
  const climate = { ...usual, lowlandWarmth: usual.lowlandWarmth + params.warming };
  const sown = sowingsOf(params).map((sowing) => plantedWith(sowing, climate, params.understorey));
  return [{ ids: chosenSpecies(params), climate }, ...sown];
}

export interface Floras extends Pick<Forest, 'species' | 'floras'> {
  /** The same species, and the dead trees that a wildfire leaves. */
  readonly speciesAfterFire: Forest['species'];
}

/** Ids that the catalogue lacks are passed over. */
export async function growFloras(
  engine: Engine,
  params: ParamsOf<'ecosystem'>,
  catalogue: readonly Species[],
  signal?: AbortSignal,
): Promise<Floras> {
  const planted = plantedBy(params);
  const wanted = [...planted.flatMap(({ ids }) => ids), ...speciesPlacedBy(params)];
  const found = (ids: readonly string[]): Species[] =>
    [...new Set(ids)].flatMap((id) => catalogue.filter((known) => known.id === id));
  const species = found(wanted);
  const floras = await Promise.all(planted.map((one) => floraOf(engine, species, one, signal)));
  return { species, speciesAfterFire: found([...wanted, BURNT_TREE]), floras };
}
