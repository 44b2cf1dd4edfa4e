import type { Forest, Site } from '../../shared/landscape/forest';
import { slopeOf } from '../../shared/math/scalar';
import { BIOMES } from '../../shared/species/biomes';
import { recipeKey } from '../evaluate/cache';
import type { Evaluator } from '../evaluate/evaluator';
import { addCover } from '../solvers/plants/cover';
import { WARMTH_CLASSES } from '../solvers/plants/plots';
import { surveySite } from '../solvers/plants/site';

/** Finer rungs keep this level's site, so that their plants stay in the same places. */
const FINEST_SITE_LEVEL = 3;

export const ecosystem: Evaluator<'ecosystem', Pick<Forest, 'plots' | 'species'>, Site> = {
  revision: 1,
  reads: [
    'height',
    'warmth',
    'sun',
    'snowDepth',
    'scree',
    'moisture',
    'water',
    'forests',
    'canopy',
    'conifer',
  ],
  writes: ['forests', 'canopy', 'conifer'],
  refines: true,
  refinesFrom: FINEST_SITE_LEVEL,
  feels: ['species'],
  async prepare({ params }, engine, catalogue) {
    const species = BIOMES.alpine.species
      .filter((id) => params[id as 'spruce'])
      .map((id) => catalogue.find((known) => known.id === id)!);
    const plots = await engine.remember(recipeKey('plots', species), () =>
      Promise.all(
        WARMTH_CLASSES.map((warmth) =>
          engine.runner.run('growPlots', { warmth, species }, { background: true }),
        ),
      ),
    );
    return { plots, species };
  },
  evaluate({ layer, grid, size, key, below, prepared, coarser, maskLimits }) {
    const { wild, age, treeLine, steepestSlopeDeg } = layer.params;
    const site = coarser ?? {
      ...surveySite({ grid, size, parts: below }, { key, treeLine, ageYears: age }),
      ...(maskLimits && { maskLimits: maskLimits() }),
    };
    const forest: Forest = {
      type: 'forest',
      layerId: layer.id,
      key,
      site,
      ...prepared,
      wildShare: wild,
      steepestSlope: slopeOf(steepestSlopeDeg),
      tending: layer.params,
      mask: layer.mask,
      strength: layer.strength,
    };
    const cover = addCover({ grid, size, parts: below }, forest);
    return { parts: { forests: [...(below.forests ?? []), forest], ...cover }, carry: site };
  },
};
