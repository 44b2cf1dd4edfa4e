import { generatorHeightOf } from '../../shared/world/kinds/generator';
import type { Evaluator } from '../evaluate/evaluator';
import { meetGround } from '../solvers/patterns/blendModes';
import { blend } from './blend';
import { drawPattern } from './pattern';

export const generator: Evaluator<'generator'> = {
  revision: 3,
  reads: ['height'],
  writes: ['height'],
  evaluate({ layer: { params }, grid, size, key, below, weight }) {
    const field = drawPattern(grid, size, params, key);
    meetGround(grid, field, below.height, { ...params, height: generatorHeightOf(params, size) });
    return { parts: { height: blend(below.height, field, weight()) } };
  },
};
