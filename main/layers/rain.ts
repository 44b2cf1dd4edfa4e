import type { Evaluator } from '../evaluate/evaluator';

export const rain: Evaluator<'rain'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
