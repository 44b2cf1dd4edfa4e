import type { Field, Grid } from '../../../shared/landscape/grid';

/** The ground that is being eroded, at the reference scale. Each process changes it in place. */
export interface Land {
  readonly grid: Grid;
  /** The top of the ground, sediment included. */
  readonly height: Field;
  readonly sediment: Field;
}
