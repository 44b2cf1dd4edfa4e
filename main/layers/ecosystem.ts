import type { Evaluator } from '../evaluate/evaluator';

export const ecosystem: Evaluator<'ecosystem'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
