// What the parts of the water budget share. A basin is all that drains to one pit, and basin 0 drains to the outlets.
import type { Field, Grid } from '../../../shared/landscape/grid';
import type { Pass } from './passes';
import { SECONDS_PER_YEAR } from './runoff';

export interface Basins {
  readonly grid: Grid;
  readonly height: Field;
  /** The basin of each sample. */
  readonly labels: Int32Array;
  /** The lowest sample of each basin. */
  readonly pits: Int32Array;
  /** The passes that water may take between basins, from the lowest to the highest. */
  readonly passes: readonly Pass[];
}

export interface LakeRules {
  /** In square metres. */
  readonly smallestArea: number;
  readonly smallestDepth: number;
  /** The fewest samples clear of the shore. A narrower hollow may be only a gorge that the grid has dammed. */
  readonly fewestOpenSamples: number;
  /** From open water, in metres a year. */
  readonly evaporation: number;
}

export interface Lake {
  readonly basins: readonly number[];
  /** `DRY` for a pan, which takes in water but would hold too little to be a lake. */
  readonly level: number;
  /** In m³/s. */
  readonly evaporation: number;
  /** The sample by which it overflows, if it does. */
  readonly outlet: number | null;
}

export function isLakeSized({ cell }: Grid, rules: LakeRules, samples: number, depth: number): boolean {
  const isBroad = samples > rules.fewestOpenSamples && samples * cell ** 2 >= rules.smallestArea;
  return isBroad && depth >= rules.smallestDepth;
}

/** The m³/s that one sample of open water loses. */
export const lossPerSample = ({ cell }: Grid, rules: LakeRules): number =>
  (rules.evaporation * cell ** 2) / SECONDS_PER_YEAR;
