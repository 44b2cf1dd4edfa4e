// Implicit steps of the stream power law (Braun and Willett 2013). They are stable at any length, but long ones blur
// knickpoints. Rivers cut down to the surface of a lake, whose bed does not erode. Nothing is deposited.
import type { Field } from '../../../shared/landscape/grid';
import { inciseLinear, inciseNonlinear, lift } from '../../kernels/built/streamPowerStep';
import { floats } from '../../kernels/workspace';
import { foursIn } from '../fields/arithmetic';
import type { Drainage } from './drainage';
import type { StreamPowerLaw } from './law';

/** Gives what advances `height` in place by some years. Outlets keep their heights. It lives in the workspace. */
export function stepper(
  drainage: Drainage,
  height: Field,
  uplift: Field,
  law: StreamPowerLaw,
): (years: number) => void {
  const { direction, tally, grid } = drainage;
  const { m, n } = law;
  const level = floats(height.length);
  return (years) => {
    drainage.route(height);
    const rise = law.upliftRate * years;
    const pullOfOneCell = law.erodibility * years * grid.cell ** (2 * m - n);
    lift(foursIn(height), { height, level, uplift, direction, tally, rise, pullOfOneCell, m, n });
    if (n === 1) drainage.upstream(inciseLinear, { height, level });
    else drainage.upstream(inciseNonlinear, { height, level, n });
  };
}
