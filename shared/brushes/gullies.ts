// The erode brush: gullies down the slopes, and aprons of talus at their feet. It imitates erosion and routes no
// water, so it is local, quick, and alike on every rung.
//
// Gullies are phasor noise: each node of a lattice gives a wave across the slope with a keyed phase, and the blend
// of the waves is read for its phase alone. Each octave runs down the slopes that those before it have left, which
// makes the small gullies branch from the large.
import { xOf, yOf } from '../landscape/grid';
import { hash } from '../math/random';
import { smoothstep } from '../math/scalar';
import type { Aim } from './aims';
import { cutOut, widened } from './block';
import { BroadShape } from './broadShape';
import type { Canvas } from './canvas';
import { drawable, spread, weaveFor, type Weave } from './texture';

// Lengths are shares of the brush's radius.
const GULLY_SPACING = 0.6;
const SLOPE_SPACING = 0.22;
const TALUS_SPACING = 0.5;
/** A hollow this deep is all talus. */
const TALUS_DEPTH = 0.035;
/** The share of a hollow that talus fills. */
const TALUS_FILL = 0.55;
/** The share of the gullies that it buries. */
const TALUS_COVER = 0.8;
/** The share of the ground's own detail that is worn away on slopes. */
const WEAR = 0.25;

const OCTAVES = 3;
const LACUNARITY = 2.2;
/** The sides of each octave are this much gentler than those of the last. */
const PERSISTENCE = 0.62;
/** The lattice's cells are this many gullies wide. */
const WAVES_PER_CELL = 1.15;
/** The sides of a gully, as a share of the slope that it runs down. */
const SIDE_STEEPNESS = 1.2;
/** Steeper ground is cut no deeper. */
const STEEPEST = 0.8;
/** Ribs stand this share of a gully's depth above the old ground. */
const RIB_SHARE = 0.25;
/** Where waves cancel, the gullies fade rather than fork in a point. */
const FORK_SOFTNESS = 0.06;
/** Keeps level ground from having no direction at all. */
const LEVEL = 1e-9;

/** Phases are whole numbers, this many to the turn. */
const TURN = 1024;
const LAST_PHASE = TURN - 1;
const PHASE_PER_CELL = TURN * WAVES_PER_CELL;
const SINE = Float64Array.from({ length: TURN }, (_, phase) => Math.sin((2 * Math.PI * phase) / TURN));
const COSINE = SINE.map((_, phase) => SINE[(phase + TURN / 4) % TURN]);

/**
 * The working state of a weave's samples. The eroded ground will be `heights` plus the share `kept` of the old.
 * Slopes are rises eastwards and northwards, seen in the mirror.
 */
interface Hillside {
  readonly heights: Float64Array;
  readonly kept: Float64Array;
  readonly eastward: Float64Array;
  readonly northward: Float64Array;
  /** The slope of the sides of the next gullies. */
  readonly bite: Float64Array;
}

/** Lays the talus, and finds the slopes above it. */
function settle(
  { flip, stroke }: Canvas,
  weave: Weave,
  shapes: Record<'slopes' | 'aprons', BroadShape>,
): Hillside {
  const { grid, rect, stride } = weave;
  const padded = widened(rect);
  const width = padded.right - padded.left;
  const slopes = shapes.slopes.over(padded, stride);
  const aprons = shapes.aprons.over(rect, stride);
  const [heights, kept, eastward, northward, bite] = [0, 1, 2, 3, 4].map(
    () => new Float64Array(aprons.length),
  );
  const [perEast, perNorth] = flip.map((side) => side / (2 * grid.cell));
  const buryingDepth = TALUS_DEPTH * stroke.radius;
  for (let row = 1, at = 0; row <= rect.bottom - rect.top; row++) {
    for (let i = row * width + 1; i < (row + 1) * width - 1; i++, at++) {
      eastward[at] = perEast * (slopes[i + 1] - slopes[i - 1]);
      northward[at] = perNorth * (slopes[i - width] - slopes[i + width]);
      const slope = Math.min(
        STEEPEST,
        Math.sqrt(eastward[at] * eastward[at] + northward[at] * northward[at]),
      );
      const buried = smoothstep(0, buryingDepth, aprons[at] - slopes[i]);
      const ofApron = TALUS_FILL * buried;
      const ofSlope = WEAR * slope * (1 - ofApron);
      heights[at] = ofApron * aprons[at] + ofSlope * slopes[i];
      kept[at] = 1 - ofApron - ofSlope;
      bite[at] = SIDE_STEEPNESS * slope * (1 - TALUS_COVER * buried);
    }
  }
  return { heights, kept, eastward, northward, bite };
}

