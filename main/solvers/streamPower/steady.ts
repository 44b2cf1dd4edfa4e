// The steady state of the stream power law, coarse to fine (after Tzathas and others 2024). On a given network it is
// known outright: each sample stands L·(u / k·A^m)^(1/n) above its receiver. The network follows from the heights in
// turn, so the two are found in alternation. Steady states are many, and the start decides which one is reached.
import { sampleCount, type Field, type Grid } from '../../../shared/landscape/grid';
import { random } from '../../../shared/math/random';
import { resample, riverDrops, roughen, sumDrops } from '../../kernels/built/streamPowerSteady';
import { floats, inWorkspace } from '../../kernels/workspace';
import { foursIn } from '../fields/arithmetic';
import type { Drainage } from './drainage';
import { steadySlope, type StreamPowerLaw } from './law';
import { stepper } from './step';

/** Ground that rises. Outlets stay at zero. */
export interface Rising {
  readonly drainage: Drainage;
  readonly uplift: Field;
  readonly law: StreamPowerLaw;
  readonly key: number;
}

/** Heights above the outlets. */
export interface Relief {
  readonly grid: Grid;
  readonly rise: Field;
}

const GROWTH_STEPS = 12;
/** A step lifts the ground by this many times the steady drop from a sample that drains only itself. */
const DROPS_PER_STEP = 1;
const NOISE_IN_DROPS = 0.5;

/** A start for the coarsest grid: rivers grow inward through noise, and compete for ground, as time passes. */
export function grownFromNoise({ drainage, uplift, law, key }: Rising): Field {
  const { columns, cell } = drainage.grid;
  const drop = cell * steadySlope(law, cell * cell);
  const rise = floats(uplift.length);
  for (let i = 0; i < rise.length; i++)
    if (!drainage.isOutlet(i))
      rise[i] = NOISE_IN_DROPS * drop * uplift[i] * random(i % columns, Math.floor(i / columns), key);
  inWorkspace(() => {
    const step = stepper(drainage, rise, uplift, law);
    for (let count = 0; count < GROWTH_STEPS; count++) step((DROPS_PER_STEP * drop) / law.upliftRate);
  });
  return rise;
}

/** A start for a finer grid. `warp`, in coarse cells, bends valleys that would otherwise follow the coarse grid. */
export function refinedFrom(coarser: Relief, { drainage, key }: Rising, warp: number): Field {
  const { columns, rows, cell } = drainage.grid;
  const fine = floats(sampleCount(drainage.grid));
  const { columns: coarseColumns, rows: coarseRows } = coarser.grid;
  const ratio = cell / coarser.grid.cell;
  resample(rows, { coarse: coarser.rise, coarseColumns, coarseRows, fine, columns, ratio, warp, key });
  return fine;
}

/** Writes `rise` into `rough` with white noise, of `cells` times the rise across a cell. Routing over that breaks up combs. */
export function jitter({ columns, rows }: Grid, rise: Field, rough: Field, cells: number, key: number): void {
  roughen(rows, { rise, rough, columns, rows, cells, key });
}

/** Writes each sample's steady drop to its receiver, on the network as it is routed. */
export function findDrops({ drainage, uplift, law }: Rising, drop: Field): void {
  const { direction, tally, grid } = drainage;
  const { m, n } = law;
  const dropOfOneCell = grid.cell * steadySlope(law, grid.cell ** 2);
  riverDrops(foursIn(drop), { drop, uplift, direction, tally, dropOfOneCell, m, n });
}

/** Brings `rise` towards the steady state of rivers alone: one pass for each amount of jitter. */
export function settleRivers(rising: Rising, rise: Field, jitters: readonly number[]): void {
  const { drainage, key } = rising;
  inWorkspace(() => {
    const rough = floats(rise.length);
    for (const [pass, cells] of jitters.entries()) {
      if (cells > 0) jitter(drainage.grid, rise, rough, cells, key + pass);
      drainage.route(cells > 0 ? rough : rise);
      findDrops(rising, rise);
      drainage.upstream(sumDrops, { drop: rise });
    }
  });
}
