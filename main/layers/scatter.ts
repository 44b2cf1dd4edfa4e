import type { Evaluator } from '../evaluate/evaluator';

export const scatter: Evaluator<'scatter'> = {
  revision: 1,
  reads: ['scatters'],
  writes: ['scatters'],
  evaluate: ({ below }) => ({ parts: below }),
};