/** Some samples of a row that lie in one cell of an octave's lattice. Places are in cells of that lattice. */
interface Run {
  first: number;
  end: number;
  cellX: number;
  cellY: number;
  /** Where the first sample lies within the cell, and how far east each next one is. */
  east: number;
  north: number;
  stride: number;
}

interface Octave {
  readonly key: number;
  /** The share of the hillside's bite that it takes. */
  readonly share: number;
  readonly spacing: number;
}

function carveRun(
  { heights, eastward, northward, bite }: Hillside,
  { key, share, spacing }: Octave,
  run: Run,
): void {
  const { first, end, cellX, cellY, north, stride } = run;
  const southWest = hash(cellX, cellY, key) & LAST_PHASE;
  const southEast = hash(cellX + 1, cellY, key) & LAST_PHASE;
  const northWest = hash(cellX, cellY + 1, key) & LAST_PHASE;
  const northEast = hash(cellX + 1, cellY + 1, key) & LAST_PHASE;
  const northShare = north * north * (3 - 2 * north);
  for (let at = first, east = run.east; at < end; at++, east += stride) {
    const perSlope = 1 / Math.sqrt(eastward[at] * eastward[at] + northward[at] * northward[at] + LEVEL);
    const acrossX = -northward[at] * perSlope;
    const acrossY = eastward[at] * perSlope;
    const phaseX = (PHASE_PER_CELL * acrossX) | 0;
    const phaseY = (PHASE_PER_CELL * acrossY) | 0;
    const phase = (east * phaseX + north * phaseY) | 0;
    const a = (phase + southWest) & LAST_PHASE;
    const b = (phase - phaseX + southEast) & LAST_PHASE;
    const c = (phase - phaseY + northWest) & LAST_PHASE;
    const d = (phase - phaseX - phaseY + northEast) & LAST_PHASE;
    const eastShare = east * east * (3 - 2 * east);
    const ofD = eastShare * northShare;
    const ofC = northShare - ofD;
    const ofB = eastShare - ofD;
    const ofA = 1 - eastShare - ofC;
    const sin = ofA * SINE[a] + ofB * SINE[b] + ofC * SINE[c] + ofD * SINE[d];
    const cos = ofA * COSINE[a] + ofB * COSINE[b] + ofC * COSINE[c] + ofD * COSINE[d];

    // A triangle wave of the phase, for sharp ribs and V-shaped beds.
    const perSize = 1 / (Math.abs(sin) + Math.abs(cos) + FORK_SOFTNESS);
    const side = share * bite[at];
    heights[at] += 0.25 * spacing * side * (cos * perSize - 1 + 2 * RIB_SHARE);
    eastward[at] -= side * sin * perSize * acrossX;
    northward[at] -= side * sin * perSize * acrossY;
  }
}

function carve({ flip }: Canvas, { grid, rect }: Weave, hillside: Hillside, octave: Octave): void {
  const perMetre = 1 / (WAVES_PER_CELL * octave.spacing);
  const stride = flip[0] * grid.cell * perMetre;
  const run: Run = { first: 0, end: 0, cellX: 0, cellY: 0, east: 0, north: 0, stride };
  for (let row = rect.top; row < rect.bottom; row++) {
    const y = flip[1] * yOf(grid, row) * perMetre;
    run.cellY = Math.floor(y) | 0;
    run.north = y - Math.floor(y);
    for (let column = rect.left; column < rect.right; column += run.end - run.first) {
      const x = flip[0] * xOf(grid, column) * perMetre;
      run.cellX = Math.floor(x) | 0;
      run.east = x - Math.floor(x);
      const samplesInCell = Math.floor((stride > 0 ? 1 - run.east : -run.east) / stride) + 1;
      run.first = run.end;
      run.end += Math.min(samplesInCell, rect.right - column) | 0;
      carveRun(hillside, octave, run);
    }
  }
}

export const eroded: Aim = (canvas) => {
  const { grid, before, key, stroke } = canvas;
  const shapes = {
    slopes: new BroadShape(grid, before, SLOPE_SPACING * stroke.radius),
    aprons: new BroadShape(grid, before, TALUS_SPACING * stroke.radius),
  };
  return (rect) => {
    const weave = weaveFor(canvas, rect);
    const hillside = settle(canvas, weave, shapes);
    for (let index = 0; index < OCTAVES; index++) {
      const spacing = (GULLY_SPACING * stroke.radius) / LACUNARITY ** index;
      const share = PERSISTENCE ** index * drawable(spacing, weave.grid.cell);
      if (share > 0) carve(canvas, weave, hillside, { key: key + index, share, spacing });
    }
    const old = cutOut(grid, before, rect);
    const kept = spread(weave, hillside.kept, rect);
    const heights = spread(weave, hillside.heights, rect);
    for (let i = 0; i < heights.length; i++) heights[i] += kept[i] * old[i];
    return heights;
  };
};
