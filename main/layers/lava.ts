import { createHash } from 'node:crypto';
import { traceCurve } from '../../shared/curves/spline';
import { isInside } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import type { LavaFlow } from '../../shared/motion/lava';
import type { Evaluator } from '../evaluate/evaluator';

/** Lava flows over this level's ground, so that an export at a finer one has the editor's frames. */
const FINEST_LEVEL = 3;

/** The layer only describes the eruption. `main/motion/lavaFilm.ts` simulates it, once a frame is asked for. */
export const lava: Evaluator<'lava', undefined, readonly LavaFlow[]> = {
  revision: 2,
  reads: ['height', 'water', 'lavas'],
  writes: ['lavas'],
  refines: true,
  refinesFrom: FINEST_LEVEL,
  evaluate({ layer, grid, size, below, weight, coarser }) {
    if (coarser) return { parts: { lavas: coarser }, carry: coarser };
    const { curves, ...settings } = layer.params;
    const weights = weight();
    const mouths = curves
      .flatMap((curve) =>
        traceCurve(curve, grid.cell / 2).map(({ x, y }, _, { length }) => ({
          x,
          y,
          rate: (settings.flowRate * curve.output * (weights ? valueAt(grid, weights, x, y) : 1)) / length,
        })),
      )
      .filter(({ x, y, rate }) => rate > 0 && isInside(size, x, y));
    const ground = { grid, height: below.height, water: below.water ?? null };
    const key = createHash('sha256')
      .update(JSON.stringify([layer.id, settings, mouths, grid]))
      .update(ground.height)
      .update(ground.water ?? '')
      .digest('base64url');
    const own = mouths.length > 0 ? [{ layerId: layer.id, key, settings, ground, mouths }] : [];
    const lavas = [...(below.lavas ?? []), ...own];
    return { parts: { lavas }, carry: lavas };
  },
};
