import type { Field, Grid } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';

/** The ground that is being eroded, at the reference scale. Each process changes it in place. */
export interface Land {
  readonly grid: Grid;
  /** The top of the ground, sediment included. */
  readonly height: Field;
  readonly sediment: Field;
}

/** Metres of sediment that hide the bedrock completely. */
const BURIAL_DEPTH = 4;

/** 1 on bare bedrock, falling to 0 under sediment. */
export const exposureUnder = (sediment: number): number => clamp(1 - sediment / BURIAL_DEPTH);
