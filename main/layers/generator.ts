import type { Evaluator } from '../evaluate/evaluator';

export const generator: Evaluator<'generator'> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  evaluate: ({ below }) => ({ parts: { height: below.height } }),
};
