import type { Evaluator } from '../evaluate/evaluator';

export const scree: Evaluator<'scree'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
