import type { Evaluator } from '../evaluate/evaluator';

export const filter: Evaluator<'filter'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate: ({ below }) => ({ parts: { height: below.height } }),
};
