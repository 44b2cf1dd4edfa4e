// Fills one block of the map's cells with a forest's plants.
import { PLANT, PLANT_STRIDE } from '../../shared/landscape/forest';
import { plantReach } from '../../shared/landscape/plantReach';
import { shapeFor } from '../../shared/landscape/plantModel';
import { slopeAt, type Ground } from '../../shared/landscape/sampling';
import { doubled } from '../../shared/math/joined';
import { random } from '../../shared/math/random';
import { SLOPE_BINS } from '../../shared/brushes/patch';
import { CANDIDATE, CANDIDATE_STRIDE, centreOfCell, type Candidates } from '../solvers/plants/candidates';
import type { Footing } from '../solvers/plants/footing';
import { isSampled, type Cohort, type Grower, type Growth, type Growths } from '../solvers/plants/growth';
import type { Heroes } from '../solvers/plants/heroes';
import { slopeBinOf } from '../solvers/plants/patches/bins';
import { forEachKeptCell, type CellBlock } from '../solvers/plants/thinning';

/** In a thinner forest a plant's rivals are mostly gone, so it is not worth looking for them. */
const LEAST_CROWDED_SHARE = 0.5;
/** Each plant is up to this share taller or shorter than the one it copies. */
export const HEIGHT_VARIATION = 0.06;
/** A fire leaves nothing of a tree shorter than this, in metres, and takes the top off the others. */
export const LEAST_SNAG = 5;
const SNAG_STATURE = 0.8;
/** A tree that is added to a stand keeps this many metres from the others of its cell. */
const LEAST_GAP = 1.2;

export interface Filling {
  readonly grower: Grower;
  readonly candidates: Candidates;
  readonly heroes: Heroes;
  readonly ground: Ground;
  /** Whether a place is clear of water and roads. */
  readonly isFree: Footing;
  readonly share: number;
  readonly leastReach: number;
  /** The share of the cells that either thinning leaves to be looked at. */
  readonly cellShare: number;
  /** Whether any tall plants are wanted. */
  readonly withTall: boolean;
}

/** The plants of the block in hand. One array serves a thread. */
let planted = new Float64Array(4096 * PLANT_STRIDE);

/**
 * Where rivals matter, every cell of the block and those around it is grown first, in rows. Otherwise each is grown
 * as it is needed, in the one slot.
 */
export class BlockFiller {
  private readonly isCrowded: boolean;
  private readonly slotsAcross: number;
  /** For each slot: what grows there, its origin, and where its candidates start. The next slot's end them. */
  private readonly growths: (Growth | null)[] = [];
  private readonly origins: Int32Array;
  private readonly starts: Int32Array;
  /** The height of each slot's tallest, since only a taller plant is a rival. */
  private readonly tallest: Float64Array;
  /** The steps from a slot to its neighbours, and room for those that may hold rivals. */
  private readonly around: Int32Array;
  private readonly rivals = new Int32Array(8);
  private end = 0;

  constructor(
    private readonly filling: Filling,
    private readonly block: CellBlock,
    private readonly growthAt: Growths,
  ) {
    this.isCrowded = filling.withTall && filling.cellShare >= LEAST_CROWDED_SHARE;
    const across = (this.slotsAcross = block.east - block.west + 2);
    this.around = Int32Array.of(-across - 1, -across, 1 - across, -1, 1, across - 1, across, across + 1);
    const slots = this.isCrowded ? this.slotsAcross * (block.north - block.south + 2) : 1;
    this.origins = new Int32Array(slots);
    this.tallest = new Float64Array(slots);
    this.starts = new Int32Array(slots + 1);
  }

  fill(): Float32Array {
    const { block, isCrowded } = this;
    const { share, cellShare, leastReach, grower } = this.filling;
    if (isCrowded) this.growAll();
    forEachKeptCell(block, share, grower.forest.key + 5, (column, row) => {
      if (cellShare < share && plantReach(centreOfCell(column), centreOfCell(row), Infinity) < leastReach)
        return;
      if (!isCrowded) this.grow(0, column, row);
      const slot = isCrowded ? (row - block.south + 1) * this.slotsAcross + column - block.west + 1 : 0;
      const growth = this.growths[slot];
      if (!growth) return;
      this.plantLiving(growth, slot);
      if (growth.keep > 1) this.plantCopies(growth, growth, slot, column, row);
      if (growth.dead) this.plantCopies(growth.dead, growth, slot, column, row);
    });
    return new Float32Array(planted.subarray(0, this.end));
  }

  private growAll(): void {
    const { west, east, south, north } = this.block;
    for (let row = south - 1, slot = 0; row <= north; row++)
      for (let column = west - 1; column <= east; column++) this.grow(slot++, column, row);
  }

