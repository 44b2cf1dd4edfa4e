import { SPECIES_NAMES, type Forest, type Site } from '../../shared/landscape/forest';
import { slopeOf } from '../../shared/math/scalar';
import { recipeKey } from '../evaluate/cache';
import type { Evaluator } from '../evaluate/evaluator';
import { addCover } from '../solvers/plants/cover';
import { WARMTH_CLASSES } from '../solvers/plants/plots';
import { surveySite } from '../solvers/plants/site';

/** Finer rungs keep this level's site, so that their plants stay in the same places. */
const FINEST_SITE_LEVEL = 3;

export const ecosystem: Evaluator<'ecosystem', Forest['plots'], Site> = {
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
  prepare({ params }, engine) {
    const species = SPECIES_NAMES.filter((name) => params[name]);
    return engine.remember(recipeKey('plots', species), () =>
      Promise.all(
        WARMTH_CLASSES.map((warmth) =>
          engine.runner.run('growPlots', { warmth, species }, { background: true }),
        ),
      ),
    );
  },
  evaluate({ layer, grid, size, key, below, prepared, coarser, maskLimits }) {
    const { wild, age, treeLine, steepestSlopeDeg, strokes } = layer.params;
    const site = coarser ?? {
      ...surveySite({ grid, size, parts: below }, { key, treeLine, ageYears: age }),
      ...(maskLimits && { maskLimits: maskLimits() }),
    };
    const forest: Forest = {
      layerId: layer.id,
      key,
      site,
      plots: prepared,
      wildShare: wild,
      steepestSlope: slopeOf(steepestSlopeDeg),
      strokes,
      mask: layer.mask,
      strength: layer.strength,
    };
    const cover = addCover({ grid, size, parts: below }, forest);
    return { parts: { forests: [...(below.forests ?? []), forest], ...cover }, carry: site };
  },
};
