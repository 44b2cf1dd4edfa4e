import { slopeOf } from '../../shared/math/scalar';
import type { Evaluator } from '../evaluate/evaluator';
import { looseAfter, wearAfter, type Earthwork } from '../solvers/debris/earthwork';
import { shedScree } from '../solvers/debris/scree';

export const scree: Evaluator<'scree', undefined, Earthwork> = {
  revision: 1,
  reads: ['height', 'deposit', 'scree', 'wear'],
  writes: ['height', 'deposit', 'scree', 'wear'],
  refines: true,
  evaluate({ layer, grid, level, key, below, coarser, weight }) {
    const { talusAngleDeg, cliffAngleDeg, ...rest } = layer.params;
    const rockfall = { ...rest, talusSlope: slopeOf(talusAngleDeg), cliffSlope: slopeOf(cliffAngleDeg), key };
    const hillside = { ground: below.height, deposit: below.deposit, weight: weight() };
    const earthwork = shedScree(grid, level, hillside, rockfall, coarser);
    const { height, change } = earthwork;
    return {
      parts: {
        height,
        deposit: looseAfter(below.deposit, change),
        scree: looseAfter(below.scree, change),
        wear: wearAfter(grid, below.wear, change),
      },
      carry: earthwork,
    };
  },
};
