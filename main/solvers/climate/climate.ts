// Sunshine, rainfall and warmth on one grid. Warmth is (freezing level − h) / rise per degree + k·(sunshine − 1).
// Cast shadows and rainfall are broad, so a fine grid can take them from a coarser one.
import { sampleCount, type Field } from '../../../shared/landscape/grid';
import type { Ground } from '../../../shared/landscape/sampling';
import { measureWarmth } from '../../kernels/built/climate';
import { floats, inWorkspace, keep, resident } from '../../kernels/workspace';
import { raiseTo } from '../fields/arithmetic';
import { upsample } from '../fields/upsample';
import { DRIEST_SHARE, measureRainfall, type Airflow } from './rainfall';
import { beamsAt, measureSunshine, measureUnshadowed } from './sunshine';

export interface ClimateRules {
  readonly freezingLevel: number;
  readonly risePerDegree: number;
  /** Degrees for each unit of sunshine. */
  readonly sunWarming: number;
  readonly latitudeDeg: number;
  readonly air: Airflow;
}

export interface Climate {
  readonly warmth: Field;
  readonly sun: Field;
  readonly rainfall: Field;
}

export interface BroadClimate {
  readonly unshadowed: Field;
  readonly rainfall: Field;
}

/** `coarser` is the broad climate of the grid with twice the cell. Without it, that is worked out here. */
export function surveyClimate(
  ground: Ground,
  rules: ClimateRules,
  coarser?: BroadClimate,
): { climate: Climate; broad: BroadClimate } {
  const { grid } = ground;
  const { freezingLevel, risePerDegree, sunWarming } = rules;
  const beams = beamsAt(rules.latitudeDeg);
  return inWorkspace(() => {
    const height = resident(ground.height);
    const [unshadowed, rainfall, sun, warmth] = Array.from({ length: 4 }, () => floats(sampleCount(grid)));
    if (coarser) {
      upsample(grid, coarser.unshadowed, unshadowed);
      // A cubic overshoots beside a sharp edge, and could leave less rain than none.
      raiseTo(upsample(grid, coarser.rainfall, rainfall), DRIEST_SHARE * rules.air.lowlandRainfall);
    } else {
      measureUnshadowed(grid, height, beams, unshadowed);
      measureRainfall(grid, height, rules.air, rainfall);
    }
    measureSunshine(grid, height, beams, unshadowed, sun);
    measureWarmth(grid.rows, { ...grid, height, sun, warmth, freezingLevel, risePerDegree, sunWarming });
    const broad = { unshadowed: keep(unshadowed), rainfall: keep(rainfall) };
    return { climate: { warmth: keep(warmth), sun: keep(sun), rainfall: broad.rainfall }, broad };
  });
}
