import { applyStrokes } from '../../shared/brushes/apply';
import type { Field } from '../../shared/landscape/grid';
import type { Evaluator } from '../evaluate/evaluator';
import { checkpoint } from '../solvers/checkpoint';
import { blend } from './blend';

/** It carries the sculpted ground from before the mask, so that a new stroke need not replay the old ones. */
export const sculpt: Evaluator<'sculpt', undefined, Field> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  earlier: (layer) =>
    layer.params.strokes.length > 0
      ? { ...layer, params: { strokes: layer.params.strokes.slice(0, -1) } }
      : null,
  evaluate({ layer, grid, below, earlier, weight }) {
    const { strokes } = layer.params;
    const sculpted = (earlier ?? below.height).slice();
    applyStrokes(grid, sculpted, earlier ? strokes.slice(-1) : strokes, checkpoint);
    return { parts: { height: blend(below.height, sculpted, weight()) }, carry: sculpted };
  },
};
