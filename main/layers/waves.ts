import { MOST_FAMILIES, type Ocean } from '../../shared/motion/ocean';
import type { Evaluator } from '../evaluate/evaluator';
import { meetShore } from '../solvers/ocean/shore';
import { frequencyOfLength, trainOf } from '../solvers/ocean/spectrum';
import { FINEST_SHORE_LEVEL } from './ocean';

/** Height over length, at which a wave in deep water breaks. */
const STEEPEST = 1 / 7;

export const waves: Evaluator<'waves', undefined, Ocean> = {
  revision: 1,
  reads: ['ocean'],
  writes: ['ocean'],
  refines: true,
  refinesFrom: FINEST_SHORE_LEVEL,
  evaluate({ layer: { params }, grid, below: { ocean }, weight, coarser }) {
    if (coarser) return { parts: { ocean: coarser }, carry: coarser };
    if (!ocean) throw new Error('A wave train needs an Ocean layer below it');
    if (ocean.families.length === MOST_FAMILIES)
      throw new Error(`An ocean takes at most ${MOST_FAMILIES - 2} wave trains`);
    const { height, wavelength, fromDeg } = params;
    const frequency = frequencyOfLength(wavelength);
    const trains = [trainOf(frequency, fromDeg, Math.min(height, STEEPEST * wavelength) / 2, 0)];
    const sea = { grid, surf: ocean.surf.slice() };
    const made = {
      ...ocean,
      ...sea,
      families: [...ocean.families, meetShore(sea, { trains, frequency, fromDeg }, weight())],
    };
    return { parts: { ocean: made }, carry: made };
  },
};
