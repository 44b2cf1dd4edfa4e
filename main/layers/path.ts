import type { Evaluator } from '../evaluate/evaluator';

export const path: Evaluator<'path'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate: ({ below }) => ({ parts: { height: below.height } }),
};
