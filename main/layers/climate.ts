import type { ParamsOf } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import type { Evaluator } from '../evaluate/evaluator';
import { surveyClimate, type BroadClimate, type ClimateRules } from '../solvers/climate/climate';
import { bearingOf } from '../solvers/climate/sweep';
import { blend } from './blend';

/** Finer rungs take their cast shadows and their rainfall from this one. */
export const FINEST_BROAD_LEVEL = 2;
/** The wind speed, in metres a second, that has half the effect of a gale. */
const HALF_EFFECT_SPEED = 8;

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

export const climate: Evaluator<'climate', undefined, BroadClimate> = {
  revision: 1,
  reads: ['height', 'warmth', 'sun', 'rainfall'],
  writes: ['warmth', 'sun', 'rainfall'],
  feels: ['weather', 'wind'],
  refines: true,
  evaluate({ layer: { params }, grid, level, below, weather, wind, coarser, weight }) {
    const { height } = below;
    const rules = climateRules(params, { weather, wind });
    const { climate: own, broad } = surveyClimate(
      { grid, height },
      rules,
      level > FINEST_BROAD_LEVEL ? coarser : undefined,
    );
    const share = weight();
    if (!share) return { parts: own, carry: broad };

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
    return { parts, carry: broad };
  },
};
