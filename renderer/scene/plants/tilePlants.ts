// One tile's plants, ordered once so that no frame has to look through them.
import { PLANT, PLANT_STRIDE } from '../../../shared/landscape/forest';
import type { Bounds } from '../../../shared/landscape/grid';
import { SHAPES_PER_SPECIES } from '../../../shared/landscape/plantModel';
import { HEIGHTS_OF_REACH, plantReach, STATURES } from '../../../shared/landscape/plantReach';
import { clamp } from '../../../shared/math/scalar';
import { copyRow, MODEL_COLUMN, REACH_COLUMN } from './instances';

const LEAST_REACH = HEIGHTS_OF_REACH * STATURES[0];
const BANDS_PER_DOUBLING = 16;
const BANDS = 5 * BANDS_PER_DOUBLING;
export const BLOCK_METRES = 32;

/** Rows grouped by a key: those with key `k` are `order[starts[k]]` up to `order[starts[k + 1]]`. */
export interface Grouping {
  readonly order: Uint32Array;
  readonly starts: Uint32Array;
}

function groupRows(rows: Float32Array, groups: number, keyAt: (offset: number) => number): Grouping {
  const keys = new Uint32Array(rows.length / PLANT_STRIDE);
  const starts = new Uint32Array(groups + 1);
  for (let row = 0; row < keys.length; row++) starts[(keys[row] = keyAt(row * PLANT_STRIDE)) + 1]++;
  for (let key = 0; key < groups; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const order = new Uint32Array(keys.length);
  for (let row = 0; row < keys.length; row++) order[next[keys[row]]++] = row;
  return { order, starts };
}

/** Band 0 reaches farthest. */
const bandOf = (reach: number): number =>
  BANDS - 1 - clamp(Math.floor(BANDS_PER_DOUBLING * Math.log2(reach / LEAST_REACH)), 0, BANDS - 1);

export class TilePlants {
  /** Instances, from the longest reach to the shortest, so that any distance draws only the first so many. */
  readonly rows: Float32Array;
  readonly blocksAcross: number;
  private readonly bandStarts: Uint32Array;
  private byBlock: Grouping | null = null;

  /** Takes the engine's rows, and overwrites them. */
  constructor(
    readonly bounds: Bounds,
    plants: Float32Array,
  ) {
    for (let at = 0; at < plants.length; at += PLANT_STRIDE) {
      plants[at + MODEL_COLUMN] =
        plants[at + PLANT.species] * SHAPES_PER_SPECIES + plants[at + PLANT.variant];
      plants[at + REACH_COLUMN] = plantReach(
        plants[at + PLANT.x],
        plants[at + PLANT.y],
        plants[at + PLANT.height],
      );
    }
    const { order, starts } = groupRows(plants, BANDS, (at) => bandOf(plants[at + REACH_COLUMN]));
    this.rows = new Float32Array(plants.length);
    for (let row = 0; row < order.length; row++) copyRow(plants, order[row], this.rows, row);
    this.bandStarts = starts;
    this.blocksAcross = (bounds.east - bounds.west) / BLOCK_METRES;
  }

  /** By square block, counting east and then north. Only tiles near the camera are ever asked. */
  get blocks(): Grouping {
    const { rows, bounds, blocksAcross } = this;
    const blockAt = (metres: number): number => clamp(Math.floor(metres / BLOCK_METRES), 0, blocksAcross - 1);
    return (this.byBlock ??= groupRows(
      rows,
      blocksAcross ** 2,
      (at) =>
        blockAt(rows[at + PLANT.y] - bounds.south) * blocksAcross + blockAt(rows[at + PLANT.x] - bounds.west),
    ));
  }

  /** How many rows to draw in order to have every plant that reaches a distance. */
  countReaching(distance: number): number {
    return this.bandStarts[bandOf(distance) + 1];
  }
}

const FITTING_STEPS = 10;

/** The greatest detail, up to the one wanted, at which some tiles draw no more than so many cards between them. */
export function detailWithin(
  mostCards: number,
  wanted: number,
  tiles: readonly { readonly plants: TilePlants; readonly range: number }[],
): number {
  const fits = (detail: number): boolean =>
    tiles.reduce((sum, { plants, range }) => sum + plants.countReaching(range / detail), 0) <= mostCards;
  if (fits(wanted)) return wanted;
  let detail = wanted / 2 ** FITTING_STEPS;
  for (let step = 1; step <= FITTING_STEPS; step++) {
    if (fits(detail + wanted / 2 ** step)) detail += wanted / 2 ** step;
  }
  return detail;
}
