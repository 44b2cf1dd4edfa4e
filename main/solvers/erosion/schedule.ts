// What erosion does on each rung. The figures are tuned by eye against real ranges, at the reference scale.
// A rung's octave is how many times its cell is halved from the one that suits the largest valleys.
import { clamp, mix } from '../../../shared/math/scalar';
import type { Frame } from './frame';
import type { ErosionSettings } from './settings';
import type { Incision } from './streamPower';

/** After some steps, a hollow is closed if it could not fill even though the wear were only `progress` done. */
export interface Audit {
  readonly steps: number;
  readonly progress: number;
}

export interface Recipe extends Incision {
  /** Valleys are carved with uplift after every step. Gullies return once towards the rung before. */
  readonly carves: 'valleys' | 'gullies';
  readonly steps: number;
  /** Narrow and broad bumps that seed new channels, in cells times the slope. */
  readonly jitter: number;
  readonly swell: number;
  /** How many cells the coarser rung is pushed about, which bends its straight valleys. */
  readonly warp: number;
  /** Height lost over more cells than this is given back. */
  readonly upliftReach: number;
  /** How firmly large rivers hold their level while the land rises. */
  readonly holding: number;
  /** The share of each hollow's depth that a step fills. While one is filling, its river cuts down the outlet. */
  readonly filling: number;
  readonly audits: readonly Audit[];
  readonly creep: number;
  /** Height of knobs on cliffs, in cells. */
  readonly crags: number;
  /** Thickness of fans and scree, as a multiple, and the depth of the beds that streams cut in them. */
  readonly deposition: number;
  readonly streamDepth: number;
  /** As in `Drainage.accumulate`. */
  readonly focus: number;
}

/** The first octave that has valley floors, in which glaciers and lake basins can lie. */
export const FLOOR_OCTAVE = 2;

// prettier-ignore
const BY_OCTAVE = {
  steps:       [  18,    8,    4,    2,    1,    1],
  rate:        [0.11, 0.17, 0.26, 0.32, 0.42, 0.32],
  largestArea: [ 1e9, 3000,  800,  150,  100,  100],
  focus:       [   1,    1,    2,    2,    4,    4],
  gullying:    [-0.4, -0.4, -0.4,  0.7,  0.7,  0.7],
  slopeLimit:  [0.55, 0.59, 0.64, 0.69, 0.76, 0.83],
  collapse:    [0.85, 0.85, 0.78, 0.55, 0.65, 0.55],
  jitter:      [ 1.2,  0.8, 0.65,  0.7,  0.7,  0.6],
  swell:       [   4,    1,    1,    0,    0,    0],
  warp:        [   0,  2.2,  2.2,  2.2,  1.4,  1.1],
  upliftReach: [   9,   11,   13,   10,   12,   12],
  filling:     [0.04,  0.2,    1,    1,    1,    1],
  holding:     [ 0.1, 0.02,    0,    0,    0,    0],
  mantling:    [   0,    0,    0, 0.15,  0.6,  0.8],
  creep:       [ 0.6,  0.6,    1,    1,    1,    1],
  crags:       [   0,    0,    0,    0,  0.3,  0.3],
  deposition:  [   0,    0,  0.7,  0.7,    0,    0],
  streamDepth: [   0,    0,    2,    4,    0,    0],
} as const;

/** The most steps on each level. Small features start on fine rungs, where they get fewer and longer steps. */
const MOST_STEPS = [18, 14, 10, 5, 4, 2, 2, 1];
/** Collapse squares slopes to the grid, which on fine rungs no later one would hide. */
const MOST_COLLAPSE = [1, 1, 0.8, 0.55, 0.65, 0.65, 0.65, 0.65];
/** Finer levels than this have no memory to spare for sediment. */
const LAST_SEDIMENT_LEVEL = 6;
/**
 * For the first octaves, the share of the steps and the `progress` of each audit. They come early, so that valleys
 * have time to grow on the walls of a basin that is closed.
 */
// prettier-ignore
const AUDITS = [[[0.33, 0.2], [1, 0.6]], [[0.5, 0.75]], [[0.5, 0.9]]];
const RIPENING = 2.2;
/** Ground that has its own valleys ages this much less, so that it keeps them, and its cliffs have proved sound. */
const SURVEYED_MATURITY = 0.035;
const SURVEYED_COLLAPSE = 0.05;

