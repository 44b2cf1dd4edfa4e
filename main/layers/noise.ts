import { keyOf } from '../../shared/math/random';
import type { Evaluator } from '../evaluate/evaluator';
import { floats, inWorkspace, keep } from '../kernels/workspace';
import { fractalNoise } from '../solvers/fractalNoise';
import { meetGround } from '../solvers/patterns/blendModes';
import { blend } from './blend';

export const noise: Evaluator<'noise'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate({ layer: { params }, grid, key, below, weight }) {
    return inWorkspace(() => {
      const pattern = floats(below.height.length);
      fractalNoise(grid, params, keyOf(key, `variation ${params.variation}`), pattern);
      meetGround(grid, pattern, below.height, params);
      const share = weight();
      return { parts: { height: share ? blend(below.height, pattern, share) : keep(pattern) } };
    });
  },
};
