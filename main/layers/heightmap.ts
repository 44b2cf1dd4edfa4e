import type { Evaluator } from '../evaluate/evaluator';

export const heightmap: Evaluator<'heightmap'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
