import type { Evaluator } from '../evaluate/evaluator';

export const skyline: Evaluator<'skyline'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate: ({ below }) => ({ parts: { height: below.height } }),
};
