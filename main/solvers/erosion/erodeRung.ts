// The processes of one rung, in order, at the reference scale.
import type { Field } from '../../../shared/landscape/grid';
import { keyOf } from '../../../shared/math/random';
import { depositCones } from './cones';
import { fillPits } from './fillPits';
import { cutStreamBeds, smoothSediment } from './floodplain';
import { FlowGraph } from './flowGraph';
import { addCrags, mapOnto, roughen, weatheringOf, type Geology, type Weathering } from './geology';
import type { Land } from './land';
import type { GullyRung, RungRecipe, ValleyRung } from './schedule';
import { creep, incise } from './streamPower';
import { restoreBroadForm, uplift, upliftShares } from './uplift';

export interface Conditions {
  readonly geology: Geology;
  /** The uneroded ground on this rung. */
  readonly sketch: Field;
  readonly rockSlope: number;
  /** 1 for mountains, and less for lower relief, which must not be swamped by fills and stream beds. */
  readonly vigour: number;
  /** One key for what all rungs must agree on, and one for this rung alone. */
  readonly key: number;
  readonly rungKey: number;
}

/** The gentlest slope of a valley floor among mountains. */
const FLOOR_SLOPE = 0.006;

function makeDrain({ grid, height }: Land, { vigour, rungKey }: Conditions): void {
  fillPits(grid, height, FLOOR_SLOPE * vigour, keyOf(rungKey, 'fill'));
}

/** Roughens the land, and says how it will wear. */
function exposeRock(land: Land, recipe: RungRecipe, { geology, rockSlope, rungKey }: Conditions): Weathering {
  const outcrop = {
    ruggedness: mapOnto(land.grid, geology, 'ruggedness'),
    softness: mapOnto(land.grid, geology, 'softness'),
  };
  const weathering = weatheringOf(land, outcrop, recipe, rockSlope, keyOf(rungKey, 'flaws'));
  roughen(land, outcrop, recipe, keyOf(rungKey, 'bumps'));
  return weathering;
}

function carveValleys(land: Land, flow: FlowGraph, recipe: ValleyRung, conditions: Conditions): void {
  const { sketch, key } = conditions;
  const weathering = exposeRock(land, recipe, conditions);
  const shares = upliftShares(land.grid, sketch, recipe.upliftReach, recipe.peakiness, keyOf(key, 'peaks'));
  for (let step = 0; step < recipe.steps; step++) {
    makeDrain(land, conditions);
    flow.route(land, false);
    incise(land, flow, weathering, recipe.largestArea);
    creep(land, weathering.creep);
    uplift(land, sketch, recipe.upliftReach, shares, recipe.upliftRate);
  }
}

function carveGullies(land: Land, flow: FlowGraph, recipe: GullyRung, conditions: Conditions): void {
  const inherited = land.height.slice();
  const weathering = exposeRock(land, recipe, conditions);
  for (let step = 0; step < recipe.steps; step++) {
    flow.route(land, recipe.narrow === true);
    incise(land, flow, weathering, recipe.largestArea);
    creep(land, weathering.creep);
  }
  restoreBroadForm(land, inherited, recipe.upliftReach);
  if (recipe.crags) addCrags(land, recipe.crags, keyOf(conditions.rungKey, 'crags'));
}

function laySediment(land: Land, flow: FlowGraph, recipe: RungRecipe, conditions: Conditions): void {
  flow.route(land, false);
  depositCones(land, flow, recipe.cones);
  smoothSediment(land, conditions.vigour, keyOf(conditions.rungKey, 'swells'));
  makeDrain(land, conditions);
  if (recipe.carves === 'valleys' || !recipe.streamDepth) return;
  flow.route(land, true);
  cutStreamBeds(land, flow, recipe.streamDepth * conditions.vigour);
  makeDrain(land, conditions);
}

/** Leaves finished ground, which drains everywhere. */
export function erodeRung(land: Land, recipe: RungRecipe, conditions: Conditions): void {
  const flow = new FlowGraph(land.grid);
  if (recipe.carves === 'valleys') carveValleys(land, flow, recipe, conditions);
  else carveGullies(land, flow, recipe, conditions);
  makeDrain(land, conditions);
  if (recipe.cones.length > 0) laySediment(land, flow, recipe, conditions);
}
