import type { Field, Size } from '../../shared/landscape/grid';
import { slopeOf } from '../../shared/math/scalar';
import { climate as climateKind } from '../../shared/world/kinds/climate';
import type { ParamsOf } from '../../shared/world/layer';
import type { Evaluator, LayerContext } from '../evaluate/evaluator';
import { surveyClimate, type Climate } from '../solvers/climate/climate';
import { bearingOf } from '../solvers/climate/sweep';
import { laySnow, type Transport } from '../solvers/snow/snowpack';
import { climateRules, FINEST_BROAD_LEVEL, windEffect, type SettledClimate } from './climate';

interface Carry {
  readonly transport: Transport;
  /** The climate that stands in for a Climate layer. */
  readonly standIn?: SettledClimate;
}

// In standard deviations of the ground's height: the stand-in's freezing level above the mean, and its rise per degree.
const FREEZING_DEVIATIONS = 1.2;
const DEVIATIONS_PER_DEGREE = 0.25;
/** As shares of the world's side. Ground is taken to vary by at least the first, so that a plain has a climate too. */
const LEAST_DEVIATION = 1e-3;
const CLOUD_REACH = 1 / 6;

const MOST_PATCH_DEGREES = 2.5;
/** Halvings of the snow on the most exposed ground, at full drift in an ordinary wind. */
const SCOUR_HALVINGS = 2.5;

/** A climate that puts snow on the upper part of any ground. */
function climateSuiting(height: Field, size: Size): ParamsOf<'climate'> {
  const side = Math.max(...size);
  const mean = height.reduce((sum, value) => sum + value, 0) / height.length;
  const deviation = Math.sqrt(height.reduce((sum, value) => sum + (value - mean) ** 2, 0) / height.length);
  return {
    ...climateKind.params.parse({}),
    freezingLevel: mean + FREEZING_DEVIATIONS * deviation,
    risePerDegree: DEVIATIONS_PER_DEGREE * Math.max(deviation, LEAST_DEVIATION * side),
    cloudReach: CLOUD_REACH * side,
  };
}

function climateUnder(context: LayerContext<'snow', undefined, Carry>): {
  climate: Climate;
  standIn?: SettledClimate;
} {
  const { grid, size, level, below, coarser } = context;
  const { height, warmth, sun, rainfall } = below;
  if (warmth && sun && rainfall) return { climate: { warmth, sun, rainfall } };
  const params = coarser?.standIn?.params ?? climateSuiting(height, size);
  const before = level > FINEST_BROAD_LEVEL ? coarser?.standIn?.broad : undefined;
  const { climate, broad } = surveyClimate({ grid, height }, climateRules(params, context), before);
  return { climate, standIn: { params, broad } };
}

export const snow: Evaluator<'snow', undefined, Carry> = {
  revision: 1,
  reads: ['height', 'warmth', 'sun', 'rainfall', 'snowDepth', 'snow'],
  writes: ['height', 'snowDepth', 'snow'],
  feels: ['weather', 'wind'],
  refines: true,
  evaluate(context) {
    const { layer, grid, size, level, key, wind, below, coarser, weight } = context;
    const { lastsBelow, depth: fullFall, slideSlopeDeg, drift, patchiness } = layer.params;
    const { climate, standIn } = climateUnder(context);
    const { depth, cover, surface, transport } = laySnow(
      { grid, size, height: below.height, ...climate, share: weight() },
      {
        lastsBelow,
        fullFall,
        slideSlope: slopeOf(slideSlopeDeg),
        windFrom: bearingOf(wind.fromDeg),
        scour: 1 - 2 ** (-SCOUR_HALVINGS * drift * windEffect(wind)),
        patchDegrees: MOST_PATCH_DEGREES * patchiness,
        key,
      },
      level > FINEST_BROAD_LEVEL ? coarser?.transport : undefined,
    );
    const parts = {
      height: surface,
      snowDepth: below.snowDepth?.map((older, i) => older + depth[i]) ?? depth,
      snow: below.snow?.map((older, i) => older + (1 - older) * cover[i]) ?? cover,
    };
    return { parts, carry: { transport, standIn } };
  },
};
