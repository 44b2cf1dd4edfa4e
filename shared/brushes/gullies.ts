// The erode brush: gullies down the slopes, and aprons of talus at their feet. It imitates erosion and routes no
// water, so it is local, quick, and alike on every rung.
//
// Gullies are phasor noise: each node of a lattice gives a wave across the slope with a keyed phase, and the blend
// of the waves is read for its phase alone. Each octave runs down the slopes that those before it have left, which
// makes the small gullies branch from the large.
import { xOf, yOf, type Grid, type Rect } from '../landscape/grid';
import { hash } from '../math/random';
import { smoothstep } from '../math/scalar';
import { areaOf, widened } from './block';
import { BroadShape } from './broadShape';
import type { Canvas } from './canvas';
import { newSheet, type Aim } from './target';
import { drawable, onWeave, spread, weaveFor } from './texture';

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
 * The working state of a piece's samples. The eroded ground will be `heights` plus the share `kept` of the old.
 * Slopes are rises eastwards and northwards, seen in the mirror.
 */
const HILLSIDE = {
  /** The ground without its detail: with a rim of one sample for taking slopes, and broader still for talus. */
  slopes: newSheet(),
  aprons: newSheet(),
  heights: newSheet(),
  kept: newSheet(),
  eastward: newSheet(),
  northward: newSheet(),
  perSlope: newSheet(),
  /** The slope of the sides of the next gullies. */
  bite: newSheet(),
};

/** Lays the talus, and finds the slopes above it. */
function settle({ flip, stroke }: Canvas, grid: Grid, rect: Rect): void {
  const { slopes, aprons, heights, kept, eastward, northward, bite } = HILLSIDE;
  const width = rect.right - rect.left + 2;
  const perEast = flip[0] / (2 * grid.cell);
  const perNorth = flip[1] / (2 * grid.cell);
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
}

interface Octave {
  readonly key: number;
  /** The share of the hillside's bite that it takes. */
  readonly share: number;
  readonly spacing: number;
}

function octavesOf({ key, stroke }: Canvas, cell: number): Octave[] {
  const octaves: Octave[] = [];
  for (let index = 0; index < OCTAVES; index++) {
    const spacing = (GULLY_SPACING * stroke.radius) / LACUNARITY ** index;
    const share = PERSISTENCE ** index * drawable(spacing, cell);
    if (share > 0) octaves.push({ key: key + index, share, spacing });
  }
  return octaves;
}

/** In a loop of its own, the root and the division do not hold up the carving. */
function measureSlopes(count: number): void {
  const { eastward, northward, perSlope } = HILLSIDE;
  for (let at = 0; at < count; at++)
    perSlope[at] = 1 / Math.sqrt(eastward[at] * eastward[at] + northward[at] * northward[at] + LEVEL);
}

/** Cuts one octave into a row of a piece. Places are in cells of the octave's lattice. */
function carveRow(
  { flip }: Canvas,
  grid: Grid,
  rect: Rect,
  row: number,
  { key, share, spacing }: Octave,
): void {
  const { heights, eastward, northward, perSlope, bite } = HILLSIDE;
  const sine = SINE;
  const cosine = COSINE;
  const perMetre = 1 / (WAVES_PER_CELL * spacing);
  const west = flip[0] * xOf(grid, 0) * perMetre;
  const apart = flip[0] * grid.cell * perMetre;
  const y = flip[1] * yOf(grid, row) * perMetre;
  const cellY = Math.floor(y);
  const north = y - cellY;
  const northShare = north * north * (3 - 2 * north);
  let cellX = NaN;
  let southWest = 0;
  let southEast = 0;
  let northWest = 0;
  let northEast = 0;
  for (
    let column = rect.left, at = (row - rect.top) * (rect.right - column);
    column < rect.right;
    column++, at++
  ) {
    const x = west + column * apart;
    if (Math.floor(x) !== cellX) {
      cellX = Math.floor(x);
      southWest = hash(cellX, cellY, key) & LAST_PHASE;
      southEast = hash(cellX + 1, cellY, key) & LAST_PHASE;
      northWest = hash(cellX, cellY + 1, key) & LAST_PHASE;
      northEast = hash(cellX + 1, cellY + 1, key) & LAST_PHASE;
    }
    const east = x - cellX;
    const acrossX = -northward[at] * perSlope[at];
    const acrossY = eastward[at] * perSlope[at];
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
    const sin = ofA * sine[a] + ofB * sine[b] + ofC * sine[c] + ofD * sine[d];
    const cos = ofA * cosine[a] + ofB * cosine[b] + ofC * cosine[c] + ofD * cosine[d];

    // A triangle wave of the phase, for sharp ribs and V-shaped beds.
    const perSize = 1 / (Math.abs(sin) + Math.abs(cos) + FORK_SOFTNESS);
    const side = share * bite[at];
    heights[at] += 0.25 * spacing * side * (cos * perSize - 1 + 2 * RIB_SHARE);
    eastward[at] -= side * sin * perSize * acrossX;
    northward[at] -= side * sin * perSize * acrossY;
  }
}

export const eroded: Aim = (canvas, bounds, target) => {
  const { grid, before, stroke } = canvas;
  const weave = weaveFor(canvas);
  const woven = onWeave(weave, bounds);
  const slopes = new BroadShape(grid, before, SLOPE_SPACING * stroke.radius, widened(woven), weave.stride);
  const aprons = new BroadShape(grid, before, TALUS_SPACING * stroke.radius, woven, weave.stride);
  const octaves = octavesOf(canvas, weave.grid.cell);
  return (piece) => {
    const rect = onWeave(weave, piece);
    slopes.write(widened(rect), HILLSIDE.slopes);
    aprons.write(rect, HILLSIDE.aprons);
    settle(canvas, weave.grid, rect);
    for (const octave of octaves) {
      measureSlopes(areaOf(rect));
      for (let row = rect.top; row < rect.bottom; row++) carveRow(canvas, weave.grid, rect, row, octave);
    }
    // The broad shapes have served, so their sheets are free.
    const kept = spread(weave, HILLSIDE.kept, piece, HILLSIDE.slopes);
    const heights = spread(weave, HILLSIDE.heights, piece, HILLSIDE.aprons);
    for (let row = piece.top, at = 0; row < piece.bottom; row++)
      for (
        let i = row * grid.columns + piece.left, end = row * grid.columns + piece.right;
        i < end;
        i++, at++
      )
        target[i] = heights[at] + kept[at] * before[i];
  };
};
