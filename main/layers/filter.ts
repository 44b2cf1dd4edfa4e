import type { Field } from '../../shared/landscape/grid';
import { keyOf } from '../../shared/math/random';
import { traceHeightCurve } from '../../shared/world/heightCurve';
import type { FilterName } from '../../shared/world/kinds/filter';
import type { ParamsOf } from '../../shared/world/layer';
import type { Evaluator, LayerInput } from '../evaluate/evaluator';
import { sinkEdges } from '../solvers/filters/island';
import { remapHeights } from '../solvers/filters/remap';
import { soften } from '../solvers/filters/soften';
import { terrace } from '../solvers/filters/terrace';
import { blend } from './blend';

type Apply = (params: ParamsOf<'filter'>, input: LayerInput<'filter'>, key: number) => Field;

const APPLY: Record<FilterName, Apply> = {
  terrace: (params, { grid, below }, key) => terrace(grid, below.height, params, key),
  curve: (params, { below }) => remapHeights(below.height, params, traceHeightCurve(params.curve)),
  blur: ({ radius }, { grid, below }) => soften(grid, below.height, radius),
  island: (params, { grid, size, below }, key) => sinkEdges(grid, size, below.height, params, key),
};

export const filter: Evaluator<'filter'> = {
  revision: 4,
  reads: ['height'],
  writes: ['height'],
  evaluate(context) {
    const { layer, key, below, weight } = context;
    const { params } = layer;
    const filtered = APPLY[params.filter](params, context, keyOf(key, `variation ${params.variation}`));
    return { parts: { height: blend(below.height, filtered, weight()) } };
  },
};
