// Erosion from coarse to fine, after Schott and others (2024): each rung starts from the one before and carves
// the forms that first fit on its grid. A rung reads nothing finer than itself, so a preview is the start of the
// full build.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { keyOf } from '../../../shared/math/random';
import { mix } from '../../../shared/math/scalar';
import { modulate } from '../../kernels/built/erosionFields';
import { inWorkspace, keep } from '../../kernels/workspace';
import { scourBasins } from './basins';
import { Drainage } from './drainage';
import { carve, settle, type Rung } from './erodeRung';
import { finish, type ErodedGround } from './finish';
import { frameFor, REFERENCE_CELL, type Frame } from './frame';
import { surveyGeology, type Geology } from './geology';
import { carveTroughs } from './glaciers';
import { keepHollows } from './hollows';
import { confine, type Land } from './land';
import { fillingWithin, withinLimit } from './limit';
import { prepareLand, sketchOf } from './prepare';
import { findFlats, rejoinSketch, spareFlats, type Flats } from './preserves';
import { inherit, noveltyOf, type Inheritance } from './refine';
import { closesHollows, FLOOR_OCTAVE, octaveOf, recipeAt, type Recipe } from './schedule';
import type { ErosionSettings, Ground } from './settings';
import { Ledger, type Verdict } from './sinks';
import { holdSummits } from './summits';

/** What is learnt of the sketch on the coarse rungs, and holds for the finer ones. */
interface Survey {
  readonly level: number;
  readonly frame: Frame;
  readonly geology: Geology;
  readonly flats: Flats | null;
}

/** All that the next rung needs, at the reference scale. */
export interface ErosionState extends Survey, Inheritance, Verdict {
  /** The depth of the lake basins. It is kept apart from the land, as the next rung would fill them in. */
  readonly scour: Field | null;
}

/** Finer rungs would take any smooth hilltop for level ground. */
const LAST_FLATS_LEVEL = 2;
/** With more of it level than this, a world has plains. */
const PLAINS_SHARE = 0.05;
/** Finer rungs move the summits too little to matter. */
const LAST_SUMMIT_LEVEL = 3;
/** A sketch that has detail of its own needs only this share of the bumps that start channels, and of creep. */
const LEAST_REWORKING = 0.3;

function setOut(
  grid: Grid,
  ground: Ground,
  settings: ErosionSettings,
  key: number,
  coarser?: Survey,
): { land: Land; survey: Survey } {
  const level = coarser ? coarser.level + 1 : 0;
  const frame = coarser?.frame ?? frameFor(grid, ground.height, settings.featureSize);
  const reference = { ...grid, cell: REFERENCE_CELL * 2 ** (frame.firstLevel - level) };
  const sketch = sketchOf(grid, frame, ground.height);
  const geology =
    coarser && octaveOf(level, frame) > 0
      ? coarser.geology
      : surveyGeology(reference, sketch, settings.rain, keyOf(key, 'geology'));
  const flats =
    settings.keepsFlats && level <= LAST_FLATS_LEVEL
      ? findFlats(reference, sketch, settings.keepsHollows)
      : (coarser?.flats ?? null);
  return {
    land: prepareLand(reference, sketch, ground, geology, frame, settings.seaLevel),
    survey: { level, frame, geology, flats },
  };
}

/** Sloping fills would bury real valley floors, and stand proud of a plain. */
function levelnessOf({ frame, flats }: Survey): number {
  return flats && flats.share > PLAINS_SHARE ? 1 : frame.realism;
}

/** Neither a sketch's own detail nor ground that may change by only `limit` can be pushed about. */
function temper(recipe: Recipe, land: Land, limit: number, blankness = 1): Recipe {
  return {
    ...recipe,
    warp: recipe.warp * blankness * Math.min(1, limit / (4 * land.cell)) ** 2,
    jitter: recipe.jitter * mix(LEAST_REWORKING, 1, blankness),
    creep: recipe.creep * mix(LEAST_REWORKING, 1, blankness),
    filling: recipe.filling * fillingWithin(limit),
  };
}

function shape(
  rung: Rung,
  { level, frame, flats }: Survey,
  settings: ErosionSettings,
  pinned: Field | null,
): void {
  const { land, drainage, recipe } = rung;
  inWorkspace(() => {
    const welcome = spareFlats(land, flats, settings.keepsHollows || frame.realism > 0);
    carve(rung);
    if (octaveOf(level, frame) === FLOOR_OCTAVE && settings.glaciers > 0)
      carveTroughs(land, drainage, settings.glaciers);
    rejoinSketch(land, pinned);
    if (level <= LAST_SUMMIT_LEVEL || recipe.carves === 'valleys') holdSummits(land, level);
    confine(land);
    if (recipe.deposition > 0) settle(rung, welcome);
    modulate(land.rows, { ...land, field: land.sediment, by: welcome, offset: 0, factor: 1 });
  });
}

/** Erodes one rung. `coarser` is the state from the rung before, which only the first lacks. */
export function erode(
  grid: Grid,
  ground: Ground,
  settings: ErosionSettings,
  key: number,
  coarser?: ErosionState,
): { eroded: ErodedGround; state: ErosionState } {
  return inWorkspace(() => {
    const { land, survey } = setOut(grid, ground, settings, key, coarser);
    const { level, frame } = survey;
    const octave = octaveOf(level, frame);
    const rungKey = keyOf(key, `level ${level}`);
    const limit = (settings.greatestChange ?? Infinity) / frame.scale;
    const novelty = coarser && noveltyOf(land, coarser);
    const recipe = temper(recipeAt(level, frame, settings), land, limit, novelty?.blankness);
    const pinned = settings.keepsHollows ? keepHollows(land, rungKey) : null;
    if (coarser && octave > 0) inherit(land, coarser, recipe.warp, keyOf(rungKey, 'warp'));
    else land.height.set(land.sketch);
    const ledger = new Ledger(land, frame, settings.strata, keyOf(rungKey, 'fill'));
    if (coarser) ledger.inherit(coarser);
    // Rungs that carve valleys judge the hollows as they go.
    if (octave > FLOOR_OCTAVE && novelty?.hasPit && closesHollows(level, frame, settings)) ledger.audit(1);

    const drainage = new Drainage(land, levelnessOf(survey));
    if (octave >= 0)
      withinLimit(land, limit, () =>
        shape({ land, drainage, recipe, ledger, key, rungKey }, survey, settings, pinned),
      );
    const hasBasins = octave === FLOOR_OCTAVE && settings.lakeBasins > 0;
    // Settling leaves the drainage accumulated.
    if (hasBasins && recipe.deposition === 0) drainage.accumulate();
    const scour = hasBasins ? scourBasins(land, drainage, settings.lakeBasins) : (coarser?.scour ?? null);
    const fills = { filling: octave < 0 ? 0 : fillingWithin(limit), lasting: recipe.filling };
    const { eroded, unfilled } = finish(land, drainage, {
      ...fills,
      grid,
      ground,
      frame,
      settings,
      scour,
      verdict: ledger,
      key: keyOf(rungKey, 'fill'),
    });
    const inheritance = {
      sketch: keep(land.sketch),
      height: keep(land.height),
      sediment: keep(land.sediment),
    };
    // A basin that can pay for a plain is open again, as long as a rung is to come that will lay it.
    const isPlainToCome = octave < FLOOR_OCTAVE || recipeAt(level + 1, frame, settings).deposition > 0;
    const sinks = isPlainToCome ? unfilled : ledger.sinks;
    return { eroded, state: { ...survey, ...inheritance, scour, sinks, infill: ledger.infill } };
  });
}
