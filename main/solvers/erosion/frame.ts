// Every world is eroded at one reference scale, at which the largest valleys are 2.4 km wide and slopes are those of
// mountains. So one schedule serves a gully and a range alike. The frame is fixed on the coarsest rung.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { slopesOf } from '../fields/relief';
import { summaryOf } from './arithmetic';
import { realismOf } from './realism';

export interface Frame {
  /** The true height of the reference zero, and the true metres of height in each reference metre. */
  readonly datum: number;
  readonly scale: number;
  /** How many times steeper the reference ground is. */
  readonly exaggeration: number;
  /** The level whose cells suit the largest valleys. It need not be whole. */
  readonly firstLevel: number;
  /** 0 for a sketch, and 1 for ground that has valleys of its own already, such as a survey. */
  readonly realism: number;
}

/** The cell that suits the largest valleys, which are ten of them wide. */
export const REFERENCE_CELL = 240;
const CELLS_PER_VALLEY = 10;
/** Left to itself, a wide world gets more valleys rather than ones wider than this, up to twice as many across. */
const WIDEST_USUAL_VALLEY = 4000;
const FIRST_LEVELS = [-1.5, 7] as const;
const REFERENCE_SLOPE = 0.42;
const GREATEST_EXAGGERATION = 8;
/** The exaggeration moves in steps, so that an edit in one valley seldom changes the rest. */
const STEPS_PER_DOUBLING = 3;
const DATUM_STEP = 1000;

function firstLevelFor({ cell }: Grid, featureSize: number | null): number {
  const widest = CELLS_PER_VALLEY * cell;
  if (featureSize === null) return widest > WIDEST_USUAL_VALLEY * Math.SQRT2 ? 1 : 0;
  return clamp(Math.log2(widest / featureSize), ...FIRST_LEVELS);
}

function exaggerationFor(grid: Grid, ground: Field): number {
  const { mean, rms } = summaryOf(grid, slopesOf(grid, ground));
  // Each slope is weighted by itself, so plains do not count.
  const wanted = mean > 0 ? (REFERENCE_SLOPE * mean) / rms ** 2 : Infinity;
  const steps = Math.round(STEPS_PER_DOUBLING * Math.log2(wanted));
  return Math.min(GREATEST_EXAGGERATION, 2 ** (steps / STEPS_PER_DOUBLING));
}

export function frameFor(grid: Grid, ground: Field, featureSize: number | null): Frame {
  const firstLevel = firstLevelFor(grid, featureSize);
  const exaggeration = exaggerationFor(grid, ground);
  const scale = grid.cell / (REFERENCE_CELL * 2 ** firstLevel) / exaggeration;
  const step = DATUM_STEP * scale;
  const datum = step * Math.floor(summaryOf(grid, ground).least / step);
  return { datum, scale, exaggeration, firstLevel, realism: realismOf(grid, ground) };
}

export const referenceHeight = ({ datum, scale }: Frame, height: number): number => (height - datum) / scale;
