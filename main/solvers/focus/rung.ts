import type { Field, Grid } from '../../../shared/landscape/grid';

/** One halving of a window's cells, while it is weathered. */
export interface FineRung {
  readonly grid: Grid;
  readonly height: Field;
  /** Rise over run, before this rung's own forms. */
  readonly slope: Field;
  /** The strength of every form: 0 where the ground is to be left alone. */
  readonly vigour: Field;
  /** Shares of the ground that are bare bedrock, and fallen rock. */
  readonly bedrock: Field;
  readonly talus: Field;
  readonly key: number;
}

/** A grid's first sample, counted in its cells from the world's centre. Randomness is keyed to that lattice. */
export const originOf = ({ west, north, cell }: Grid): [east: number, south: number] => [
  west / cell,
  -north / cell,
];
