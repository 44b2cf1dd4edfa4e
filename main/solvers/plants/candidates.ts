// Copies plants from the plots onto the map. Each patch of a Voronoi pattern shifts, mirrors and turns the plot in
// its own way, so that the plot's period does not show. Plants that meet across a seam never competed, so the
// smaller of a crowded pair is dropped. It is compared with all candidates, kept or not, so order does not matter.
import type { Forest } from '../../../shared/landscape/forest';
import { hash } from '../../../shared/math/random';
import { isSampled, type Cohort, type Source } from './growth';
import { CELL_METRES, PLOT_CELLS, RECORD, RECORD_STRIDE } from './plots';
import { regionAt } from './stands';
import { isTall } from './storeys';

/** Seams blur the spacing of plants, which is the point of a sampled patch, so it has fewer. */
const PATCH_METRES = { simulated: 28, sampled: 56 };
/** Two plants crowd each other within this share of the sum of their crowns' radii. */
const CROWDING = 0.4;
/** A plant this many times as tall as another is a canopy over it, not a rival. */
const OVERSTOREY_RATIO = 2;
/** Keeps the random numbers of one copy of a plot clear of the next's. */
const KEYS_PER_COPY = 1 << 17;

export interface Candidate {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly species: number;
  /** As `shapeFor` takes it. */
  readonly age: number;
  /** Its row in the plot. */
  readonly index: number;
  /** Random bits that are this plant's alone. */
  readonly identity: number;
}

/** The plants that one cell of the map takes from a plot. Low ones are apart, since they need no room. */
export interface CopiedCell {
  readonly source: Source;
  readonly patch: number;
  readonly tall: readonly Candidate[];
  readonly low: readonly Candidate[];
}

export const centreOfCell = (index: number): number => (index + 0.5) * CELL_METRES;

const NONE: readonly Candidate[] = [];

export class Copier {
  private readonly tall: readonly boolean[];
  private readonly crowns: readonly number[];

  /** Plants that are shorter than the least height of their species are passed over. */
  constructor(
    private readonly forest: Forest,
    private readonly leastHeights: readonly number[],
  ) {
    this.tall = forest.species.map(isTall);
    this.crowns = forest.species.map(({ traits }) => traits.crown);
  }

  /** A dense stand takes several copies of its plot, which count from 0. */
  copy({ source, stature }: Cohort, column: number, row: number, copy = 0): CopiedCell {
    const { plants, starts } = source;
    const key = this.forest.key + copy * KEYS_PER_COPY;
    const centreX = centreOfCell(column);
    const centreY = centreOfCell(row);
    const metres = isSampled(source) ? PATCH_METRES.sampled : PATCH_METRES.simulated;
    const patch = regionAt(centreX / metres, centreY / metres, key + 4);
    const signX = patch & 1 ? -1 : 1;
    const signY = patch & 2 ? -1 : 1;
    const swapped = (patch & 4) !== 0;
    const first = (signX * column + (patch >> 8)) & (PLOT_CELLS - 1);
    const second = (signY * row + (patch >> 16)) & (PLOT_CELLS - 1);
    const cell = swapped ? first * PLOT_CELLS + second : second * PLOT_CELLS + first;

    let tall: Candidate[] | undefined;
    let low: Candidate[] | undefined;
    for (let index = starts[cell]; index < starts[cell + 1]; index++) {
      const at = index * RECORD_STRIDE;
      const species = plants[at + RECORD.species] | 0;
      const height = stature * plants[at + RECORD.height];
      if (height < this.leastHeights[species]) continue;
      const acrossX = plants[at + (swapped ? RECORD.y : RECORD.x)] - 0.5;
      const acrossY = plants[at + (swapped ? RECORD.x : RECORD.y)] - 0.5;
      const plant = {
        // Rounded as they will be stored, so that the place that is tested is the place that is drawn.
        x: Math.fround(centreX + signX * acrossX * CELL_METRES),
        y: Math.fround(centreY + signY * acrossY * CELL_METRES),
        height,
        species,
        age: stature * plants[at + RECORD.age],
        index,
        identity: hash(column, row, key + 100 + index),
      };
      // Most cells hold one tree or none, and an empty array takes room for many at its first push.
      if (!this.tall[species]) (low ??= []).push(plant);
      else if (tall) tall.push(plant);
      else tall = [plant];
    }
    return { source, patch, tall: tall ?? NONE, low: low ?? NONE };
  }

  /** Whether a plant of one cell gives way to any in a neighbouring cell. */
  isCrowdedOut(plant: Candidate, home: CopiedCell, neighbour: CopiedCell): boolean {
    if (neighbour.source === home.source && neighbour.patch === home.patch) return false;
    for (const rival of neighbour.tall) {
      if (rival.height <= plant.height || rival.height > OVERSTOREY_RATIO * plant.height) continue;
      const crowns = this.crowns[plant.species] * plant.height + this.crowns[rival.species] * rival.height;
      const reach = Math.min(CELL_METRES, CROWDING * crowns);
      if ((rival.x - plant.x) ** 2 + (rival.y - plant.y) ** 2 < reach * reach) return true;
    }
    return false;
  }
}
