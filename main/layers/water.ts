import type { Field } from '../../shared/landscape/grid';
import { keyOf } from '../../shared/math/random';
import type { Evaluator } from '../evaluate/evaluator';
import { accumulate, drain } from '../solvers/water/drainage';
import { standingWater } from '../solvers/water/lakes';
import { moistureOf } from '../solvers/water/moisture';
import { traceRivers } from '../solvers/water/rivers';
import { runoffOf } from '../solvers/water/runoff';
import { blend } from './blend';

const SQUARE_METRES_PER_HECTARE = 10_000;

/** The depth of all water: that of the sea or a lake where there is one, and otherwise that of the rivers. */
function depthOf(height: Field, level: Field, riverDepth: Field): Field {
  const depth = riverDepth.slice();
  for (let i = 0; i < depth.length; i++) if (level[i] > height[i]) depth[i] = level[i] - height[i];
  return depth;
}

export const water: Evaluator<'water'> = {
  revision: 1,
  reads: ['height'],
  writes: ['water', 'flow', 'moisture', 'waters'],
  feels: ['weather'],
  evaluate({ layer: { id, params }, grid, size, key, weather, below: { height }, weight }) {
    const seaLevel = params.sea ? Math.fround(params.seaLevel) : -Infinity;
    const rain = blend(undefined, new Float32Array(height.length).fill(weather.rainfall), weight());
    const drainage = drain(grid, size, height, seaLevel, key);
    const flow = accumulate(drainage, runoffOf(grid, size, rain));
    const level = standingWater(grid, height, drainage.spill, flow, {
      seaLevel,
      smallestArea: params.smallestLake * SQUARE_METRES_PER_HECTARE,
      smallestDepth: params.shallowestLake,
    });
    const { rivers, depth: riverDepth } = traceRivers(grid, size, drainage, flow, level, {
      smallestDischarge: params.smallestRiver,
      widening: params.riverWidth,
      key: keyOf(key, 'meanders'),
    });
    const depth = depthOf(height, level, riverDepth);
    return {
      parts: {
        water: depth,
        flow,
        moisture: moistureOf(grid, height, depth, rain),
        waters: { layerId: id, seaLevel: params.sea ? seaLevel : null, level, rivers },
      },
    };
  },
};
