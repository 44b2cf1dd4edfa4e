import type { Field } from '../../../shared/landscape/grid';

export interface Strata {
  /** From 0, where the beds do not show, to 1, where they stand as cliffs and benches. */
  readonly contrast: number;
  /** Of one hard bed and one soft one together, on average, in metres. */
  readonly thickness: number;
  /** How far the beds fall for each metre east and south. */
  readonly dipEast: number;
  readonly dipSouth: number;
  /** The height of a bed above which all ground is planed off, at the grid's centre. */
  readonly caprock: number | null;
}

/** What the artist asks of the erosion. Lengths are true metres. */
export interface ErosionSettings {
  /** These three are multiples of what the schedule holds. */
  readonly maturity: number;
  readonly gullies: number;
  readonly sediment: number;
  /** The width of the largest valleys, or null to suit the world. */
  readonly featureSize: number | null;
  /** From 0 to 1. */
  readonly hardness: number;
  readonly glaciers: number;
  readonly lakeBasins: number;
  readonly strata: Strata;
  /** Points to where the rain comes from. Its length, up to 1, is how one-sided the rain is. */
  readonly rain: { readonly east: number; readonly south: number };
  readonly greatestChange: number | null;
  readonly seaLevel: number | null;
  readonly keepsFlats: boolean;
  readonly keepsHollows: boolean;
}

/** One rung's input. */
export interface Ground {
  readonly height: Field;
  /** From 0 to 1: how readily it erodes, and where hard rock is painted. Null is 1 and 0 everywhere. */
  readonly weight: Field | null;
  readonly hardRock: Field | null;
}