/** Ground that is more real than this drains, whatever a coarse grid makes of its gorges. */
const SURVEYED = 0.5;

export const octaveOf = (level: number, { firstLevel }: Frame): number => Math.round(level - firstLevel);

/** Hollows that are kept are all closed already. */
export const closesHollows = (
  level: number,
  { realism }: Frame,
  { keepsHollows }: ErosionSettings,
): boolean => !keepsHollows && realism <= SURVEYED && level <= LAST_SEDIMENT_LEVEL;

/** Small forms reach their full growth long before large ones do. */
const ripeness = (maturity: number, octave: number): number => Math.min(1, maturity * RIPENING ** octave);

/** How much of a column's usual work is done, and in how many steps. */
function paceOf(
  level: number,
  column: number,
  maturity: number,
  gullies: number,
): { work: number; steps: number } {
  const carvesValleys = column <= FLOOR_OCTAVE;
  const work = carvesValleys
    ? Math.max(maturity, ripeness(maturity, column))
    : gullies * ripeness(maturity, column);
  // Young ground gets fewer steps, and old ground stronger ones, so that age costs no time.
  const haste = carvesValleys && level > FLOOR_OCTAVE ? 2 : 1;
  const steps = Math.ceil((BY_OCTAVE.steps[column] * Math.min(1, work)) / haste);
  return { work, steps: clamp(steps, 1, MOST_STEPS[level]) };
}

function auditsOf(column: number, steps: number): Audit[] {
  return (AUDITS[column] ?? []).map(([share, progress]) => ({ steps: Math.ceil(share * steps), progress }));
}

export function recipeAt(level: number, frame: Frame, settings: ErosionSettings): Recipe {
  const { hardness, strata } = settings;
  const octave = octaveOf(level, frame);
  // However wide the valleys, the coarsest rung has to carve them from nothing.
  const column = level === 0 ? 0 : clamp(octave, 0, BY_OCTAVE.steps.length - 1);
  const usual = (name: keyof typeof BY_OCTAVE): number => BY_OCTAVE[name][column];
  const maturity = settings.maturity * SURVEYED_MATURITY ** frame.realism;
  const { work, steps } = paceOf(level, column, maturity, settings.gullies);
  const growth = Math.min(1, work);
  const stride = (work * usual('steps')) / steps;
  const supply = settings.sediment * Math.min(1, Math.sqrt(maturity));
  const unsoundness = Math.min(1, stride) * mix(1, SURVEYED_COLLAPSE, frame.realism);
  // Gentle country is mantled in soil, which rounds it.
  const gentleness = Math.max(1, frame.exaggeration);
  return {
    carves: column <= FLOOR_OCTAVE ? 'valleys' : 'gullies',
    steps,
    rate: usual('rate') * stride * 2 ** (1 - 2 * hardness),
    largestArea: usual('largestArea'),
    focus: usual('focus'),
    gullying: usual('gullying'),
    mantling: usual('mantling'),
    slopeLimit: usual('slopeLimit') * 2 ** (hardness - 0.5),
    collapse: Math.min(usual('collapse'), MOST_COLLAPSE[level]) * unsoundness,
    jitter: usual('jitter') * growth,
    swell: usual('swell') * growth,
    warp: usual('warp') * Math.sqrt(growth),
    upliftReach: usual('upliftReach') * 2 ** (level === 0 ? octave : 0),
    holding: usual('holding'),
    // A coarse grid dams a surveyed gorge wherever it misses the floor.
    filling: usual('filling') * (1 - frame.realism),
    audits: closesHollows(level, frame, settings) ? auditsOf(column, steps) : [],
    creep: usual('creep') * Math.min(1, stride) * mix(1.5, 0.5, hardness) * Math.sqrt(gentleness),
    // Strata would stretch crags into spires.
    crags: (usual('crags') * 2 * hardness * growth * (1 - strata.contrast)) / gentleness,
    deposition: level <= LAST_SEDIMENT_LEVEL ? usual('deposition') * supply : 0,
    streamDepth: usual('streamDepth') * Math.min(1, supply),
  };
}
