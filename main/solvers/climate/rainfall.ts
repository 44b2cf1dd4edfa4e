// Orographic rain. Air condenses as the ground lifts it and dries as it sinks, and its cloud drifts for a length L
// before it falls: L·dS/ds = dh/ds − S along the wind, so that S = (h − the mean of h upwind) / L. This is the upslope
// model with a delay. Air that has crossed a crest also stays dry until it is lifted as high again, or has travelled
// far. Rainfall is exponential in both terms, so it is never negative. The wind is straight, and goes round nothing.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { wringAir } from '../../kernels/built/climate';
import { copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { castShadow, meanUpstream, type Bearing } from './sweep';

export interface Airflow {
  readonly from: Bearing;
  /** What falls on level ground far from any hill, in metres a year. */
  readonly lowlandRainfall: number;
  /** At 0, the ground makes no difference. At 1, a range about doubles the rain and its lee gets a third. */
  readonly contrast: number;
  readonly cloudReach: number;
}

/** Doublings of rainfall for each unit of S, and halvings for each L that the ground lies below the crests upwind. */
const LIFT_DOUBLINGS = 5;
const BARRIER_HALVINGS = 5;
/** Rainfall is never doubled, or halved, more often than this. */
const MOST_DOUBLINGS = 3;
export const DRIEST_SHARE = 2 ** -MOST_DOUBLINGS;
/** The slope at which the height of a crest fades from the air's memory. */
const RECOVERY_SLOPE = 0.06;
/** The air does not feel ground narrower than this share of L. */
const SMOOTHING = 0.15;

export function measureRainfall(grid: Grid, ground: Field, air: Airflow, rainfall: Field): void {
  const { from, lowlandRainfall, contrast, cloudReach } = air;
  inWorkspace(() => {
    const height = blurInPlace(grid, copyIn(ground), SMOOTHING * cloudReach);
    const upwindMean = floats(sampleCount(grid));
    const barrier = floats(sampleCount(grid));
    meanUpstream(grid, height, from, cloudReach, upwindMean);
    castShadow(grid, height, from, RECOVERY_SLOPE, barrier);
    const liftGain = (contrast * LIFT_DOUBLINGS) / cloudReach;
    const barrierGain = (contrast * BARRIER_HALVINGS) / cloudReach;
    const fields = { height, upwindMean, barrier, rainfall };
    wringAir(grid.rows, {
      ...grid,
      ...fields,
      lowlandRainfall,
      liftGain,
      barrierGain,
      mostDoublings: MOST_DOUBLINGS,
    });
  });
}
