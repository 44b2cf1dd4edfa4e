import type { Evaluator } from '../evaluate/evaluator';

export const water: Evaluator<'water'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
