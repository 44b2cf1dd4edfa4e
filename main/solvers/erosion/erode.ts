// Erosion from coarse to fine, after Schott and others (2024): each rung starts from the one before and carves
// the forms that first fit on its grid. A rung reads nothing finer than itself, so a preview is the start of the
// full build.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { keyOf } from '../../../shared/math/random';
import { mix } from '../../../shared/math/scalar';
import { fade, modulate, rescale } from '../../kernels/built/erosionFields';
import { copyIn, inWorkspace, keep } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { addTo, difference, spreadOnto, summaryOf } from './arithmetic';
import { scourBasins } from './basins';
import { Drainage } from './drainage';
import { carve, fillHollows, settle, type Rung } from './erodeRung';
import { finish, type ErodedGround } from './finish';
import { frameFor, REFERENCE_CELL, type Frame } from './frame';
import { surveyGeology, type Geology } from './geology';
import { carveTroughs } from './glaciers';
import { confine, type Land } from './land';
import { prepareLand, sketchOf, spare } from './prepare';
import { findFlats, keepHollows } from './preserves';
import { blanknessOf, inherit, type Inheritance } from './refine';
import { FLOOR_OCTAVE, octaveOf, recipeAt, type Recipe } from './schedule';
import type { ErosionSettings, Ground } from './settings';
import { holdSummits } from './summits';

/** All that the next rung needs, at the reference scale. */
export interface ErosionState extends Inheritance {
  readonly level: number;
  readonly frame: Frame;
  readonly geology: Geology;
  readonly flats: Field | null;
  /** The depth of the lake basins. It is kept apart from the land, as the next rung would fill them in. */
  readonly scour: Field | null;
}

/** Finer rungs would take any smooth hilltop for level ground. */
const LAST_FLATS_LEVEL = 2;
const LAST_SUMMIT_LEVEL = 4;
/** Level ground takes fans if it is a plain at least this many metres wide, and not a pad. */
const PLAIN_WIDTH = 1200;
/** The share of the greatest change that one rung may take, as a root mean square. */
const RUNG_ALLOWANCE = 0.28;

/** A sketch that has detail of its own needs little more to start channels, and must not be pushed about. */
function temper(recipe: Recipe, blankness: number, cellsOfChange: number): Recipe {
  const warp = recipe.warp * blankness * Math.min(1, cellsOfChange / 2);
  return { ...recipe, warp, jitter: recipe.jitter * mix(0.4, 1, blankness) };
}

/** Where sediment may lie: wherever the land is free, and on plains. Call it before the flats are spared. */
function welcomeOn(land: Land, flats: Field | null, sparesPads: boolean): Field {
  const { columns, rows } = land;
  const welcome = copyIn(land.freedom);
  if (!flats || !sparesPads) return welcome;
  inWorkspace(() => {
    const pads = spreadOnto(land, flats);
    fade(rows, {
      field: pads,
      by: blurInPlace(land, copyIn(pads), PLAIN_WIDTH),
      columns,
      from: 0.4,
      to: 0.25,
    });
    fade(rows, { field: welcome, by: pads, columns, from: 0.9, to: 0 });
  });
  return welcome;
}

/** Scales down the rung's change to fit a limit. Broad forms that far exceed it give way to fine ones that do not. */
function ration(land: Land, before: Inheritance, limit: number): void {
  inWorkspace(() => {
    const { rms } = summaryOf(land, difference(land, land.height, before.height));
    const share = Math.min(1, ((RUNG_ALLOWANCE * limit) / rms) * Math.min(1, limit / (2 * rms)));
    for (const name of ['height', 'sediment'] as const) {
      rescale(land.rows, { ...land, from: land[name], into: land[name], offset: 0, factor: share });
      addTo(land, land[name], before[name], 1 - share);
    }
  });
}

function shape(rung: Rung, level: number, isFloorRung: boolean, glaciers: number, welcome: Field): void {
  const { land, drainage, recipe } = rung;
  carve(rung);
  if (isFloorRung && glaciers > 0) {
    fillHollows(rung);
    carveTroughs(land, drainage, glaciers);
  }
  if (level <= LAST_SUMMIT_LEVEL) holdSummits(land, level);
  confine(land);
  if (recipe.deposition > 0) settle(rung, welcome);
  modulate(land.rows, { ...land, field: land.sediment, by: welcome, offset: 0, factor: 1 });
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
    const level = coarser ? coarser.level + 1 : 0;
    const rungKey = keyOf(key, `level ${level}`);
    const frame = coarser?.frame ?? frameFor(grid, ground.height, settings.featureSize);
    const octave = octaveOf(level, frame);
    const reference = { ...grid, cell: REFERENCE_CELL * 2 ** (frame.firstLevel - level) };
    const sketch = sketchOf(grid, frame, ground.height);
    const geology =
      coarser && octave > 0
        ? coarser.geology
        : surveyGeology(reference, sketch, settings.rain, keyOf(key, 'geology'));
    const flats =
      settings.keepsFlats && level <= LAST_FLATS_LEVEL
        ? findFlats(reference, sketch)
        : (coarser?.flats ?? null);
    const land = prepareLand(reference, sketch, ground, geology, frame, settings.seaLevel);
    if (settings.keepsHollows) keepHollows(land, rungKey);

    const limit = (settings.greatestChange ?? Infinity) / frame.scale;
    const planned = recipeAt(level, frame, settings);
    const recipe =
      planned && coarser ? temper(planned, blanknessOf(land, coarser), limit / land.cell) : planned;
    if (coarser && octave > 0) inherit(land, coarser, recipe?.warp ?? 0, keyOf(rungKey, 'warp'));
    else land.height.set(sketch);

    const drainage = new Drainage(land);
    let scour = coarser?.scour ?? null;
    inWorkspace(() => {
      const welcome = welcomeOn(land, flats, !settings.keepsHollows);
      if (flats) spare(land, flats);
      if (!recipe) return;
      const before =
        limit < Infinity ? { sketch, height: land.height.slice(), sediment: land.sediment.slice() } : null;
      shape(
        { land, drainage, recipe, key, rungKey },
        level,
        octave === FLOOR_OCTAVE,
        settings.glaciers,
        welcome,
      );
      if (before) ration(land, before, limit);
      if (octave !== FLOOR_OCTAVE || settings.lakeBasins === 0) return;
      drainage.flood(land.height, rungKey);
      drainage.accumulate();
      scour = scourBasins(land, drainage, settings.lakeBasins);
    });
    const eroded = finish(land, drainage, { grid, ground, frame, settings, scour, key: keyOf(key, 'beds') });
    const inheritance = { sketch: keep(sketch), height: keep(land.height), sediment: keep(land.sediment) };
    return { eroded, state: { ...inheritance, level, frame, geology, flats, scour } };
  });
}
