import type { Evaluator } from '../evaluate/evaluator';

export const erosion: Evaluator<'erosion'> = {
  revision: 1,
  reads: [],
  writes: [],
  evaluate: () => ({ parts: {} }),
};
