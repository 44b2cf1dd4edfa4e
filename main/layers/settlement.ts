import { isOn, rolled } from '../../shared/buildings/lotEdits';
import { BUILT_IN_PARTS, type Part } from '../../shared/buildings/parts';
import { type Lot, type Settlement } from '../../shared/buildings/settlement';
import { STYLE_RULES } from '../../shared/buildings/styleRules';
import { boundsAround, enclosingAll, type Field } from '../../shared/landscape/grid';
import type { Parts } from '../../shared/landscape/landscape';
import { valueAt } from '../../shared/landscape/sampling';
import { random } from '../../shared/math/random';
import { slopeOf } from '../../shared/math/scalar';
import type { ParamsOf } from '../../shared/world/layer';
import { buildAll, RulesError, type Order } from '../buildings/buildAll';
import { loadPart } from '../buildings/loadPart';
import { planTown, type TownPlan } from '../buildings/townPlan';
import type { Evaluator, LayerContext } from '../evaluate/evaluator';
import { Buildable } from '../solvers/settlement/buildable';
import { overlapping } from '../solvers/settlement/lots';
import { buildWays } from './path';

/** Finer rungs keep this level's lanes and lots. */
const FINEST_PLAN_LEVEL = 3;

interface Carry extends TownPlan {
  /** The lots that are neither wet nor too steep. */
  readonly sound: readonly Lot[];
  readonly streets: Pick<Parts, 'height' | 'roads' | 'earthwork'>;
}

type Params = ParamsOf<'settlement'>;

function layOut({
  layer,
  grid,
  size,
  key,
  below,
  coarser,
}: LayerContext<'settlement', Part[], Carry>): Carry {
  const site = { grid, size, height: below.height, waters: below.waters };
  const { ways, lots } = coarser ?? planTown(site, layer.params, below.roads ?? [], key);
  const streets = buildWays({ grid, size, parts: below }, layer.id, layer.strength > 0 ? ways : []);
  const area = enclosingAll(lots.map(({ x, y, width, depth }) => boundsAround(x, y, width + depth)));
  const land = new Buildable(site, area, slopeOf(layer.params.steepestSlopeDeg));
  return { ways, lots, streets, sound: coarser?.sound ?? lots.filter((lot) => land.takesBuilding(lot)) };
}

function ordersFor({ kept, rerolled, sliders }: Params, lots: readonly Lot[], rules: string): Order[] {
  return [
    ...kept.map(({ style, sliders: own, ...lot }) => ({
      lot,
      rules: style ? STYLE_RULES[style] : rules,
      sliders: own,
    })),
    ...lots.map((lot) => ({ lot: rolled({ rerolled }, lot), rules, sliders })),
  ];
}

/** The buildings of the first rules that work, and what is wrong with those before them. */
function build(
  params: Params,
  lots: readonly Lot[],
  parts: readonly Part[],
): Pick<Settlement, 'pieces' | 'buildings'> & { error?: string } {
  const usual = STYLE_RULES[params.style];
  let error: string | undefined;
  for (const rules of new Set([params.rules || usual, params.lastGoodRules || usual, usual])) {
    try {
      return { ...buildAll(ordersFor(params, lots, rules), parts, rules), error };
    } catch (failure) {
      if (!(failure instanceof RulesError)) throw failure;
      error ??= failure.message;
    }
  }
  throw new Error(error);
}

export const settlement: Evaluator<'settlement', Part[], Carry> = {
  revision: 1,
  reads: ['height', 'waters', 'roads', 'earthwork', 'settlements'],
  writes: ['height', 'roads', 'earthwork', 'settlements'],
  refines: true,
  refinesFrom: FINEST_PLAN_LEVEL,
  local: ['density', 'rules', 'lastGoodRules', 'sliders', 'parts', 'rerolled', 'deleted', 'kept'],
  spares: ['height', 'roads', 'earthwork'],
  prepare: ({ params }, engine) => Promise.all(params.parts.map((file) => loadPart(engine, file))),
  evaluate(context) {
    const { layer, grid, below, prepared, earlier, weight } = context;
    const { params } = layer;
    const carry = earlier ?? layOut(context);
    const weights: Field | null = weight();
    const taken = [
      ...params.kept,
      ...(below.settlements ?? []).flatMap(({ buildings }) => buildings.map(({ lot }) => lot)),
    ];
    const chosen = carry.sound.filter(
      (lot) =>
        random(lot.key, 0, 3) < params.density * (weights ? valueAt(grid, weights, lot.x, lot.y) : 1) &&
        !taken.some((other) => overlapping(lot, other)),
    );
    const vacant = new Set(chosen.filter((lot) => params.deleted.some(isOn(lot))));
    const parts = [...BUILT_IN_PARTS, ...prepared];
    const { error, ...built } = build(
      params,
      chosen.filter((lot) => !vacant.has(lot)),
      parts,
    );
    const own = { layerId: layer.id, parts, vacant: [...vacant], ...built };
    const isBare = params.curves.length > 0 && carry.sound.length === 0;
    return {
      parts: { ...carry.streets, settlements: [...(below.settlements ?? []), own] },
      carry,
      error,
      warning: isBare
        ? 'No lot fits. Its streets are too short, or the ground beside them is too steep or wet.'
        : undefined,
    };
  },
};
