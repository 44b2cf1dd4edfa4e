// What falls: loose layers that lie steeper than their friction angles, and whole slopes that give way.
import { columnOf, rowOf } from '../../../shared/landscape/grid';
import { random } from '../../../shared/math/random';
import { clamp, rangeOf, slopeOf, smoothstep } from '../../../shared/math/scalar';
import { valueNoise } from '../../../shared/math/noise';
import { INVERSE_DISTANCE } from '../fields/neighbours';
import { NO_WAY, type Columns } from './column';

export const FRICTION = { rock: slopeOf(40), sand: slopeOf(34), humus: slopeOf(40) };
/** The slope that dense roots add to what soil can hold. */
const ROOT_FRICTION = 0.35;
/** Ground that is stripped or buried this deep loses its plants. */
const BURYING_METRES = 0.5;
const LEAST_SLIDE = 1e-3;
const MOST_STEPS = 64;

/** Moves what is too steep of one layer downhill, step by step, until it rests. */
function slideLayer(
  land: Columns,
  layer: Float64Array,
  friction: number,
  rooted: number,
  start: number,
): void {
  let most = land.weight[start] * layer[start];
  for (let at = start, step = 0; most > LEAST_SLIDE && step < MOST_STEPS && !land.isEdge(at); step++) {
    const way = land.steepestWay(at);
    const excess = land.slope - friction - rooted * land.plants(at);
    if (way === NO_WAY || excess <= 0) return;
    // Half the excess levels the pair. A slide takes along no more than it brought, so it fades.
    most = land.take(layer, at, Math.min(most, (0.5 * excess * land.grid.cell) / INVERSE_DISTANCE[way]));
    land.damage(at, most / BURYING_METRES);
    at += land.offsets[way];
    land.lay(layer, at, most);
    land.damage(at, most / BURYING_METRES);
  }
}

/** Rockfall and creep from one place. The caller has just found its steepest slope. */
export function settle(land: Columns, i: number): void {
  if (land.slope <= FRICTION.sand) return;
  slideLayer(land, land.humus, FRICTION.humus, ROOT_FRICTION, i);
  slideLayer(land, land.sand, FRICTION.sand, ROOT_FRICTION, i);
  slideLayer(land, land.rock, FRICTION.rock, 0, i);
}

/** A landslide's depth at its middle, as a share of the ground's fall over its radius. */
const BOWL_DEPTH = 0.22;
/** Debris runs until the slope is about this, and then for about this many radii. */
const RUNOUT_SLOPES = [0.15, 0.6] as const;
const RUNOUT_RADII = 0.5;
const PARCELS = 8;
const LONGEST_RUNOUT = 400;

/** The samples within a ragged circle, and how far in each is, from 0 at the rim to 1. */
function bowlOf(land: Columns, x: number, y: number, radius: number, key: number): Map<number, number> {
  const { grid } = land;
  const [across, down, reach] = [columnOf(grid, x), rowOf(grid, y), Math.max(1, radius / grid.cell)];
  const bowl = new Map<number, number>();
  for (let row = Math.max(1, Math.ceil(down - reach)); row <= Math.min(grid.rows - 2, down + reach); row++) {
    for (
      let column = Math.max(1, Math.ceil(across - reach));
      column <= Math.min(grid.columns - 2, across + reach);
      column++
    ) {
      const [east, south] = [(column - across) / reach, (row - down) / reach];
      const within =
        1 -
        (east * east + south * south) *
          (1.6 + 0.6 * valueNoise(1.5 * east, 1.5 * south, key) + 0.3 * valueNoise(5 * south, 5 * east, key));
      if (within > 0) bowl.set(row * grid.columns + column, within);
    }
  }
  return bowl;
}

/** Scoops a bowl out of a slope, and runs its debris out below. Level ground has nothing to give. */
export function landslide(land: Columns, x: number, y: number, radius: number, key: number): void {
  const bowl = bowlOf(land, x, y, radius, key);
  let slopes = 0;
  for (const i of bowl.keys()) slopes += land.steepestWay(i) === NO_WAY ? 0 : land.slope;
  const depth = (BOWL_DEPTH * radius * slopes) / bowl.size;
  const dropping = clamp(land.grid.cell / (RUNOUT_RADII * radius), 0, 0.5);
  // All of it runs over the ground as it was, or the bowl would catch its own debris.
  const debris = new Float64Array(land.surface.length);
  const [foot, head] = rangeOf([...bowl.keys()].map((i) => land.surface[i]));
  // It is deepest under a steep scarp at its head, and comes to the surface at its foot.
  const cutAt = (i: number, within: number): number =>
    land.weight[i] * depth * Math.sqrt(within) * 1.5 * ((land.surface[i] - foot) / (head - foot) || 0);
  const cuts = new Map([...bowl].map(([i, within]) => [i, cutAt(i, within)]));
  for (const [start, cut] of cuts) {
    for (let parcel = 0; parcel < PARCELS && cut > 0; parcel++) {
      let [at, load] = [start, (cut - Math.min(cut, land.humus[start])) / PARCELS];
      for (let step = 0; step < LONGEST_RUNOUT && !land.isEdge(at); step++) {
        const next = land.wayDown(at, random(start, step, key + parcel));
        if (next === NO_WAY) break;
        const share = bowl.has(at) ? 0 : dropping * (1 - 0.85 * smoothstep(...RUNOUT_SLOPES, land.slope));
        debris[at] += share * load;
        load *= 1 - share;
        at = next;
      }
      debris[at] += load;
    }
  }
  for (const [i, cut] of cuts) {
    let left = cut;
    for (const layer of [land.humus, land.sand, land.rock, land.bedrock]) left -= land.take(layer, i, left);
    land.damage(i, cut / BURYING_METRES);
  }
  smoothHeaps(land, debris);
  for (const [i, heap] of debris.entries()) {
    if (heap === 0) continue;
    land.lay(land.rock, i, heap);
    land.damage(i, heap / BURYING_METRES);
  }
}

/** Debris flows, so its heaps are spread until they have about this slope of their own. */
const HEAP_SLOPE = 0.12;
const SPREADINGS = 60;

function smoothHeaps(land: Columns, debris: Float64Array): void {
  const { surface, offsets, grid } = land;
  const heaped = new Set([...debris.keys()].filter((i) => debris[i] > 0));
  for (let pass = 0; pass < SPREADINGS; pass++) {
    for (const i of Array.from(heaped)) {
      for (let way = 0; way < offsets.length && !land.isEdge(i); way++) {
        const next = i + offsets[way];
        const bulge = debris[i] - debris[next] - (HEAP_SLOPE * grid.cell) / INVERSE_DISTANCE[way];
        const moved = Math.min(bulge, surface[i] + debris[i] - surface[next] - debris[next]) / 4;
        if (moved <= 0) continue;
        debris[i] -= moved;
        debris[next] += moved;
        heaped.add(next);
      }
    }
  }
}
