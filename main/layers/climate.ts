import type { Field, Size } from '../../shared/landscape/grid';
import { rangeOf } from '../../shared/math/scalar';
import type { ParamsOf } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import type { Evaluator } from '../evaluate/evaluator';
import { surveyClimate, type BroadClimate, type ClimateRules } from '../solvers/climate/climate';
import { bearingOf } from '../solvers/climate/sweep';
import { blend } from './blend';

/** A climate's automatic values are settled on the first rung, so that all rungs have the same. */
export interface SettledClimate {
  readonly params: ParamsOf<'climate'>;
  readonly broad: BroadClimate;
}

/** Finer rungs take their cast shadows and their rainfall from this one. */
export const FINEST_BROAD_LEVEL = 2;
/** The wind speed, in metres a second, that has half the effect of a gale. */
const HALF_EFFECT_SPEED = 8;

/** An automatic freezing level is this share of the way from the lowest ground to the highest. */
const FREEZING_SHARE = 0.6;
/** The warmth, in °C, of the lowest ground under an automatic freezing level. */
const LOWLAND_WARMTH = 10;
/** As a share of the world's side. Ground with less relief is a plain, and stays mild. */
const LEAST_RELIEF = 0.01;

/** 0 in a calm and 1 in an ordinary wind. It never reaches 2. */
export const windEffect = ({ speed }: World['wind']): number => (2 * speed) / (speed + HALF_EFFECT_SPEED);

export function climateRules(
  { rainShadow, cloudReach, ...rules }: ParamsOf<'climate'>,
  { weather, wind }: Pick<World, 'weather' | 'wind'>,
): ClimateRules {
  const contrast = rainShadow * windEffect(wind);
  return {
    ...rules,
    air: { from: bearingOf(wind.fromDeg), lowlandRainfall: weather.rainfall, contrast, cloudReach },
  };
}

function settled(params: ParamsOf<'climate'>, height: Field, size: Size): ParamsOf<'climate'> {
  if (params.freezingLevel !== 0) return params;
  const [lowest, highest] = rangeOf(height);
  const climb = FREEZING_SHARE * Math.max(highest - lowest, LEAST_RELIEF * Math.max(...size));
  return { ...params, freezingLevel: lowest + climb, risePerDegree: climb / LOWLAND_WARMTH };
}

export const climate: Evaluator<'climate', undefined, SettledClimate> = {
  revision: 1,
  reads: ['height', 'warmth', 'sun', 'rainfall'],
  writes: ['warmth', 'sun', 'rainfall'],
  feels: ['weather', 'wind'],
  refines: true,
  evaluate({ layer, grid, size, level, below, weather, wind, coarser, weight }) {
    const { height } = below;
    const params = coarser?.params ?? settled(layer.params, height, size);
    const rules = climateRules(params, { weather, wind });
    const { climate: own, broad } = surveyClimate(
      { grid, height },
      rules,
      level > FINEST_BROAD_LEVEL ? coarser?.broad : undefined,
    );
    const share = weight();
    if (!share) return { parts: own, carry: { params, broad } };

    // With no climate below, what shows through is one that knows only altitude.
    const {
      warmth = height.map((altitude) => (rules.freezingLevel - altitude) / rules.risePerDegree),
      sun = new Float32Array(height.length).fill(1),
      rainfall = new Float32Array(height.length).fill(weather.rainfall),
    } = below;
    const parts = {
      warmth: blend(warmth, own.warmth, share),
      sun: blend(sun, own.sun, share),
      rainfall: blend(rainfall, own.rainfall, share),
    };
    return { parts, carry: { params, broad } };
  },
};
