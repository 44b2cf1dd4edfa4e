// One tile's plants, ordered once so that no frame has to look through them.
import { HERO_MARK, PLANT, PLANT_STRIDE } from '../../../shared/landscape/forest';
import type { Bounds } from '../../../shared/landscape/grid';
import { SHAPES_PER_SPECIES } from '../../../shared/landscape/plantModel';
import { plantReach } from '../../../shared/landscape/plantReach';
import { clamp } from '../../../shared/math/scalar';
import type { Species } from '../../../shared/species/species';
import { bulkOf, type Cast } from './cast';
import { copyRow, MODEL_COLUMN, REACH_COLUMN } from './instances';

const LEAST_REACH = 32;
const HERO_REACH = 1e6;
const BANDS_PER_DOUBLING = 16;
const BANDS = 10 * BANDS_PER_DOUBLING;
/** A log is seen from as far as something this many times its height. */
const LOG_SPAN = 4;

/** A plant is a mesh within the share of the range that its height, times its bulk, is of the second of these. */
export const MESH_STATURES = [4, 25] as const;
/** Each block keeps its plants in tiers, with at most these shares, so that a far block's herbs are passed over. */
export const TIERS = [1, 0.45, 0.2];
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
  /** For each row, the share of the meshes' range within which it is one. */
  readonly meshShares: Float32Array;
  /** Those of the cast that it holds any of. */
  readonly slots = new Set<number>();
  readonly blocksAcross: number;
  private readonly bandStarts: Uint32Array;
  private byBlock: Grouping | null = null;

  /** Takes the engine's rows, which count in some species, and overwrites them. */
  constructor(
    readonly bounds: Bounds,
    plants: Float32Array,
    species: readonly Species[],
    cast: Cast,
  ) {
    const slots = species.map(({ id }) => cast.findIndex((one) => one?.id === id));
    const bulks = species.map(bulkOf);
    const shares = new Float32Array(plants.length / PLANT_STRIDE);
    for (let row = 0, at = 0; row < shares.length; row++, at += PLANT_STRIDE) {
      const [kind, variant, height] = [
        plants[at + PLANT.species],
        plants[at + PLANT.variant],
        plants[at + PLANT.height],
      ];
      const span = species[kind].role === 'log' ? LOG_SPAN * height : height;
      this.slots.add(slots[kind]);
      shares[row] = clamp(bulks[kind] * height, MESH_STATURES[0], MESH_STATURES[1]) / MESH_STATURES[1];
      plants[at + MODEL_COLUMN] = slots[kind] * SHAPES_PER_SPECIES + Math.floor(variant);
      plants[at + REACH_COLUMN] =
        variant % 1 === HERO_MARK ? HERO_REACH : plantReach(plants[at + PLANT.x], plants[at + PLANT.y], span);
    }
    const { order, starts } = groupRows(plants, BANDS, (at) => bandOf(plants[at + REACH_COLUMN]));
    this.rows = new Float32Array(plants.length);
    for (let row = 0; row < order.length; row++) copyRow(plants, order[row], this.rows, row);
    this.meshShares = shares.map((_, row) => shares[order[row]]);
    this.bandStarts = starts;
    this.blocksAcross = (bounds.east - bounds.west) / BLOCK_METRES;
  }

  /** By square block, counting east and then north, and within that by tier. Only tiles near the camera are asked. */
  get blocks(): Grouping {
    return (this.byBlock ??= this.groupByBlock());
  }

  /** How many rows to draw in order to have every plant that reaches a distance. */
  countReaching(distance: number): number {
    return this.bandStarts[bandOf(distance) + 1];
  }

  private groupByBlock(): Grouping {
    const { rows, meshShares, bounds, blocksAcross } = this;
    const blockAt = (metres: number): number => clamp(Math.floor(metres / BLOCK_METRES), 0, blocksAcross - 1);
    return groupRows(rows, blocksAcross ** 2 * TIERS.length, (at) => {
      const block =
        blockAt(rows[at + PLANT.y] - bounds.south) * blocksAcross + blockAt(rows[at + PLANT.x] - bounds.west);
      return block * TIERS.length + TIERS.findLastIndex((most) => meshShares[at / PLANT_STRIDE] <= most);
    });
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
