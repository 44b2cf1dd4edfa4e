import { traceCurve } from '../../shared/curves/spline';
import { valueAt } from '../../shared/landscape/sampling';
import { MOST_WIND_SOURCES } from '../../shared/motion/wind';
import type { Evaluator } from '../evaluate/evaluator';

const PATH_STEPS_PER_WORLD = 200;

export const wind: Evaluator<'wind'> = {
  revision: 1,
  reads: ['winds'],
  writes: ['winds'],
  ignores: ['streaks'],
  evaluate({ layer, grid, size, below, weight }) {
    const { gustiness, gustSize, curves } = layer.params;
    const weights = weight();
    const own = curves.map(({ points, closed, ...settings }) => ({
      ...settings,
      layerId: layer.id,
      path: traceCurve({ points, closed }, Math.max(...size) / PATH_STEPS_PER_WORLD).map(
        ({ x, y, distance }) => ({
          x,
          y,
          distance,
          weight: weights ? valueAt(grid, weights, x, y) : 1,
        }),
      ),
    }));
    const sources = [...(below.winds?.sources ?? []), ...own];
    if (sources.length > MOST_WIND_SOURCES)
      throw new Error(
        `A world can have ${MOST_WIND_SOURCES} drawn winds, and this makes ${sources.length}. Remove some`,
      );
    return { parts: { winds: { gustiness, gustSize, sources } } };
  },
};
