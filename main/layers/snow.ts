import type { Evaluator } from '../evaluate/evaluator';

export const snow: Evaluator<'snow'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
