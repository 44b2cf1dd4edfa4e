import { applyStrokes } from '../../shared/brushes/apply';
import type { Sward } from '../../shared/motion/sward';
import type { Evaluator } from '../evaluate/evaluator';
import { checkpoint } from '../solvers/checkpoint';
import { keepOffWays, sow, wildGrass } from '../solvers/grass';

/** Finer rungs keep this level's map. */
const FINEST_LEVEL = 4;

export const grass: Evaluator<'grass', undefined, Sward> = {
  revision: 1,
  reads: [
    'height',
    'grass',
    'snow',
    'canopy',
    'moisture',
    'water',
    'waters',
    'roads',
    'settlements',
    'sward',
  ],
  writes: ['sward'],
  refines: true,
  refinesFrom: FINEST_LEVEL,
  evaluate({ layer: { id, params }, grid, size, key, below, weight, coarser }) {
    if (coarser) return { parts: { sward: coarser }, carry: coarser };
    const landscape = { grid, size, parts: below };
    const share = wildGrass(landscape, params.wild);
    applyStrokes(grid, share, params.strokes, checkpoint);
    keepOffWays(landscape, share);
    const sward = { layerId: id, grid, texels: sow(landscape, share, weight(), { ...params, key }) };
    return { parts: { sward }, carry: sward };
  },
};