  private grow(slot: number, column: number, row: number): void {
    const { candidates } = this.filling;
    const growth = this.growthAt(centreOfCell(column), centreOfCell(row));
    candidates.end = this.starts[slot];
    this.growths[slot] = growth;
    if (growth) this.origins[slot] = candidates.copy(growth, column, row, 0);
    this.starts[slot + 1] = candidates.end;
    this.tallest[slot] = candidates.tallestFrom(this.starts[slot]);
  }

  private hasRoom(plant: number, home: number): boolean {
    const { origins, starts, tallest, around, rivals } = this;
    const height = this.filling.candidates.rows[plant + CANDIDATE.height];
    // Listed without a branch, which no processor could predict. Plants of one origin have already competed.
    let count = 0;
    for (let side = 0; side < around.length; side++) {
      const slot = (rivals[count] = home + around[side]);
      count += +(tallest[slot] > height) & +(origins[slot] !== origins[home]);
    }
    for (let i = 0; i < count; i++)
      if (this.filling.candidates.isCrowdedOut(plant, starts[rivals[i]], starts[rivals[i] + 1])) return false;
    return true;
  }

  private isKept(plant: number, chance: number): boolean {
    return chance >= 1 || random(this.filling.candidates.rows[plant + CANDIDATE.identity], 0, 0) < chance;
  }

  private plantLiving(growth: Growth, slot: number): void {
    for (let plant = this.starts[slot]; plant < this.starts[slot + 1]; plant += CANDIDATE_STRIDE) {
      if (!this.isKept(plant, growth.keep)) continue;
      if (!this.isCrowded || !this.filling.candidates.isTall(plant) || this.hasRoom(plant, slot))
        this.plant(plant, growth, growth);
    }
  }

  /** The further copies of a dense stand, or all those of the dead. */
  private plantCopies(cohort: Cohort, growth: Growth, slot: number, column: number, row: number): void {
    const { candidates } = this.filling;
    const isLiving = cohort === growth;
    const first = candidates.end;
    for (let copy = isLiving ? 1 : 0; copy < cohort.keep; copy++) {
      const start = candidates.end;
      candidates.copy(cohort, column, row, copy);
      for (let plant = start; plant < candidates.end; plant += CANDIDATE_STRIDE) {
        if (!this.isKept(plant, cohort.keep - copy)) continue;
        const isTall = candidates.isTall(plant);
        if (!isLiving && (!isTall || candidates.rows[plant + CANDIDATE.height] < LEAST_SNAG)) continue;
        const isBeside =
          isTall &&
          (candidates.isBeside(plant, first, start, LEAST_GAP) ||
            (isLiving && candidates.isBeside(plant, this.starts[slot], this.starts[slot + 1], LEAST_GAP)));
        if (!isBeside) this.plant(plant, cohort, growth);
      }
    }
    candidates.end = first;
  }

  private plant(plant: number, cohort: Cohort, growth: Growth): void {
    const { grower, candidates, heroes, ground, isFree, leastReach } = this.filling;
    const { rows } = candidates;
    const x = rows[plant + CANDIDATE.x];
    const y = rows[plant + CANDIDATE.y];
    const identity = rows[plant + CANDIDATE.identity];
    const isDead = cohort !== growth;
    const stature = (isDead ? SNAG_STATURE : 1) * (1 + HEIGHT_VARIATION * (2 * random(identity, 1, 0) - 1));
    const height = rows[plant + CANDIDATE.height] * stature;
    if (leastReach > 0 && plantReach(x, y, height) < leastReach) return;
    const slope = slopeAt(ground, x, y);
    if (slope > grower.forest.steepestSlope && !growth.anyway) return;
    const { source } = cohort;
    if (
      isSampled(source) &&
      random(identity, 4, 0) >= source.chances[rows[plant + CANDIDATE.index] * SLOPE_BINS + slopeBinOf(slope)]
    )
      return;
    if (!isFree(x, y) || heroes.clearing(x, y, candidates.isTall(plant))) return;

    const at = this.end;
    this.end += PLANT_STRIDE;
    if (at === planted.length) planted = doubled(planted);
    planted[at + PLANT.x] = x;
    planted[at + PLANT.y] = y;
    planted[at + PLANT.height] = height;
    planted[at + PLANT.rotation] = 2 * Math.PI * random(identity, 2, 0);
    planted[at + PLANT.species] = isDead ? grower.snag : rows[plant + CANDIDATE.species];
    planted[at + PLANT.variant] = shapeFor(rows[plant + CANDIDATE.age], random(identity, 3, 0));
  }
}
