import type { Evaluator } from '../evaluate/evaluator';

export const stamp: Evaluator<'stamp'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate: ({ below }) => ({ parts: { height: below.height } }),
};
