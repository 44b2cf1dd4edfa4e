// Puts strokes on a field. The engine and the viewport's live feedback both run this code.
import type { Field, Grid, Rect } from '../landscape/grid';
import { copyRect, enclosing, isEmpty, NOWHERE } from './block';
import type { Backdrop, Canvas } from './canvas';
import { Footprint } from './dab';
import { EFFECTS, type DabBrush, type Effect } from './dabbing';
import { DRAGS, isDragged } from './dragging';
import { FALLOFFS, falloffTable, type Falloff } from './falloff';
import { flipped, flipsOf } from './mirror';
import { dabsOf, type Brush, type Dab, type Stroke } from './stroke';

export { PAINT_CORE } from './falloff';

const SOFT_BRUSHES: readonly Brush[] = ['raise', 'lower', 'smooth', 'grab', 'sharpen', 'roughen'];
/** These read nothing but the field that they change. */
const SELF_CONTAINED: readonly Brush[] = ['raise', 'lower', 'smooth', 'flatten', 'level', 'paint', 'erase'];

/** Dabs are prepared for this many at a time: few enough that a winding stroke encloses little that it misses. */
const DABS_PER_BATCH = 40;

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
  private effects: Effect[] | null = null;
  private dabsDrawn = 0;

  /** Strokes that are drawn one after another may share `spares`, the working memory of each image. */
  constructor(
    grid: Grid,
    field: Field,
    stroke: Stroke,
    backdrop: Backdrop,
    afterRow?: () => void,
    spares: Field[] = [],
  ) {
    const { before, below, key } = backdrop;
    this.canvases = flipsOf(stroke.mirror).map((flip, image) => {
      const spare = (): Field => (spares[image] ??= new Float32Array(field.length));
      return {
        grid,
        field,
        before,
        below,
        key,
        stroke: image === 0 ? stroke : flipped(stroke, flip),
        flip,
        spare,
        afterRow,
      };
    });
    this.touched = this.canvases.map(() => NOWHERE);
  }

  /** Brings the field up to date with the stroke, and says which samples that changed. */
  catchUp(stroke: Stroke): Rect[] {
    const { brush } = stroke;
    if (isDragged(brush)) return this.dragAgain(stroke, DRAGS[brush]).filter((rect) => !isEmpty(rect));
    const dabs = dabsOf(stroke);
    const changed: Rect[] = [];
    while (this.dabsDrawn < dabs.length) {
      const batch = dabs.slice(this.dabsDrawn, this.dabsDrawn + DABS_PER_BATCH);
      this.dabsDrawn += batch.length;
      changed.push(...this.lay(brush, tableOf(stroke), batch));
    }
    return changed;
  }

  private lay(brush: DabBrush, falloff: Float32Array, dabs: readonly Dab[]): Rect[] {
    const effects = (this.effects ??= this.canvases.map((canvas) => EFFECTS[brush](canvas)));
    const footprints = this.canvases.map((canvas) => dabs.map((dab) => new Footprint(canvas, falloff, dab)));
    effects.forEach(({ prepare }, image) => prepare?.(footprints[image]));
    const changed: Rect[] = [];
    for (let dab = 0; dab < dabs.length; dab++) {
      // Images take turns, as they do while the stroke is being drawn.
      for (let image = 0; image < effects.length; image++) {
        const footprint = footprints[image][dab];
        if (isEmpty(footprint.rect)) continue;
        effects[image].lay(footprint);
        this.touched[image] = enclosing(this.touched[image], footprint.rect);
        changed.push(footprint.rect);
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
  const { brush } = stroke;
  if (isDragged(brush)) throw new Error(`A ${brush} stroke is not made of dabs`);
  const before = looksBack(stroke) ? field.slice() : field;
  const spare = (): Field => new Float32Array(field.length);
  const canvas = {
    grid,
    field,
    before,
    below: before,
    key: 0,
    stroke,
    flip: flipsOf(null)[0],
    spare,
    afterRow,
  };
  const { prepare, lay } = EFFECTS[brush](canvas);
  return (dab) => {
    const footprint = new Footprint(canvas, tableOf(stroke), dab);
    prepare?.([footprint]);
    if (!isEmpty(footprint.rect)) lay(footprint);
    return footprint.rect;
  };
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
  const spares: Field[] = [];
  for (const [index, stroke] of strokes.entries()) {
    afterRow?.();
    const drawing = new Drawing(grid, field, stroke, { before, below, key }, afterRow, spares);
    drawing.catchUp(stroke);
    if (index < lastToLookBack) for (const rect of drawing.touched) copyRect(grid, field, before, rect);
  }
}
