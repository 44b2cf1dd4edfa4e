// From a steady range to the ground that is shown: its form at an age, and the alluvium round its foot.
//
// From a level start under even uplift, and for n ≥ 1, ground stands at min(steady state, u·t): a plateau, which rivers
// have cut down wherever their knickpoints have passed. Uneven uplift and n < 1 get the same rule, as an approximation.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { bury, capAtPlateau } from '../../kernels/built/streamPowerFinish';
import { copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { foursIn } from '../fields/arithmetic';
import { blurInPlace } from '../fields/blur';
import type { Footprint } from './footprint';

/** Alluvium reaches this share of the mean height within this share of the range's half width. */
const APRON_HEIGHT = 0.75;
const APRON_REACH = 0.16;

/**
 * The rise once uplift has come to `lifted` metres, in the workspace. The plateau is nearly level wherever uplift is
 * over half. Above `knee` of its height the ground is rounded; 1 leaves a sharp brink.
 */
export function riseAtAge(steady: Field, uplift: Field, lifted: number, knee: number): Field {
  const aged = floats(steady.length);
  capAtPlateau(foursIn(aged), { aged, steady, uplift, lifted, knee });
  return aged;
}

/** Gives the lower valleys floors, which open onto an apron among the foothills. */
export function layAlluvium(grid: Grid, rise: Field, { uplift, halfWidth }: Footprint): void {
  inWorkspace(() => {
    const mean = blurInPlace(grid, copyIn(rise), APRON_REACH * halfWidth);
    bury(foursIn(rise), { rise, mean, uplift, share: APRON_HEIGHT });
  });
}
