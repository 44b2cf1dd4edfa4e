import type { Evaluator } from '../evaluate/evaluator';

export const uplift: Evaluator<'uplift'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
