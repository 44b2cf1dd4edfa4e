// Erosion from coarse to fine, after Schott and others (2024): each rung starts from the one before and carves
// the forms that first fit on its grid. A rung reads nothing finer than itself, so a preview is the start of the
// full build. The world is scaled to a reference size, so the result has the same look at any size.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { keyOf } from '../../../shared/math/random';
import { clamp, rangeOf } from '../../../shared/math/scalar';
import { checkpointAt } from '../checkpoint';
import { upsample } from '../fields/upsample';
import { scourBasins } from './basins';
import { erodeRung } from './erodeRung';
import { surveyGeology, type Geology } from './geology';
import type { Land } from './land';
import { addSketchDetail, refineLand } from './refine';
import { BASIN_LEVEL, recipeAt, REFERENCE_CELL, type ErosionSettings } from './schedule';

/** How true heights map to the reference scale. It is fixed on the coarsest rung. */
interface Frame {
  readonly datum: number;
  /** True metres of height in each reference metre. */
  readonly scale: number;
  readonly vigour: number;
}

/** All that the next rung needs, at the reference scale. */
export interface ErosionState {
  readonly level: number;
  readonly frame: Frame;
  readonly geology: Geology;
  readonly sketch: Field;
  readonly land: Land;
  /** The depth of the lake basins. It is kept apart from the land, as the next rung would fill them in. */
  readonly scour: Field | null;
}

/** Reference relief, in metres, from which ground counts as mountains. */
const MOUNTAIN_RELIEF = 1500;
/** Steeper worlds are squashed to this relief while they erode, or they would collapse into pyramids. */
const GREATEST_RELIEF = 4000;
const LEAST_VIGOUR = 0.001;

function frameFor(grid: Grid, ground: Field): Frame {
  const [low, high] = rangeOf(ground);
  const scale = Math.max(grid.cell / REFERENCE_CELL, (high - low) / GREATEST_RELIEF);
  return { datum: low, scale, vigour: clamp((high - low) / scale / MOUNTAIN_RELIEF, LEAST_VIGOUR, 1) };
}

function toReference({ datum, scale }: Frame, ground: Field): Field {
  const sketch = new Float32Array(ground.length);
  for (let i = 0; i < sketch.length; i++) {
    checkpointAt(i);
    sketch[i] = (ground[i] - datum) / scale;
  }
  return sketch;
}

function begin(grid: Grid, ground: Field, key: number): ErosionState {
  const frame = frameFor(grid, ground);
  const sketch = toReference(frame, ground);
  const land = {
    grid: { ...grid, cell: REFERENCE_CELL },
    height: sketch.slice(),
    sediment: new Float32Array(sketch.length),
  };
  return { level: 0, frame, geology: surveyGeology(land, keyOf(key, 'geology')), sketch, land, scour: null };
}

function refine(coarser: ErosionState, grid: Grid, ground: Field, warp: number, key: number): ErosionState {
  const sketch = toReference(coarser.frame, ground);
  const land = refineLand(
    coarser.land,
    coarser.geology,
    { ...grid, cell: coarser.land.grid.cell / 2 },
    warp,
    keyOf(key, 'warp'),
  );
  addSketchDetail(land, sketch, coarser.sketch);
  return {
    ...coarser,
    level: coarser.level + 1,
    sketch,
    land,
    scour: coarser.scour && upsample(grid, coarser.scour),
  };
}

/** Erodes one rung of `ground`. `coarser` is the state from the rung before, which only the first lacks. */
export function erode(
  grid: Grid,
  ground: Field,
  settings: ErosionSettings,
  key: number,
  coarser?: ErosionState,
): ErosionState {
  const level = coarser ? coarser.level + 1 : 0;
  const recipe = recipeAt(level, settings);
  const rungKey = keyOf(key, `level ${level}`);
  const state = coarser ? refine(coarser, grid, ground, recipe.warp, rungKey) : begin(grid, ground, key);
  const { land, geology, sketch } = state;
  const { vigour } = state.frame;
  erodeRung(land, recipe, { geology, sketch, rockSlope: settings.rockSlope, vigour, key, rungKey });
  if (level !== BASIN_LEVEL || settings.basins === 0) return state;
  return { ...state, scour: scourBasins(land, settings.basins, vigour) };
}

/** The eroded ground and its sediment, in true metres. */
export function erodedGround({ frame, land, scour }: ErosionState): { height: Field; sediment: Field } {
  const height = new Float32Array(land.height.length);
  const sediment = new Float32Array(land.height.length);
  for (let i = 0; i < height.length; i++) {
    checkpointAt(i);
    const scoured = scour ? scour[i] : 0;
    height[i] = frame.datum + frame.scale * (land.height[i] - scoured);
    sediment[i] = frame.scale * land.sediment[i];
  }
  return { height, sediment };
}
