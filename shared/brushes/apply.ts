// Puts strokes on a field. The engine and the viewport's live feedback both run this code.
import type { Field, Grid, Rect } from '../landscape/grid';
import { copyRect, enclosing, isEmpty, NOWHERE } from './block';
import type { Backdrop, Canvas } from './canvas';
import { beginDabbing } from './dabbing';
import { DRAGS, isDragged } from './dragging';
import { FALLOFFS, falloffTable, type Falloff } from './falloff';
import { flipped, flipsOf } from './mirror';
import { dabsOf, type Brush, type Dab, type Stroke } from './stroke';

export { PAINT_CORE } from './falloff';

const SOFT_BRUSHES: readonly Brush[] = ['raise', 'lower', 'smooth', 'grab', 'sharpen', 'roughen'];
/** These read nothing but the field that they change. */
const SELF_CONTAINED: readonly Brush[] = ['raise', 'lower', 'smooth', 'flatten', 'level', 'paint', 'erase'];

/** The falloff of a stroke that brings none. */
export const usualFalloff = (brush: Brush): Falloff =>
  SOFT_BRUSHES.includes(brush) ? FALLOFFS.soft : FALLOFFS.solid;

const tableOf = ({ brush, falloff }: Stroke): Float32Array => falloffTable(falloff ?? usualFalloff(brush));

const looksBack = ({ brush }: Stroke): boolean => !SELF_CONTAINED.includes(brush);

/** A stroke on its way onto a field. It may be drawn again and again as it grows. */
export class Drawing {
  /** What each of the stroke's images has touched. */
  readonly touched: Rect[];
  private readonly canvases: Canvas[];
  private dabbers: ((dab: Dab) => Rect)[] | null = null;
  private dabsDrawn = 0;

  constructor(grid: Grid, field: Field, stroke: Stroke, backdrop: Backdrop, afterRow?: () => void) {
    const { before, below, key } = backdrop;
    this.canvases = flipsOf(stroke.mirror).map((flip) => {
      return { grid, field, before, below, key, stroke: flipped(stroke, flip), flip, afterRow };
    });
    this.touched = this.canvases.map(() => NOWHERE);
  }

  /** Brings the field up to date with the stroke, and says which samples that changed. */
  catchUp(stroke: Stroke): Rect[] {
    const { brush } = stroke;
    if (isDragged(brush)) return this.dragAgain(stroke, DRAGS[brush]).filter((rect) => !isEmpty(rect));
    this.dabbers ??= this.canvases.map((canvas) => beginDabbing(canvas, brush, tableOf(stroke)));
    const changed: Rect[] = [];
    for (const { x, y, pressure } of dabsOf(stroke).slice(this.dabsDrawn)) {
      this.dabsDrawn++;
      // Images take turns, as they do while the stroke is being drawn.
      for (const [image, { flip }] of this.canvases.entries()) {
        const rect = this.dabbers[image]({ x: flip[0] * x, y: flip[1] * y, pressure });
        this.touched[image] = enclosing(this.touched[image], rect);
        if (!isEmpty(rect)) changed.push(rect);
      }
    }
    return changed;
  }

  private dragAgain(stroke: Stroke, drag: (typeof DRAGS)['grab']): Rect[] {
    const { grid, field, before } = this.canvases[0];
    for (const rect of this.touched) copyRect(grid, before, field, rect);
    return this.canvases.map((canvas, image) => {
      const undone = this.touched[image];
      this.touched[image] = drag({ ...canvas, stroke: flipped(stroke, canvas.flip) }, tableOf(stroke));
      return enclosing(undone, this.touched[image]);
    });
  }
}

/** Begins a stroke of dabs on a field, and returns what applies each in turn and says which samples it touched. */
export function beginStroke(
  grid: Grid,
  field: Field,
  stroke: Stroke,
  afterRow?: () => void,
): (dab: Dab) => Rect {
  if (isDragged(stroke.brush)) throw new Error(`A ${stroke.brush} stroke is not made of dabs`);
  const before = looksBack(stroke) ? field.slice() : field;
  const canvas = { grid, field, before, below: before, key: 0, stroke, flip: flipsOf(null)[0], afterRow };
  return beginDabbing(canvas, stroke.brush, tableOf(stroke));
}

/**
 * Applies whole strokes to a field in place. `afterRow` lets a long job be interrupted. Where the backdrop is not
 * given, the field as it arrives stands in.
 */
export function applyStrokes(
  grid: Grid,
  field: Field,
  strokes: readonly Stroke[],
  afterRow?: () => void,
  backdrop: Partial<Backdrop> = {},
): void {
  const lastToLookBack = strokes.findLastIndex(looksBack);
  const start = backdrop.before ?? (lastToLookBack < 0 ? field : field.slice());
  const { below = start, key = 0 } = backdrop;
  // One copy follows a stroke behind the field, and is brought up to date only where that changed.
  const before = lastToLookBack > 0 ? start.slice() : start;
  for (const [index, stroke] of strokes.entries()) {
    const drawing = new Drawing(grid, field, stroke, { before, below, key }, afterRow);
    drawing.catchUp(stroke);
    if (index < lastToLookBack) for (const rect of drawing.touched) copyRect(grid, field, before, rect);
  }
}
