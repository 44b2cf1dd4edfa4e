// Rain beside a sea. Its water meets the sea as a level floor, where it slows and drops its silt, which then sinks
// to the true seabed.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { limitCuts } from '../../kernels/built/earthwork';
import { copyIn, floats, inWorkspace } from '../../kernels/workspace';
import { combine, raiseTo } from '../fields/arithmetic';
import { balance, earthworkOf, type Earthwork } from './earthwork';
import type { Washed } from './rain';

export const floodedTo = (ground: Field, seaLevel: number): Field => raiseTo(ground.slice(), seaLevel);

/** Makes a change to flooded ground on the true ground. Rounded banks reach past the shore, so cuts stop at the sea. */
export function changeByCoast(grid: Grid, ground: Field, seaLevel: number, washed: Washed): Earthwork {
  return inWorkspace(() => {
    const change = copyIn(washed.change);
    const sea = floats(ground.length).fill(seaLevel);
    limitCuts(grid.rows, { change, deepest: combine(sea, ground, -1, sea, 0), columns: grid.columns });
    balance(grid, change, washed.exported);
    return earthworkOf(ground, change);
  });
}
