import type { Evaluator } from '../evaluate/evaluator';

export const surface: Evaluator<'surface'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
