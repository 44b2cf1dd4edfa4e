// A steady mountain range on one rung of the ladder. The first rung decides the main valleys and the height. Later
// ones stay tied to the rung before and only add smaller valleys, so a preview is the start of the build.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { inWorkspace, keep, resident } from '../../kernels/workspace';
import { greatestOf, scale } from '../fields/arithmetic';
import { Drainage } from './drainage';
import type { Footprint } from './footprint';
import { settleMountains, type Effort, type Mountains } from './hillslopes';
import type { StreamPowerLaw } from './law';
import { grownFromNoise, refinedFrom, settleRivers, type Relief } from './steady';

export interface RangeSettings {
  readonly law: StreamPowerLaw;
  /** Rise over run. */
  readonly steepest: number;
  /** If given, the erodibility is adjusted to bring the summit near this height, as far as the slopes allow. */
  readonly summit?: number;
  readonly key: number;
}

export interface SteadyRange extends Relief {
  readonly law: StreamPowerLaw;
  /** How many times it has been refined. */
  readonly depth: number;
}

/** As a share of the range's half width. */
const HILLSLOPE_LENGTH = 0.1;
const JITTER_CELLS = 0.9;
const WARP_CELLS = 0.9;
const UNTIED = 1e3;

const FIRST_EFFORT: Effort = { passes: 7, jitter: JITTER_CELLS, reach: UNTIED };
const FITTING_EFFORT: Effort = { passes: 2, jitter: 0.2, reach: UNTIED };
const FITTING_ROUNDS = 5;
/** In one round. Past a few of these, rivers are as steep as hillsides and there are no valleys. */
const GREATEST_STEEPENING = 1.35;
/** For each refinement in turn. The last is repeated. */
const REFINING_EFFORTS: readonly Effort[] = [
  { passes: 5, jitter: JITTER_CELLS, reach: 6 },
  { passes: 4, jitter: JITTER_CELLS, reach: 3 },
  { passes: 3, jitter: JITTER_CELLS, reach: 2 },
];

/** Changes `rise`, and gives the law that it then obeys. */
function fitSummit(mountains: Mountains, rise: Field, summit: number): StreamPowerLaw {
  let { law } = mountains;
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const steepening = clamp(summit / greatestOf(mountains.drainage.grid, rise), 0.01, GREATEST_STEEPENING);
    law = { ...law, erodibility: law.erodibility / steepening ** law.n };
    if (steepening < 1) scale(rise, steepening);
    settleMountains({ ...mountains, law }, rise, FITTING_EFFORT);
  }
  return law;
}

function firstRange(mountains: Mountains, summit: number | undefined): SteadyRange {
  const { grid } = mountains.drainage;
  const rise = grownFromNoise(mountains);
  settleRivers(mountains, rise, [0, 0]);
  settleMountains(mountains, rise, FIRST_EFFORT);
  const law = summit === undefined ? mountains.law : fitSummit(mountains, rise, summit);
  return { grid, rise, law, depth: 0 };
}

function refinedRange(mountains: Mountains, coarser: SteadyRange): SteadyRange {
  const rise = refinedFrom(coarser, mountains, WARP_CELLS);
  settleMountains(mountains, rise, REFINING_EFFORTS[Math.min(coarser.depth, REFINING_EFFORTS.length - 1)]);
  return { grid: mountains.drainage.grid, rise, law: coarser.law, depth: coarser.depth + 1 };
}

/** How far a range stands above `ground`. It is zero wherever there is no uplift. */
export function steadyRange(
  grid: Grid,
  footprint: Footprint,
  ground: Field,
  { law, steepest, summit, key }: RangeSettings,
  coarser?: SteadyRange,
): SteadyRange {
  return inWorkspace(() => {
    const uplift = resident(footprint.uplift);
    const mountains: Mountains = {
      drainage: new Drainage(grid, uplift),
      uplift,
      law: coarser?.law ?? law,
      key: key + 16 * grid.columns,
      base: resident(ground),
      steepest,
      hillslopeLength: HILLSLOPE_LENGTH * footprint.halfWidth,
      rockKey: key,
    };
    const range = coarser ? refinedRange(mountains, coarser) : firstRange(mountains, summit);
    return { ...range, rise: keep(range.rise) };
  });
}
