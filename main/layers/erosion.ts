import { slopeOf } from '../../shared/math/scalar';
import type { ParamsOf } from '../../shared/world/layer';
import type { Evaluator } from '../evaluate/evaluator';
import { erode, erodedGround, type ErosionState } from '../solvers/erosion/erode';
import type { ErosionSettings } from '../solvers/erosion/schedule';
import { blend } from './blend';

/** The settings that the solver's schedule stands for. */
const MATURE_AGE_MYR = 5;
const USUAL_STRATA = 0.5;

function settingsOf({ age, strata, rockSlopeDeg, ...rest }: ParamsOf<'erosion'>): ErosionSettings {
  return {
    ...rest,
    maturity: age / MATURE_AGE_MYR,
    strata: strata / USUAL_STRATA,
    rockSlope: slopeOf(rockSlopeDeg),
  };
}

export const erosion: Evaluator<'erosion', undefined, ErosionState> = {
  revision: 1,
  reads: ['height', 'deposit'],
  writes: ['height', 'deposit'],
  refines: true,
  evaluate({ layer, grid, key, below, coarser, weight }) {
    const state = erode(grid, below.height, settingsOf(layer.params), key, coarser);
    const { height, sediment } = erodedGround(state);
    const share = weight();
    return {
      parts: { height: blend(below.height, height, share), deposit: blend(below.deposit, sediment, share) },
      carry: state,
    };
  },
};
