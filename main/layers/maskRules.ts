// What each rule selects of a landscape, from 0 to 1: a band of some quantity, with a smooth step at either end.
import type { Field } from '../../shared/landscape/grid';
import type { Landscape, PartName } from '../../shared/landscape/landscape';
import { smoothstep } from '../../shared/math/scalar';
import { endsOf, SOURCES, type Rule, type SourceOf } from '../../shared/world/maskSources';
import { spreadInPlace } from '../solvers/masks/distance';
import { aspectFields, curvatureField, slopeField } from '../solvers/masks/landform';
import { distanceToWater, flowOverGround } from '../solvers/masks/wetness';

/** Gentler ground faces no way in particular. */
const LEVEL_DEG = 2;
const FULL_TURN_DEG = 360;

export const RULE_READS: Record<Rule['type'], readonly PartName[]> = {
  height: ['height'],
  slope: ['height'],
  aspect: ['height'],
  curvature: ['height'],
  flow: ['height', 'flow'],
  moisture: ['moisture'],
  water: ['water', 'waters'],
};

/** How far a value that is `excess` past an end counts as past it. It may be infinitely far. */
export function passing(excess: number, softness: number): number {
  return softness > 0 ? smoothstep(-softness / 2, softness / 2, excess) : excess >= 0 ? 1 : 0;
}

/** In place. */
function band(values: Field, rule: Rule): Field {
  const [from, to] = endsOf(rule);
  for (let i = 0; i < values.length; i++)
    values[i] = passing(values[i] - from, rule.softness) * passing(to - values[i], rule.softness);
  return values;
}

/** The band runs clockwise, through north if it must. */
function facing({ bearing, slope }: ReturnType<typeof aspectFields>, { from, to, softness }: Rule): Field {
  const half = (to < from ? to - from + FULL_TURN_DEG : to - from) / 2;
  for (let i = 0; i < bearing.length; i++) {
    const turns = (bearing[i] - from - half) / FULL_TURN_DEG;
    const astray = FULL_TURN_DEG * Math.abs(turns - Math.round(turns));
    const within = 2 * half === FULL_TURN_DEG ? 1 : passing(half - astray, softness);
    bearing[i] = within * smoothstep(0, LEVEL_DEG, slope[i]);
  }
  return bearing;
}

/** Flow runs in lines one cell wide on any grid, so those past each end are widened before the band is taken. */
function flowing(below: Landscape, rule: SourceOf<'flow'>, key: number): Field {
  const flow = below.parts.flow ?? flowOverGround(below, key);
  const softness = Math.log(rule.softness);
  const above = (end: number): Field => {
    const field = new Float32Array(flow.length).fill(Number(end <= 0));
    if (end <= 0 || end === Infinity) return field;
    const least = end / Math.sqrt(rule.softness);
    for (let i = 0; i < flow.length; i++)
      if (flow[i] >= least) field[i] = passing(Math.log(flow[i] / end), softness);
    spreadInPlace(below.grid, field, rule.width);
    return field;
  };
  const [selected, tooMuch] = endsOf(rule).map(above);
  for (let i = 0; i < selected.length; i++) selected[i] *= 1 - tooMuch[i];
  return selected;
}

function fromWater<T>(part: T | undefined, { type }: Rule): T {
  if (part) return part;
  throw new Error(`Its mask’s ${SOURCES[type].label.toLowerCase()} rule needs a Water layer below it`);
}

/** In a new array. */
export function selectByRule(rule: Rule, below: Landscape, key: number): Field {
  const { grid, parts } = below;
  const ground = { grid, height: parts.height };
  switch (rule.type) {
    case 'height':
      return band(parts.height.slice(), rule);
    case 'slope':
      return band(slopeField(ground, rule.span), rule);
    case 'aspect':
      return facing(aspectFields(ground, rule.span), rule);
    case 'curvature':
      return band(curvatureField(ground, rule.span), rule);
    case 'flow':
      return flowing(below, rule, key);
    case 'moisture':
      return band(fromWater(parts.moisture, rule).slice(), rule);
    case 'water': {
      const wet = { water: fromWater(parts.water, rule), waters: fromWater(parts.waters, rule) };
      return band(distanceToWater(grid, wet, rule.of), rule);
    }
  }
}
