import type { Evaluator } from '../evaluate/evaluator';

export const weathering: Evaluator<'weathering'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate: ({ below }) => ({ parts: below }),
};
