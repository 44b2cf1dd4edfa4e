import { keyOf } from '../../shared/math/random';
import type { Evaluator } from '../evaluate/evaluator';
import { fractalNoise } from '../solvers/fractalNoise';
import { blend } from './blend';

export const noise: Evaluator<'noise'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate({ layer: { params }, grid, key, below, weight }) {
    const { base, height, variation } = params;
    const raised = fractalNoise(grid, params, keyOf(key, `variation ${variation}`));
    for (let i = 0; i < raised.length; i++) raised[i] = below.height[i] + base + height * raised[i];
    return { parts: { height: blend(below.height, raised, weight()) } };
  },
};
