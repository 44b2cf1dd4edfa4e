import type { Evaluator } from '../evaluate/evaluator';

export const climate: Evaluator<'climate'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
