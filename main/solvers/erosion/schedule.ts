// What erosion does on each rung. The figures are tuned by eye against real ranges, at the reference scale.
// A rung's octave is how many times its cell is halved from the one that suits the largest valleys.
import { clamp, mix } from '../../../shared/math/scalar';
import type { Frame } from './frame';
import type { ErosionSettings } from './settings';
import type { Incision } from './streamPower';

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
  readonly creep: number;
  /** Height of knobs on cliffs, in cells. */
  readonly crags: number;
  /** Thickness of fans and scree, as a multiple, and the depth of the beds that streams cut in them. */
  readonly deposition: number;
  readonly streamDepth: number;
  /** Flow keeps to the steepest ways down instead of fanning out. */
  readonly isNarrow: boolean;
}

/** The first octave that has valley floors, in which glaciers and lake basins can lie. */
export const FLOOR_OCTAVE = 2;

// prettier-ignore
const BY_OCTAVE = {
  steps:       [  30,   10,    6,    3,    2,    1],
  rate:        [0.093, 0.093, 0.093, 0.16, 0.155, 0.23],
  largestArea: [ 1e9,  1e9, 1000,  100,  100,  100],
  gullying:    [-0.4, -0.4, -0.4,  0.7,  0.7,  0.7],
  slopeLimit:  [ 0.6, 0.64, 0.68, 0.72, 0.77, 0.82],
  collapse:    [ 0.5,  0.5,  0.5,  0.5,  0.5,  0.5],
  jitter:      [ 1.2,  0.8,  0.5,  0.5, 0.55,  0.5],
  swell:       [ 4.8,    0,    0,    0,    0,    0],
  warp:        [   0,  2.6,  2.4,  2.3,  1.6,  1.4],
  upliftReach: [  10,   17,   25,   13,   20,   20],
  creep:       [ 0.6,  0.6,    1,    1,    1,    1],
  crags:       [   0,    0,    0,    0,  0.3,  0.3],
  deposition:  [   0,    0,    1,    1,    0,    0],
  streamDepth: [   0,    0,    2,    4,    0,    0],
} as const;

/** The most steps on each level. Small features start on fine rungs, where they get fewer and longer steps. */
const MOST_STEPS = [30, 20, 10, 6, 4, 2, 2, 1];
/** Finer levels than this have no memory to spare for sediment. */
const LAST_SEDIMENT_LEVEL = 6;

export const octaveOf = (level: number, { firstLevel }: Frame): number => Math.round(level - firstLevel);

/** The recipe for a level, or null if its cells are too wide for any of the features. */
export function recipeAt(level: number, frame: Frame, settings: ErosionSettings): Recipe | null {
  const octave = octaveOf(level, frame);
  if (octave < 0) return null;
  // However wide the valleys, the coarsest rung has to carve them from nothing.
  const column = level === 0 ? 0 : Math.min(octave, BY_OCTAVE.steps.length - 1);
  const usual = (name: keyof typeof BY_OCTAVE): number => BY_OCTAVE[name][column];
  const carves = column <= FLOOR_OCTAVE ? 'valleys' : 'gullies';
  const { maturity, gullies, hardness } = settings;
  // Gullies form long before valleys do.
  const work = carves === 'valleys' ? maturity : gullies * Math.min(1, 2 * Math.sqrt(maturity));
  const growth = Math.min(1, work);
  // Young ground gets fewer steps, and old ground stronger ones, so that age costs no time.
  const steps = clamp(Math.ceil(usual('steps') * growth), 1, MOST_STEPS[level]);
  const stride = usual('steps') / steps;
  const supply = settings.sediment * Math.min(1, Math.sqrt(maturity));
  return {
    carves,
    steps,
    rate: usual('rate') * stride * work * 2 ** (1 - 2 * hardness),
    largestArea: usual('largestArea'),
    gullying: usual('gullying'),
    slopeLimit: usual('slopeLimit') * 2 ** (hardness - 0.5),
    collapse: usual('collapse') * Math.min(1, stride * work),
    jitter: usual('jitter') * growth,
    swell: usual('swell') * growth,
    warp: usual('warp') * Math.sqrt(growth),
    upliftReach: usual('upliftReach') * 2 ** (level === 0 ? octave : 0),
    // Gentle country is mantled in soil, which rounds it.
    creep:
      usual('creep') *
      Math.min(1, stride * work) *
      mix(1.5, 0.5, hardness) *
      Math.sqrt(Math.max(1, frame.exaggeration)),
    crags: (usual('crags') * 2 * hardness * growth) / Math.max(1, frame.exaggeration),
    deposition: level <= LAST_SEDIMENT_LEVEL ? usual('deposition') * supply : 0,
    streamDepth: usual('streamDepth') * Math.min(1, supply),
    isNarrow: column > FLOOR_OCTAVE + 1,
  };
}
