// The brushes that are laid on dab by dab.
import type { Field, Grid, Rect } from '../landscape/grid';
import { valueAt } from '../landscape/sampling';
import { cloned, sharpened, terraced } from './aims';
import type { Canvas } from './canvas';
import { roughened } from './crags';
import type { Footprint } from './dab';
import type { DragBrush } from './dragging';
import { eroded } from './gullies';
import { LocalMean } from './localMean';
import type { Brush } from './stroke';
import { Target, type Aim } from './target';

/** Height added by one dab at full strength, as a share of the brush's radius. */
const RISE_PER_DAB = 0.1;
/** The smooth brush averages over this share of its radius. */
const SMOOTHING_REACH = 0.25;
/** With this pull, one pass at half strength does about half of what scrubbing would. */
const GRADUAL = 0.3;

/** What a stroke does with its dabs. */
export interface Effect {
  /** Is told of the dabs that will be laid next. */
  readonly prepare?: (footprints: readonly Footprint[]) => void;
  readonly lay: (footprint: Footprint) => void;
}

const wholeOf = ({ columns, rows }: Grid): Rect => ({ left: 0, top: 0, right: columns, bottom: rows });

function rising(rise: number): Effect {
  return { lay: (footprint) => footprint.shift(footprint.weight * rise, 0) };
}

function towards(target: number): Effect {
  return { lay: (footprint) => footprint.shift(footprint.weight * target, footprint.weight) };
}

function smoothing({ grid, field, stroke }: Canvas): Effect {
  const reach = (stroke.radius * SMOOTHING_REACH) / grid.cell;
  const means = new LocalMean(grid, field, Math.max(1, Math.round(reach)));
  // On a grid too coarse for the reach, a weaker pull spreads the height by the same variance.
  const pull = Math.min(1, reach * reach);
  return {
    lay: (footprint) => footprint.pull(means.over(footprint.rect), footprint.rect, footprint.weight * pull),
  };
}

function pulling({ grid }: Canvas, heights: Field, pull: number): Effect {
  const whole = wholeOf(grid);
  return { lay: (footprint) => footprint.pull(heights, whole, footprint.weight * pull) };
}

function aiming(canvas: Canvas, aim: Aim, pull: number): Effect {
  const target = new Target(canvas, aim, canvas.spare());
  return {
    prepare: (footprints) => target.cover(footprints),
    lay: pulling(canvas, target.heights, pull).lay,
  };
}

export type DabBrush = Exclude<Brush, DragBrush>;

export const EFFECTS: Record<DabBrush, (canvas: Canvas) => Effect> = {
  raise: ({ stroke }) => rising(RISE_PER_DAB * stroke.radius),
  lower: ({ stroke }) => rising(-RISE_PER_DAB * stroke.radius),
  smooth: smoothing,
  flatten: ({ grid, field, stroke: { points } }) => towards(valueAt(grid, field, points[0][0], points[0][1])),
  level: ({ stroke }) => towards(stroke.height ?? 0),
  sharpen: (canvas) => aiming(canvas, sharpened, GRADUAL),
  terrace: (canvas) => aiming(canvas, terraced, 1),
  roughen: (canvas) => aiming(canvas, roughened, GRADUAL),
  erode: (canvas) => aiming(canvas, eroded, GRADUAL),
  restore: (canvas) => pulling(canvas, canvas.below, 1),
  clone: (canvas) => aiming(canvas, cloned, 1),
  paint: () => towards(1),
  erase: () => towards(0),
};
