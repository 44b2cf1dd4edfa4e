// Makes a wrap-around plot with a patch's statistics. As in WorldBrush (Emilien et al. 2015), tiers are placed from the
// top down by moving one plant at a time, and their number is fixed so that clumps cannot collapse. A move is kept if
// it lowers E = Σ (pairs − wanted)² / (wanted + 1) over the bins of distance, which matches g(r) itself, where using g
// as an interaction would only approach it. Each group is made as dense as on its favourite slope: thinning it at
// random on the others leaves g(r) as it is.
import { randomSequence } from '../../../../shared/math/random';
import { mix } from '../../../../shared/math/scalar';
import {
  DISTANCE_BINS,
  HEIGHT_QUANTILES,
  PAIR_CLASSES,
  type PatchGroup,
  type PatchStatistics,
} from '../../../../shared/brushes/patch';
import { checkpoint } from '../../checkpoint';
import { pairClassOf, ringArea, SQUARE_METRES_PER_HECTARE } from './bins';

const MOVES_PER_PLANT = 40;
/** A dense ground flora gets fewer moves for each plant, and no tier has more plants than this. */
const MOST_MOVES = 12_000;
const MOST_PLANTS = 30_000;

export interface Placed {
  x: number;
  y: number;
  readonly height: number;
  readonly group: PatchGroup;
}

/** Plants on a wrap-around square, filed in cells no smaller than the distance at which they are paired. */
class Torus {
  private readonly across: number;
  private readonly cells: Placed[][];

  constructor(
    private readonly side: number,
    private readonly reach: number,
  ) {
    this.across = Math.max(3, Math.floor(side / reach));
    this.cells = Array.from({ length: this.across ** 2 }, () => []);
  }

  private cellAt(x: number, y: number, east = 0, north = 0): Placed[] {
    const { across, side } = this;
    const column = (Math.floor((x / side) * across) + east + across) % across;
    const row = (Math.floor((y / side) * across) + north + across) % across;
    return this.cells[row * across + column];
  }

  add(plant: Placed): void {
    this.cellAt(plant.x, plant.y).push(plant);
  }

  move(plant: Placed, x: number, y: number): void {
    const cell = this.cellAt(plant.x, plant.y);
    cell.splice(cell.indexOf(plant), 1);
    this.add(Object.assign(plant, { x, y }));
  }

  /** Adds a weight for each pair that a plant would make at a place. A pair within its tier counts from both ends. */
  tally(pairs: Float64Array, plant: Placed, x: number, y: number, weight: number): void {
    const { side, reach } = this;
    for (let around = 0; around < 9; around++) {
      for (const other of this.cellAt(x, y, (around % 3) - 1, Math.floor(around / 3) - 1)) {
        const east = Math.abs(other.x - x);
        const north = Math.abs(other.y - y);
        const squared = Math.min(east, side - east) ** 2 + Math.min(north, side - north) ** 2;
        if (squared >= reach * reach || other === plant) continue;
        const bin = Math.floor((DISTANCE_BINS * Math.sqrt(squared)) / reach);
        const ends = other.group.tier === plant.group.tier ? 2 : 1;
        pairs[pairClassOf(plant.group, other.group) * DISTANCE_BINS + bin] += ends * weight;
      }
    }
  }
}

function heightAt({ heights }: PatchGroup, share: number): number {
  const step = share * (HEIGHT_QUANTILES - 1);
  return mix(heights[Math.floor(step)], heights[Math.ceil(step)], step % 1);
}

/** A tier's plants, at random places and with evenly spread heights. */
function sow(groups: readonly PatchGroup[], side: number, draw: () => number): Placed[] {
  const counts = groups.map(
    ({ perHectare }) => (Math.max(...perHectare) * side * side) / SQUARE_METRES_PER_HECTARE,
  );
  const room = Math.min(1, MOST_PLANTS / counts.reduce((sum, count) => sum + count, 0));
  return groups.flatMap((group, index) => {
    const length = Math.floor(room * counts[index] + draw());
    return Array.from({ length }, (_, rank) => ({
      x: side * draw(),
      y: side * draw(),
      height: heightAt(group, (rank + 0.5) / length),
      group,
    }));
  });
}

function wantedPairs(
  patch: PatchStatistics,
  tier: number,
  plants: readonly Placed[],
  side: number,
): Float64Array {
  const counts = new Map<PatchGroup, number>();
  for (const { group } of plants) counts.set(group, (counts.get(group) ?? 0) + 1);
  const wanted = new Float64Array(PAIR_CLASSES * DISTANCE_BINS);
  for (const [own, count] of counts) {
    if (own.tier !== tier) continue;
    for (const [other, theirs] of counts) {
      const kind = pairClassOf(own, other);
      const byChance = (count * (theirs - Number(own === other))) / (side * side);
      for (const [bin, correlation] of patch.correlation[kind].entries())
        wanted[kind * DISTANCE_BINS + bin] += byChance * correlation * ringArea(bin, patch.reaches[tier]);
    }
  }
  return wanted;
}

function misfit(pairs: Float64Array, wanted: Float64Array): number {
  let energy = 0;
  for (let i = 0; i < pairs.length; i++) energy += (pairs[i] - wanted[i]) ** 2 / (wanted[i] + 1);
  return energy;
}

export function synthesise(patch: PatchStatistics, side: number, key: number): Placed[] {
  const draw = randomSequence(key);
  let placed: Placed[] = [];
  for (const [tier, reach] of patch.reaches.entries()) {
    const torus = new Torus(side, reach);
    for (const plant of placed) torus.add(plant);
    const own = sow(
      patch.groups.filter((group) => group.tier === tier),
      side,
      draw,
    );
    placed = placed.concat(own);
    const wanted = wantedPairs(patch, tier, placed, side);
    const [pairs, tried] = [new Float64Array(wanted.length), new Float64Array(wanted.length)];
    for (const plant of own) {
      torus.tally(pairs, plant, plant.x, plant.y, 1);
      torus.add(plant);
    }
    for (let moves = Math.min(MOST_MOVES, MOVES_PER_PLANT * own.length); moves > 0; moves--) {
      const [plant, x, y] = [own[Math.floor(draw() * own.length)], side * draw(), side * draw()];
      tried.set(pairs);
      torus.tally(tried, plant, plant.x, plant.y, -1);
      torus.tally(tried, plant, x, y, 1);
      if (misfit(tried, wanted) >= misfit(pairs, wanted)) continue;
      pairs.set(tried);
      torus.move(plant, x, y);
    }
    checkpoint();
  }
  return placed;
}
