import { applyStrokes } from '../../shared/brushes/apply';
import type { Field } from '../../shared/landscape/grid';
import type { Evaluator } from '../evaluate/evaluator';
import { checkpoint } from '../solvers/checkpoint';
import { blend } from './blend';

/** The ground from before the mask, with the layer's first strokes on it, so that later ones need not replay them. */
interface Sculpted {
  readonly height: Field;
  readonly strokeCount: number;
}

export const sculpt: Evaluator<'sculpt', undefined, Sculpted> = {
  revision: 1,
  reads: ['height'],
  writes: ['height'],
  earlier: (layer) =>
    layer.params.strokes.length > 0
      ? { ...layer, params: { strokes: layer.params.strokes.slice(0, -1) } }
      : null,
  evaluate({ layer, grid, key, below, earlier, weight }) {
    const { strokes } = layer.params;
    const before = earlier?.height ?? below.height;
    // In shared memory, it leaves the worker without another copy.
    const height = new Float32Array(new SharedArrayBuffer(before.byteLength));
    height.set(before);
    const backdrop = { before, below: below.height, key };
    applyStrokes(grid, height, strokes.slice(earlier?.strokeCount ?? 0), checkpoint, backdrop);
    return {
      parts: { height: blend(below.height, height, weight()) },
      carry: { height, strokeCount: strokes.length },
    };
  },
};
