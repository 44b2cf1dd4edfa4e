import type { Size } from '../../shared/landscape/grid';
import type { Evaluator } from '../evaluate/evaluator';
import { changeByCoast, floodedTo } from '../solvers/debris/coast';
import { looseAfter, wearAfter } from '../solvers/debris/earthwork';
import { washWithRain, type Washed } from '../solvers/debris/rain';

/** Automatic rills are a kilometre apart, or a quarter of a world so wide that those would be lost on it. */
const spacingFor = (size: Size): number => Math.max(1000, Math.max(...size) / 4);

export const rain: Evaluator<'rain', undefined, Washed> = {
  revision: 1,
  reads: ['height', 'deposit', 'wear'],
  writes: ['height', 'deposit', 'wear'],
  refines: true,
  evaluate({ layer, grid, size, level, key, below, coarser, weight }) {
    const { sea, seaLevel, spacing, ...rest } = layer.params;
    const storm = { ...rest, spacing: spacing || spacingFor(size), key: key + level };
    const ground = sea ? floodedTo(below.height, seaLevel) : below.height;
    const washed = washWithRain(grid, ground, weight(), storm, coarser);
    const { height, change } = sea ? changeByCoast(grid, below.height, seaLevel, washed) : washed;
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
