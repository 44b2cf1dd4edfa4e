// Copies plants from the plots onto the map. Each patch of a Voronoi pattern shifts, mirrors and turns the plot in
// its own way, so that the plot's period does not show. Plants that meet across a seam never competed, so the
// smaller of a crowded pair is dropped. It is compared with all candidates, kept or not, so order does not matter.
import type { Forest } from '../../../shared/landscape/forest';
import { hash } from '../../../shared/math/random';
import { isSampled, type Cohort, type Source } from './growth';
import { CELL_METRES, PLOT_CELLS, RECORD, RECORD_STRIDE } from './plots';
import { Regions } from './regions';
import { isTall } from './storeys';
import { doubled } from '../../../shared/math/joined';

/** Seams blur the spacing of plants, which is the point of a sampled patch, so it has fewer. */
const PATCH_METRES = { simulated: 28, sampled: 56 };
/** Two plants crowd each other within this share of the sum of their crowns' radii. */
const CROWDING = 0.4;
/** A plant this many times as tall as another is a canopy over it, not a rival. */
const OVERSTOREY_RATIO = 2;
/** Keeps the random numbers of one copy of a plot clear of the next's. */
const KEYS_PER_COPY = 1 << 17;

/**
 * A candidate is a row of numbers, since millions are made. Its age is as `shapeFor` takes it, its index is its row in
 * the plot, and its identity is random bits that are its alone.
 */
export const CANDIDATE = { x: 0, y: 1, height: 2, species: 3, age: 4, index: 5, identity: 6 } as const;
export const CANDIDATE_STRIDE = 7;
const FIRST_ROOM = 4096 * CANDIDATE_STRIDE;

export const centreOfCell = (index: number): number => (index + 0.5) * CELL_METRES;

/** Candidates are named by where their rows start. */
export class Candidates {
  rows = new Float64Array(FIRST_ROOM);
  /** Where the next will start. Lowering it forgets the latest. */
  end = 0;
  private readonly tall: Uint8Array;
  private readonly crowns: Float64Array;
  private readonly numbers = new Map<Source, number>();
  private readonly latest = { source: null as Source | null, number: 0 };
  private readonly patches = new Regions();

  /** Plants that are shorter than the least height of their species are passed over. */
  constructor(
    private readonly forest: Forest,
    private readonly leastHeights: Float64Array,
  ) {
    this.tall = Uint8Array.from(forest.species, (species) => Number(isTall(species)));
    this.crowns = Float64Array.from(forest.species, ({ traits }) => traits.crown);
  }

  /**
   * Adds a cell's plants, and gives their origin: bits that name one patch of one plot. A dense stand takes several
   * copies, which count from 0.
   */
  copy({ source, stature }: Cohort, column: number, row: number, copy: number): number {
    const { plants, starts } = source;
    const key = this.forest.key + copy * KEYS_PER_COPY;
    const centreX = centreOfCell(column);
    const centreY = centreOfCell(row);
    const metres = isSampled(source) ? PATCH_METRES.sampled : PATCH_METRES.simulated;
    const patch = this.patches.at(centreX, centreY, metres, key + 4);
    const signX = patch & 1 ? -1 : 1;
    const signY = patch & 2 ? -1 : 1;
    const swapped = (patch & 4) !== 0;
    const first = (signX * column + (patch >> 8)) & (PLOT_CELLS - 1);
    const second = (signY * row + (patch >> 16)) & (PLOT_CELLS - 1);
    const cell = swapped ? first * PLOT_CELLS + second : second * PLOT_CELLS + first;

    for (let index = starts[cell]; index < starts[cell + 1]; index++) {
      const from = index * RECORD_STRIDE;
      const species = plants[from + RECORD.species] | 0;
      const height = stature * plants[from + RECORD.height];
      if (height < this.leastHeights[species]) continue;
      const acrossX = plants[from + (swapped ? RECORD.y : RECORD.x)] - 0.5;
      const acrossY = plants[from + (swapped ? RECORD.x : RECORD.y)] - 0.5;
      const to = this.add();
      const { rows } = this;
      // Rounded as they will be stored, so that the place that is tested is the place that is drawn.
      rows[to + CANDIDATE.x] = Math.fround(centreX + signX * acrossX * CELL_METRES);
      rows[to + CANDIDATE.y] = Math.fround(centreY + signY * acrossY * CELL_METRES);
      rows[to + CANDIDATE.height] = height;
      rows[to + CANDIDATE.species] = species;
      rows[to + CANDIDATE.age] = stature * plants[from + RECORD.age];
      rows[to + CANDIDATE.index] = index;
      rows[to + CANDIDATE.identity] = hash(column, row, key + 100 + index);
    }
    return patch ^ this.numberOf(source);
  }

  /** Low plants need no room. */
  isTall(plant: number): boolean {
    return this.tall[this.rows[plant + CANDIDATE.species] | 0] === 1;
  }

  tallestFrom(start: number): number {
    let tallest = 0;
    for (let plant = start; plant < this.end; plant += CANDIDATE_STRIDE)
      if (this.rows[plant + CANDIDATE.height] > tallest) tallest = this.rows[plant + CANDIDATE.height];
    return tallest;
  }

  /** Whether a plant gives way to any of a run of others. */
  isCrowdedOut(plant: number, start: number, end: number): boolean {
    const { rows } = this;
    const own = rows[plant + CANDIDATE.height];
    for (let rival = start; rival < end; rival += CANDIDATE_STRIDE) {
      const height = rows[rival + CANDIDATE.height];
      if (height <= own || height > OVERSTOREY_RATIO * own || !this.isTall(rival)) continue;
      const reach = Math.min(CELL_METRES, CROWDING * (this.crownOf(plant) + this.crownOf(rival)));
      if (this.areWithin(plant, rival, reach)) return true;
    }
    return false;
  }

  /** Whether a plant is within some metres of any tall one of a run. */
  isBeside(plant: number, start: number, end: number, metres: number): boolean {
    for (let other = start; other < end; other += CANDIDATE_STRIDE)
      if (this.isTall(other) && this.areWithin(plant, other, metres)) return true;
    return false;
  }

  private numberOf(source: Source): number {
    if (source !== this.latest.source) {
      if (!this.numbers.has(source)) this.numbers.set(source, this.numbers.size);
      this.latest.source = source;
      this.latest.number = this.numbers.get(source)!;
    }
    return this.latest.number;
  }

  private areWithin(a: number, b: number, metres: number): boolean {
    const dx = this.rows[a + CANDIDATE.x] - this.rows[b + CANDIDATE.x];
    const dy = this.rows[a + CANDIDATE.y] - this.rows[b + CANDIDATE.y];
    return dx * dx + dy * dy < metres * metres;
  }

  private crownOf(plant: number): number {
    return this.crowns[this.rows[plant + CANDIDATE.species] | 0] * this.rows[plant + CANDIDATE.height];
  }

  private add(): number {
    if (this.end === this.rows.length) this.rows = doubled(this.rows);
    return (this.end += CANDIDATE_STRIDE) - CANDIDATE_STRIDE;
  }
}
