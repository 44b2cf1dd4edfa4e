import type { Evaluator } from '../evaluate/evaluator';
import { looseAfter, wearAfter } from '../solvers/debris/earthwork';
import { washWithRain, type Washed } from '../solvers/debris/rain';

export const rain: Evaluator<'rain', undefined, Washed> = {
  revision: 1,
  reads: ['height', 'deposit', 'wear'],
  writes: ['height', 'deposit', 'wear'],
  refines: true,
  evaluate({ layer, grid, level, key, below, coarser, weight }) {
    const washed = washWithRain(grid, below.height, weight(), { ...layer.params, key: key + level }, coarser);
    const { height, change } = washed;
    return {
      parts: {
        height,
        deposit: looseAfter(below.deposit, change),
        wear: wearAfter(grid, below.wear, change),
      },
      carry: washed,
    };
  },
};
