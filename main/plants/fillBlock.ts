// Fills one block of the map's cells with a forest's plants.
import { plantReach } from '../../shared/landscape/plantReach';
import { shapeFor } from '../../shared/landscape/plantModel';
import { slopeAt, type Ground } from '../../shared/landscape/sampling';
import { random } from '../../shared/math/random';
import { SLOPE_BINS } from '../../shared/brushes/patch';
import { centreOfCell, type Candidate, type CopiedCell, type Copier } from '../solvers/plants/candidates';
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
  readonly copier: Copier;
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

interface GrownCell {
  readonly growth: Growth;
  readonly copied: CopiedCell;
}

const isBeside = (plant: Candidate, others: readonly Candidate[]): boolean =>
  others.some(({ x, y }) => (x - plant.x) ** 2 + (y - plant.y) ** 2 < LEAST_GAP ** 2);

export class BlockFiller {
  private readonly rows: number[] = [];
  /** The block's cells and those around it, each worked out once. Null where they need not be compared. */
  private readonly cells: (GrownCell | null | undefined)[] | null;

  constructor(
    private readonly filling: Filling,
    private readonly block: CellBlock,
    private readonly growthAt: Growths,
  ) {
    const count = (block.east - block.west + 2) * (block.north - block.south + 2);
    const isCrowded = filling.withTall && filling.cellShare >= LEAST_CROWDED_SHARE;
    // oxlint-disable-next-line unicorn/no-new-array -- Array.from is many times slower
    this.cells = isCrowded ? new Array<undefined>(count).fill(undefined) : null;
  }

  fill(): Float32Array {
    const { share, cellShare, leastReach, grower } = this.filling;
    forEachKeptCell(this.block, share, grower.forest.key + 5, (column, row) => {
      if (cellShare < share && plantReach(centreOfCell(column), centreOfCell(row), Infinity) < leastReach)
        return;
      const home = this.cellAt(column, row);
      if (!home) return;
      this.plantCohort(home.growth, home, column, row);
      if (home.growth.dead) this.plantCohort(home.growth.dead, home, column, row);
    });
    return new Float32Array(this.rows);
  }

  private grow(column: number, row: number): GrownCell | null {
    const growth = this.growthAt(centreOfCell(column), centreOfCell(row));
    return growth && { growth, copied: this.filling.copier.copy(growth, column, row) };
  }

  private cellAt(column: number, row: number): GrownCell | null {
    const { block, cells } = this;
    if (!cells) return this.grow(column, row);
    const i = (row - block.south + 1) * (block.east - block.west + 2) + column - block.west + 1;
    const known = cells[i];
    return known === undefined ? (cells[i] = this.grow(column, row)) : known;
  }

  private hasRoom(plant: Candidate, home: CopiedCell, column: number, row: number): boolean {
    if (!this.cells) return true;
    for (let north = -1; north <= 1; north++) {
      for (let east = -1; east <= 1; east++) {
        const neighbour = this.cellAt(column + east, row + north);
        if (neighbour && this.filling.copier.isCrowdedOut(plant, home, neighbour.copied)) return false;
      }
    }
    return true;
  }

  /** The living of a cell, or its dead. */
  private plantCohort(cohort: Cohort, { growth, copied }: GrownCell, column: number, row: number): void {
    const isLiving = cohort === growth;
    let standing: readonly Candidate[] = [];
    for (let copy = 0; copy < cohort.keep; copy++) {
      const { tall, low } =
        copy > 0 || !isLiving ? this.filling.copier.copy(cohort, column, row, copy) : copied;
      const keep = cohort.keep - copy;
      for (const plant of tall) {
        if (random(plant.identity, 0, 0) >= keep || (copy > 0 && isBeside(plant, standing))) continue;
        if (isLiving ? copy > 0 || this.hasRoom(plant, copied, column, row) : plant.height >= LEAST_SNAG)
          this.plant(plant, cohort, growth, true);
      }
      standing = copy > 0 ? [...standing, ...tall] : tall;
      if (isLiving)
        for (const plant of low)
          if (random(plant.identity, 0, 0) < keep) this.plant(plant, cohort, growth, false);
    }
  }

  private plant(plant: Candidate, cohort: Cohort, growth: Growth, isTall: boolean): void {
    const { grower, heroes, ground, isFree, leastReach } = this.filling;
    const { x, y, identity } = plant;
    const isDead = cohort !== growth;
    const stature = (isDead ? SNAG_STATURE : 1) * (1 + HEIGHT_VARIATION * (2 * random(identity, 1, 0) - 1));
    const height = plant.height * stature;
    if (leastReach > 0 && plantReach(x, y, height) < leastReach) return;
    const slope = slopeAt(ground, x, y);
    if (slope > grower.forest.steepestSlope && !growth.anyway) return;
    const { source } = cohort;
    if (
      isSampled(source) &&
      random(identity, 4, 0) >= source.chances[plant.index * SLOPE_BINS + slopeBinOf(slope)]
    )
      return;
    if (!isFree(x, y) || heroes.clearing(x, y, isTall)) return;
    const species = isDead ? grower.snag : plant.species;
    const variant = shapeFor(plant.age, random(identity, 3, 0));
    this.rows.push(x, y, height, 2 * Math.PI * random(identity, 2, 0), species, variant);
  }
}
