// Rills and silt from one storm on each rung. A storm is a fixed number of pipe steps, so it cuts rills that are a few
// of its own cells apart and some tens long. Coarse rungs thus cut the trunks, and finer ones add the branches.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { mix } from '../../../shared/math/scalar';
import { addHummocks } from '../../kernels/built/hummocks';
import { copyIn, floats, inWorkspace, keep } from '../../kernels/workspace';
import { combine, raiseTo } from '../fields/arithmetic';
import { blurInPlace } from '../fields/blur';
import { slopesOf } from '../fields/relief';
import { upsample } from '../fields/upsample';
import { balance, earthworkOf, inheritedChange, type Earthwork } from './earthwork';
import { Catchment, openEdges, type PipeRules } from './pipes';
import { heapOf, thermalStep } from './thermal';

export interface Storm {
  /** How deep rills cut, as a multiple of the usual. */
  readonly depth: number;
  /** Metres between the broadest rills. */
  readonly spacing: number;
  /** At 1, each finer order of rills is as steep-sided as the last. At 0, they soon fade. */
  readonly detail: number;
  /** How readily water drops its load, from 0 to 1. */
  readonly silt: number;
  readonly key: number;
}

export interface Washed extends Earthwork {
  /** Cubic metres that have left by the edge, on this rung and all before it. */
  readonly exported: number;
  /** The water at the storm's end, which starts the next rung's streams. */
  readonly water: Field;
}

const STEPS = 27;
/** The last steps cut nothing, and let the water carry its load out of the rills. */
const EBB_STEPS = 4;
// Lengths and depths here are in cells, so that all rungs cut alike.
const RAIN_A_STEP = 3e-5;
const RILL_SPACING = 5;
const HUMMOCK_WIDTH = 2.5;
const HUMMOCK_HEIGHT = 0.9;
const BANK_ROUNDING = 0.6;
const LOAD_SPREAD = 1.5;
/** Discharges, in samples' worth of rain, at which a stream starts to cut and at which it cuts its hardest. */
const LEAST_STREAM = 5;
const FULL_STREAM = 100;
const FASTEST_FADE = 0.6;
/** The share of its drop that a full stream in clear water cuts in one step, and the most at any depth. */
const USUAL_CUT = 0.52;
const DEEPEST_CUT = 0.72;
/** Fresh silt creeps for a few thermal steps, towards this slope. */
const SILT_SLOPE = 0.01;
const SILT_STEPS = 12;

/** Rungs whose rills would be broader than the broadest do little, and finer ones fade by `detail`. */
function vigourOn(cell: number, { depth, spacing, detail }: Storm): number {
  const scale = (RILL_SPACING * cell) / spacing;
  return depth * scale ** (scale > 1 ? -2 : FASTEST_FADE * (1 - detail));
}

export function rulesFor(cell: number, storm: Storm): PipeRules {
  const vigour = vigourOn(cell, storm);
  const { silt } = storm;
  // Water with little room for sediment has to scour faster to cut as deep.
  const room = mix(60, 8, Math.sqrt(silt));
  const perSample = (vigour * room) / (FULL_STREAM - LEAST_STREAM);
  return {
    gravity: 10 / cell,
    deepestPipe: 0.01 * cell,
    carrying: perSample / (RAIN_A_STEP * cell),
    threshold: perSample * LEAST_STREAM,
    mostCarried: Math.min(vigour, DEEPEST_CUT / USUAL_CUT) * room,
    steepestDrop: 0.3 * cell,
    scouring: USUAL_CUT / room,
    settling: mix(0.03, 0.35, silt),
    retention: 0.98,
  };
}

/** Silt that has levelled an edge must not drain off it, and a rill's own banks must not steepen its outlet. */
function gentlerEdges(grid: Grid, ground: Field, surface: Field): Float32Array {
  const first = openEdges(grid, ground);
  return openEdges(grid, surface).map((rise, i) => Math.max(rise, first[i]));
}

/**
 * The bed that the water meets, and the same without the inherited change. Both have hummocks, which make streams
 * wander and join on even slopes, and which drop out when one is taken from the other.
 */
function bedsFor(
  grid: Grid,
  ground: Field,
  key: number,
  coarser: Washed | undefined,
): { bed: Field; untouched: Field; rises: Float32Array } {
  const { columns, rows, cell } = grid;
  return inWorkspace(() => {
    const untouched = copyIn(ground);
    const change = inheritedChange(grid, untouched, coarser);
    balance(grid, blurInPlace(grid, change, BANK_ROUNDING * cell), coarser?.exported ?? 0);
    const surface = combine(floats(ground.length), untouched, 1, change);
    const slope = blurInPlace(grid, slopesOf(grid, surface, floats(ground.length)), cell);
    addHummocks(rows, {
      height: untouched,
      slope,
      columns,
      width: HUMMOCK_WIDTH,
      factor: HUMMOCK_HEIGHT * cell,
      key,
    });
    return {
      bed: combine(change, change, 1, untouched).slice(),
      untouched: untouched.slice(),
      rises: gentlerEdges(grid, ground, surface),
    };
  });
}

function runStorm(catchment: Catchment, rules: PipeRules): void {
  for (let left = STEPS; left > 0; left--) {
    const carrying = (rules.carrying * left) / (EBB_STEPS + 1);
    catchment.step(left > EBB_STEPS ? rules : { ...rules, carrying, scouring: 0 });
  }
}

/** Levels the lumps that streams leave where they end. */
function spreadSilt(grid: Grid, ground: Field, change: Field): void {
  inWorkspace(() => {
    const silt = raiseTo(copyIn(change), 0);
    const heap = heapOf(combine(floats(change.length), ground, 1, change), silt);
    combine(change, change, -1, silt);
    for (let step = 0; step < SILT_STEPS; step++) thermalStep(grid, heap, SILT_SLOPE);
    combine(change, change, 1, silt);
  });
}

/** `rainfall` is the share of the storm that falls on each sample, or null for all of it. */
export function washWithRain(
  grid: Grid,
  ground: Field,
  rainfall: Field | null,
  storm: Storm,
  coarser: Washed | undefined,
): Washed {
  const { cell } = grid;
  const { bed, untouched, rises } = bedsFor(grid, ground, storm.key, coarser);
  const after = inWorkspace(() => {
    const catchment = new Catchment(grid, rises);
    catchment.write('bed', bed);
    inWorkspace(() => {
      const field = rainfall ? copyIn(rainfall) : floats(bed.length).fill(1);
      catchment.write('rain', field, RAIN_A_STEP * cell);
      // Depths go with the cell, which has halved.
      if (coarser) catchment.write('water', upsample(grid, coarser.water, field), 0.5);
    });
    runStorm(catchment, rulesFor(cell, storm));
    return {
      bed: catchment.read('bed'),
      load: catchment.read('sediment'),
      water: catchment.read('water'),
      exported: catchment.exported(),
    };
  });
  const exported = (coarser?.exported ?? 0) + after.exported;
  return inWorkspace(() => {
    const change = blurInPlace(grid, copyIn(after.load), LOAD_SPREAD * cell);
    combine(change, change, 1, combine(floats(bed.length), after.bed, -1, untouched));
    // Deeper rills have wider banks, or they would leave knobs and pits between them.
    blurInPlace(grid, change, BANK_ROUNDING * Math.max(1, storm.depth) * cell);
    spreadSilt(grid, ground, change);
    // Blurring is not quite conservative at the edges.
    balance(grid, change, exported);
    return { ...earthworkOf(ground, change), exported, water: keep(after.water) };
  });
}
