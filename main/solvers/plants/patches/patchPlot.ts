// A sampled patch as a plot, which the map copies from as it does from the simulated ones.
import type { Snapshot } from '../../../../shared/landscape/forest';
import { SLOPE_BINS, type PatchGroup, type SampledPatch } from '../../../../shared/brushes/patch';
import type { Species } from '../../../../shared/species/species';
import { CELL_METRES, PLOT_CELLS, RECORD, RECORD_STRIDE } from '../plots';
import { isTall } from '../storeys';
import { SQUARE_METRES_PER_HECTARE } from './bins';
import { synthesise, type Placed } from './synthesise';

const SIDE_METRES = PLOT_CELLS * CELL_METRES;
const MOST_RECALLED = 64;

export type Crowns = Pick<Snapshot, 'canopy' | 'conifer'>;

export interface PatchPlot {
  readonly plants: Float32Array;
  readonly starts: Uint32Array;
  /** For each plant and then each bin of slope, the chance that it stands there. */
  readonly chances: Float32Array;
  /** On each bin of slope. */
  readonly crowns: readonly Crowns[];
}

const cellOf = ({ x, y }: Placed): number =>
  Math.floor(y / CELL_METRES) * PLOT_CELLS + Math.floor(x / CELL_METRES);

/** A thread fills many tiles from one patch. */
const recalled = new Map<string, Placed[]>();

function placedIn(patch: SampledPatch, key: number): Placed[] {
  const recipe = JSON.stringify([patch, key]);
  if (recalled.size >= MOST_RECALLED && !recalled.has(recipe)) recalled.clear();
  if (!recalled.has(recipe))
    recalled.set(
      recipe,
      synthesise(patch, SIDE_METRES, key).toSorted((a, b) => cellOf(a) - cellOf(b)),
    );
  return recalled.get(recipe)!;
}

/** As if crowns overlapped at random. */
function crownsOf(groups: readonly PatchGroup[], species: readonly Species[], bin: number): Crowns {
  let [shade, needles] = [0, 0];
  for (const { species: id, perHectare, heights } of groups) {
    const own = species.find((each) => each.id === id);
    if (!own || !isTall(own)) continue;
    const meanSquare = heights.reduce((sum, height) => sum + height * height, 0) / heights.length;
    const share =
      (perHectare[bin] * Math.PI * own.traits.crown ** 2 * meanSquare) / SQUARE_METRES_PER_HECTARE;
    shade += share;
    if (own.look.foliage === 'needles') needles += share;
  }
  return { canopy: 1 - Math.exp(-shade), conifer: shade > 0 ? needles / shade : 0 };
}

/** Species that the forest lacks are left out. */
export function patchPlot(patch: SampledPatch, species: readonly Species[], key: number): PatchPlot {
  const indices = new Map(species.map(({ id }, index) => [id, index]));
  const placed = placedIn(patch, key).filter(({ group }) => indices.has(group.species));
  const plants = new Float32Array(placed.length * RECORD_STRIDE);
  const starts = new Uint32Array(PLOT_CELLS ** 2 + 1);
  const chances = new Float32Array(placed.length * SLOPE_BINS);
  for (const [index, plant] of placed.entries()) {
    const at = index * RECORD_STRIDE;
    plants[at + RECORD.x] = (plant.x / CELL_METRES) % 1;
    plants[at + RECORD.y] = (plant.y / CELL_METRES) % 1;
    plants[at + RECORD.height] = plant.height;
    const own = indices.get(plant.group.species)!;
    plants[at + RECORD.species] = own;
    plants[at + RECORD.age] = plant.height / species[own].traits.height;
    starts[cellOf(plant) + 1]++;
    const { perHectare } = plant.group;
    const most = Math.max(...perHectare);
    for (let bin = 0; bin < SLOPE_BINS; bin++) chances[index * SLOPE_BINS + bin] = perHectare[bin] / most;
  }
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  const crowns = Array.from({ length: SLOPE_BINS }, (_, bin) => crownsOf(patch.groups, species, bin));
  return { plants, starts, chances, crowns };
}
