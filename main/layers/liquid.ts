import { cornersOf } from '../../shared/buildings/settlement';
import { isInside } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { SPECKS } from '../../shared/motion/liquid';
import type { Purpose } from '../../shared/world/kinds/liquid';
import type { Evaluator, LayerContext } from '../evaluate/evaluator';
import type { Liquid } from '../motion/liquid/liquidFilm';
import { PLANS, plotOf } from '../motion/liquid/plans';
import { NothingThere } from '../motion/liquid/site';
import { filmKey } from '../motion/filmKey';

/** It flows over this level's ground, so that an export at a finer one has the editor's frames. */
const FINEST_LEVEL = 4;
const BUDGETS = { draft: 1, medium: 4, fine: 16 };
const DRAFT_SPECKS = { water: 32_000, mud: 0, pool: 40_000, wave: 24_000 };
/** How readily each churns. A pool is gentle, and its foam is what shows its eddies. */
const CHURNS = { water: 1, mud: 0, pool: 1.9, wave: 0.7 };
/** In cells. */
const BLEND = 4;
/** For a draft on the benchmark's machine: the seconds that a second takes, and the bytes of a frame. */
const COSTS: Record<Purpose, { seconds: number; bytes: number }> = {
  water: { seconds: 2.5, bytes: 400e3 },
  mud: { seconds: 1.6, bytes: 210e3 },
  pool: { seconds: 1.4, bytes: 240e3 },
  wave: { seconds: 3.1, bytes: 350e3 },
};

interface Carry {
  readonly own: readonly Liquid[];
  readonly warning?: string;
}

function describe({
  layer: { id, params },
  grid,
  size,
  below,
  weight,
}: LayerContext<'liquid', undefined, Carry>): Liquid {
  const { purpose, headStart } = params;
  const places =
    purpose === 'wave'
      ? params.curves.flatMap(({ points }) => points.map(({ x, y }) => [x, y]))
      : [[params.x, params.y], ...cornersOf(plotOf(params))];
  if (places.length > 0 && !places.some(([x, y]) => isInside(size, x, y)))
    throw new NothingThere('Its box is outside the world.');
  const [weights, budget] = [weight(), BUDGETS[params.quality]];
  const weightAt = (x: number, y: number): number => (weights ? valueAt(grid, weights, x, y) : 1);
  const {
    frame,
    method,
    things = [],
  } = PLANS[purpose]({ params, landscape: { grid, size, parts: below }, weightAt, budget });
  const [churn, shows] = [params.churn * CHURNS[purpose], SPECKS.map((name) => params[name])];
  const froth =
    churn > 0 && shows.includes(true)
      ? {
          capacity: DRAFT_SPECKS[purpose] * Math.ceil(budget ** 0.8),
          churn,
          isCalm: purpose === 'pool',
          shows,
        }
      : null;
  const recipe = { method, box: frame.box, headStart, froth };
  return {
    layerId: id,
    key: filmKey(id, recipe),
    purpose,
    box: frame.box,
    cell: frame.cell,
    substance: purpose === 'mud' ? params.substance : null,
    blend: purpose === 'mud' || method.tank.hasWalls ? null : BLEND * frame.cell * Math.sqrt(frame.rowCells),
    things,
    level: method.purpose === 'pool' ? frame.box.bottom + method.level * frame.cell : null,
    headStart,
    // Finer cells also need shorter steps, and only their surface is kept.
    cost: {
      seconds: COSTS[purpose].seconds * budget ** 1.2,
      bytes: COSTS[purpose].bytes * budget ** 0.8,
    },
    recipe,
  };
}

function carryOf(context: LayerContext<'liquid', undefined, Carry>): Carry {
  try {
    return { own: context.layer.strength > 0 ? [describe(context)] : [] };
  } catch (error) {
    if (error instanceof NothingThere) return { own: [], warning: error.message };
    throw error;
  }
}

/** The layer only describes its box. `main/motion/liquid/liquidFilm.ts` simulates it, once a frame is asked for. */
export const liquid: Evaluator<'liquid', undefined, Carry> = {
  revision: 1,
  reads: ['height', 'waters', 'liquids'],
  writes: ['liquids'],
  refines: true,
  refinesFrom: FINEST_LEVEL,
  evaluate(context) {
    const carry = context.coarser ?? carryOf(context);
    return {
      parts: { liquids: [...(context.below.liquids ?? []), ...carry.own] },
      carry,
      warning: carry.warning,
    };
  },
};
