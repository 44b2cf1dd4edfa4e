import type { Evaluator } from '../evaluate/evaluator';

export const noise: Evaluator<'noise'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
