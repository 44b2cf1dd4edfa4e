import { keyOf } from '../../shared/math/random';
import type { Evaluator } from '../evaluate/evaluator';
import { raiseGround } from '../kernels/built/noise';
import { floats, inWorkspace, keep } from '../kernels/workspace';
import { fractalNoise } from '../solvers/fractalNoise';
import { blend } from './blend';

export const noise: Evaluator<'noise'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate({ layer: { params }, grid, key, below, weight }) {
    const { base, height, variation } = params;
    return inWorkspace(() => {
      const pattern = floats(below.height.length);
      fractalNoise(grid, params, keyOf(key, `variation ${variation}`), pattern);
      raiseGround(grid.rows, { pattern, ground: below.height, columns: grid.columns, base, height });
      const share = weight();
      return { parts: { height: share ? blend(below.height, pattern, share) : keep(pattern) } };
    });
  },
};
