import type { Evaluator } from '../evaluate/evaluator';

export const sketch: Evaluator<'sketch'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate: ({ below }) => ({ parts: { height: below.height } }),
};
