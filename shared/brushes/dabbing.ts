// The brushes that are laid on dab by dab.
import type { Rect } from '../landscape/grid';
import { valueAt } from '../landscape/sampling';
import { cloned, roughened, sharpened, terraced, unsculpted, type Aim } from './aims';
import { isEmpty, rectAround, type Block } from './block';
import type { Canvas } from './canvas';
import { Footprint } from './dab';
import type { DragBrush } from './dragging';
import { eroded } from './gullies';
import { LocalMean } from './localMean';
import type { Brush, Dab } from './stroke';

/** Height added by one dab at full strength, as a share of the brush's radius. */
const RISE_PER_DAB = 0.1;
/** The smooth brush averages over this share of its radius. */
const SMOOTHING_REACH = 0.25;
/** With this pull, one pass at half strength does about half of what scrubbing would. */
const GRADUAL = 0.3;
const TILE = 24;

/** Lays one dab, which lies within a rectangle, with a weight from 0 to 1. */
type Effect = (footprint: Footprint, rect: Rect, weight: number) => void;

function rising(rise: number): Effect {
  return (footprint, rect, weight) => footprint.shift(rect, weight * rise, 0);
}

function towards(target: number): Effect {
  return (footprint, rect, weight) => footprint.shift(rect, weight * target, weight);
}

function smoothing({ grid, field, stroke }: Canvas): Effect {
  const reach = (stroke.radius * SMOOTHING_REACH) / grid.cell;
  const means = new LocalMean(grid, field, Math.max(1, Math.round(reach)));
  // On a grid too coarse for the reach, a weaker pull spreads the height by the same variance.
  const pull = Math.min(1, reach * reach);
  return (footprint, rect, weight) => footprint.pull({ rect, values: means.over(rect) }, weight * pull);
}

/** Dabs overlap eight deep, so an aim is worked out once for each tile that the stroke comes to. */
function aiming(canvas: Canvas, aim: Aim, pull: number): Effect {
  const { columns, rows } = canvas.grid;
  const heightsOver = aim(canvas);
  const tiles = new Map<number, Block>();
  return (footprint, within, weight) => {
    for (let top = within.top - (within.top % TILE); top < within.bottom; top += TILE) {
      for (let left = within.left - (within.left % TILE); left < within.right; left += TILE) {
        const rect = { left, top, right: Math.min(columns, left + TILE), bottom: Math.min(rows, top + TILE) };
        if (!footprint.meets(rect)) continue;
        let tile = tiles.get(top * columns + left);
        if (!tile) tiles.set(top * columns + left, (tile = { rect, values: heightsOver(rect) }));
        footprint.pull(tile, weight * pull);
      }
    }
  };
}

export type DabBrush = Exclude<Brush, DragBrush>;

const EFFECTS: Record<DabBrush, (canvas: Canvas) => Effect> = {
  raise: ({ stroke }) => rising(RISE_PER_DAB * stroke.radius),
  lower: ({ stroke }) => rising(-RISE_PER_DAB * stroke.radius),
  smooth: smoothing,
  flatten: ({ grid, field, stroke: { points } }) => towards(valueAt(grid, field, points[0][0], points[0][1])),
  level: ({ stroke }) => towards(stroke.height ?? 0),
  sharpen: (canvas) => aiming(canvas, sharpened, GRADUAL),
  terrace: (canvas) => aiming(canvas, terraced, 1),
  roughen: (canvas) => aiming(canvas, roughened, GRADUAL),
  erode: (canvas) => aiming(canvas, eroded, GRADUAL),
  restore: (canvas) => aiming(canvas, unsculpted, 1),
  clone: (canvas) => aiming(canvas, cloned, 1),
  paint: () => towards(1),
  erase: () => towards(0),
};

/** Returns what lays each dab in turn, and says which samples it touched. */
export function beginDabbing(canvas: Canvas, brush: DabBrush, falloff: Float32Array): (dab: Dab) => Rect {
  const { grid, stroke } = canvas;
  const effect = EFFECTS[brush](canvas);
  return (dab) => {
    const rect = rectAround(grid, [dab.x], [dab.y], stroke.radius);
    if (!isEmpty(rect)) effect(new Footprint(canvas, falloff, dab), rect, stroke.strength * dab.pressure);
    return rect;
  };
}
