// Copies plants from the plots onto the map. Each patch of a Voronoi pattern shifts, mirrors and turns the plot in
// its own way, so that the plot's period does not show. Plants that meet across a seam never competed, so the
// smaller of a crowded pair is dropped. It is compared with all candidates, kept or not, so order does not matter.
import type { Forest, Snapshot } from '../../../shared/landscape/forest';
import { hash } from '../../../shared/math/random';
import { CELL_METRES, PLOT_CELLS, RECORD, RECORD_STRIDE } from './plots';
import { regionAt, standAt } from './stands';

const PATCH_METRES = 28;
/** Two plants crowd each other within this share of the sum of their crowns' radii. */
const CROWDING = 0.4;
/** A plant this many times as tall as another is a canopy over it, not a rival. */
const OVERSTOREY_RATIO = 2;

export interface Candidate {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly species: number;
  /** Random bits that are this plant's alone. */
  readonly identity: number;
}

/** The plants that one cell of the map takes from a plot. */
export interface CopiedCell {
  readonly stand: Snapshot;
  readonly patch: number;
  readonly plants: readonly Candidate[];
}

export const centreOfCell = (index: number): number => (index + 0.5) * CELL_METRES;

export function copyCell(forest: Forest, column: number, row: number): CopiedCell {
  const centreX = centreOfCell(column);
  const centreY = centreOfCell(row);
  const stand = standAt(forest, centreX, centreY);
  const patch = regionAt(centreX / PATCH_METRES, centreY / PATCH_METRES, forest.key + 4);
  const signX = patch & 1 ? -1 : 1;
  const signY = patch & 2 ? -1 : 1;
  const swapped = (patch & 4) !== 0;
  const first = (signX * column + (patch >> 8)) & (PLOT_CELLS - 1);
  const second = (signY * row + (patch >> 16)) & (PLOT_CELLS - 1);
  const cell = swapped ? first * PLOT_CELLS + second : second * PLOT_CELLS + first;

  const start = stand.starts[cell];
  // oxlint-disable-next-line unicorn/no-new-array -- growing millions of small arrays takes much longer
  const plants = new Array<Candidate>(stand.starts[cell + 1] - start);
  for (let index = start; index < stand.starts[cell + 1]; index++) {
    const at = index * RECORD_STRIDE;
    const acrossX = stand.plants[at + (swapped ? RECORD.y : RECORD.x)] - 0.5;
    const acrossY = stand.plants[at + (swapped ? RECORD.x : RECORD.y)] - 0.5;
    plants[index - start] = {
      // Rounded as they will be stored, so that the place that is tested is the place that is drawn.
      x: Math.fround(centreX + signX * acrossX * CELL_METRES),
      y: Math.fround(centreY + signY * acrossY * CELL_METRES),
      height: stand.plants[at + RECORD.height],
      species: stand.plants[at + RECORD.species] | 0,
      identity: hash(column, row, forest.key + 100 + index),
    };
  }
  return { stand, patch, plants };
}

/** Whether a plant of one cell gives way to any in a neighbouring cell. */
export function isCrowdedOut(
  { species }: Forest,
  plant: Candidate,
  home: CopiedCell,
  neighbour: CopiedCell,
): boolean {
  if (neighbour.stand === home.stand && neighbour.patch === home.patch) return false;
  for (const rival of neighbour.plants) {
    if (rival.height <= plant.height || rival.height > OVERSTOREY_RATIO * plant.height) continue;
    const crowns =
      species[plant.species].traits.crown * plant.height + species[rival.species].traits.crown * rival.height;
    const reach = Math.min(CELL_METRES, CROWDING * crowns);
    if ((rival.x - plant.x) ** 2 + (rival.y - plant.y) ** 2 < reach * reach) return true;
  }
  return false;
}
