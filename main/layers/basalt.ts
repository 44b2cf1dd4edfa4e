import { applyStrokes } from '../../shared/brushes/apply';
import { sampleCount } from '../../shared/landscape/grid';
import { smoothstep } from '../../shared/math/scalar';
import { recipeKey } from '../evaluate/cache';
import type { Evaluator } from '../evaluate/evaluator';
import type { FrozenResult } from '../formats/frozenResult';
import { checkpoint } from '../solvers/checkpoint';
import { regrid } from '../solvers/fields/regrid';

/** This many metres of it hide the ground. */
const HIDING_DEPTH = 0.4;

export const basalt: Evaluator<'basalt', FrozenResult | null> = {
  revision: 1,
  reads: ['height', 'basalt'],
  writes: ['height', 'basalt'],
  async prepare({ params: { flow } }, engine) {
    if (!flow) return null;
    const bytes = engine.asset(flow.asset);
    if (!bytes) throw new Error('The project does not hold its flow. Freeze the lava again');
    return engine.remember(recipeKey('frozen', flow.asset), () => engine.runner.run('decodeFrozen', bytes));
  },
  evaluate({ layer: { params }, grid, below, prepared, weight }) {
    const stored = prepared?.fields.basalt;
    // Strokes work on shares of the painted thickness, so that they can erase a frozen flow too.
    const shares = stored
      ? regrid(stored, prepared.grid, grid, 'linear').map((metres) => metres / params.thickness)
      : new Float32Array(sampleCount(grid));
    applyStrokes(grid, shares, params.strokes, checkpoint);
    const weights = weight();
    const depth = shares.map((share, i) => share * params.thickness * (weights ? weights[i] : 1));
    return {
      parts: {
        height: depth.map((metres, i) => below.height[i] + metres),
        basalt: depth.map((metres, i) =>
          Math.max(smoothstep(0, HIDING_DEPTH, metres), below.basalt?.[i] ?? 0),
        ),
      },
    };
  },
};
