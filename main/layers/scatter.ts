import type { Scatter, ScatterSite } from '../../shared/landscape/scatter';
import type { Species } from '../../shared/species/species';
import type { Engine } from '../evaluate/engine';
import type { Evaluator } from '../evaluate/evaluator';
import { widestOf } from '../plants/debris/widest';
import { modelOf } from '../plants/models';
import { surveyScatterSite } from '../solvers/scatter/site';

/** Finer rungs keep this level's site, so that their rocks stay in the same places. */
const FINEST_SITE_LEVEL = 3;

function speciesNamed(catalogue: readonly Species[], id: string): Species {
  const species = catalogue.find((known) => known.id === id);
  if (!species) throw new Error(`The project has no species “${id}”. Take it off this layer’s list`);
  return species;
}

async function radiusOf(engine: Engine, species: Species): Promise<number> {
  return (
    widestOf(species.form) ?? Math.max(...(await modelOf(engine, species)).shapes.map(({ radius }) => radius))
  );
}

export const scatter: Evaluator<'scatter', Pick<Scatter, 'species' | 'radii'>, ScatterSite> = {
  revision: 1,
  reads: ['height', 'scree', 'snowDepth', 'scatters'],
  writes: ['scatters'],
  refines: true,
  refinesFrom: FINEST_SITE_LEVEL,
  feels: ['species'],
  async prepare({ params }, engine, catalogue) {
    const species = params.things.map((thing) => speciesNamed(catalogue, thing.species));
    return { species, radii: await Promise.all(species.map((one) => radiusOf(engine, one))) };
  },
  evaluate({ layer, grid, size, key, below, prepared, coarser, maskLimits }) {
    const { things, ...settings } = layer.params;
    const site = coarser ?? {
      ...surveyScatterSite({ grid, size, parts: below }),
      ...(maskLimits && { maskLimits: maskLimits() }),
    };
    const own: Scatter = {
      type: 'scatter',
      layerId: layer.id,
      key,
      site,
      ...prepared,
      amounts: things.map(({ amount }) => amount),
      settings,
      mask: layer.mask,
      strength: layer.strength,
    };
    return { parts: { scatters: [...(below.scatters ?? []), own] }, carry: site };
  },
};
