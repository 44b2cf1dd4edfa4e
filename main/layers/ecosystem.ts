import type { Forest, Site } from '../../shared/landscape/forest';
import { slopeOf } from '../../shared/math/scalar';
import { TENDING_PARAMS, type Tending } from '../../shared/brushes/tending';
import type { Evaluator } from '../evaluate/evaluator';
import { growFloras, type Floras } from '../plants/growFloras';
import { addCover, type Cover } from '../solvers/plants/cover';
import { surveySite } from '../solvers/plants/site';

/** Finer rungs keep this level's site, so that their plants stay in the same places. */
const FINEST_SITE_LEVEL = 3;

interface Carry extends Cover {
  readonly site: Site;
  readonly tending: Tending;
}

export const ecosystem: Evaluator<'ecosystem', Floras, Carry> = {
  revision: 2,
  reads: [
    'height',
    'warmth',
    'sun',
    'snowDepth',
    'scree',
    'humus',
    'vegetation',
    'burnt',
    'basalt',
    'moisture',
    'water',
    'forests',
    'canopy',
    'conifer',
  ],
  writes: ['forests', 'canopy', 'conifer'],
  refines: true,
  refinesFrom: FINEST_SITE_LEVEL,
  local: TENDING_PARAMS,
  feels: ['species'],
  prepare: ({ params }, engine, catalogue, signal) => growFloras(engine, params, catalogue, signal),
  evaluate({ layer, grid, size, key, below, prepared, coarser, earlier, maskLimits }) {
    const { wild, age, treeLine, steepestSlopeDeg } = layer.params;
    const site = (coarser ?? earlier)?.site ?? {
      ...surveySite({ grid, size, parts: below }, { key, treeLine, ageYears: age }),
      ...(maskLimits && { maskLimits: maskLimits() }),
    };
    const forest: Forest = {
      type: 'forest',
      layerId: layer.id,
      key,
      site,
      floras: prepared.floras,
      species: site.burnt ? prepared.speciesAfterFire : prepared.species,
      wildShare: wild,
      steepestSlope: slopeOf(steepestSlopeDeg),
      tending: layer.params,
      mask: layer.mask,
      strength: layer.strength,
    };
    const cover = addCover({ grid, size, parts: below }, forest, earlier);
    return {
      parts: { forests: [...(below.forests ?? []), forest], ...cover },
      carry: { ...cover, site, tending: layer.params },
    };
  },
};
