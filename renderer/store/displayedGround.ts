// The ground on show: the engine's maps, with strokes that the engine has not yet answered drawn over them.
import { beginStroke } from '../../shared/brushes/apply';
import { rasteriseMask, type Mask } from '../../shared/brushes/mask';
import { dabsOf, type Dab, type Stroke } from '../../shared/brushes/stroke';
import { sampleCount, type Field, type Rect, type Size } from '../../shared/landscape/grid';
import { rangeOf } from '../../shared/math/scalar';
import { applyPatches, type GroundMaps, type ViewUpdate } from '../../shared/protocol/view';

/** Sculpting shows on the height. Painting shows on an overlay, which the viewport tints the ground by. */
export type Canvas = 'height' | 'overlay';

export interface Shown extends GroundMaps {
  readonly size: Size;
  readonly overlay: Field;
  readonly heightRange: readonly [number, number];
}

/** Told of one touched rectangle, or of nothing when everything may have changed. */
export type GroundListener = (touched?: { canvas: Canvas; rect: Rect }) => void;

/** Strokes that tint the ground while their tool is in hand: where a mask shuts a layer out, or where paint lies. */
export interface ShownPaint extends Mask {
  readonly style: 'mask' | 'paint';
}

interface Preview {
  readonly canvas: Canvas;
  stroke: Stroke;
  /** The first revision of the document that holds the stroke. */
  revision: number;
  dabsDrawn: number;
  touch?: (dab: Dab) => Rect;
}

/** The overlay's value where no forest is being painted or erased. */
const UNPAINTED = 0.5;

export class DisplayedGround {
  shown: Shown | null = null;
  paint: ShownPaint | null = null;
  private truth: { maps: GroundMaps; size: Size } | null = null;
  private previews: Preview[] = [];
  private readonly listeners = new Set<GroundListener>();

  subscribe(listener: GroundListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  clear(): void {
    this.truth = null;
    this.previews = [];
    this.redraw();
  }

  receive({ grid, size, patches, revision }: ViewUpdate): void {
    this.truth = { maps: applyPatches(this.truth?.maps ?? null, grid, patches), size };
    this.previews = this.previews.filter((preview) => preview.revision > revision);
    this.redraw();
  }

  showPaint(paint: ShownPaint | null): void {
    if ((['style', 'base', 'strokes'] as const).every((part) => paint?.[part] === this.paint?.[part])) return;
    this.paint = paint;
    // Paint is drawn from the document, which holds its finished strokes already.
    this.previews = this.previews.filter(
      ({ canvas, revision }) => canvas === 'height' || revision === Infinity,
    );
    this.redraw();
  }

  /** Draws a stroke that is under way, as far as it has got. */
  draw(canvas: Canvas, stroke: Stroke): void {
    let preview = this.previews.find(({ revision }) => revision === Infinity);
    if (!preview) this.previews.push((preview = { canvas, stroke, revision: Infinity, dabsDrawn: 0 }));
    preview.stroke = stroke;
    for (const rect of this.catchUp(preview)) this.tell({ canvas, rect });
  }

  /** Keeps the stroke on show until the engine has caught up with a revision. */
  finish(revision: number): void {
    for (const preview of this.previews) preview.revision = Math.min(preview.revision, revision);
  }

  abandon(): void {
    this.previews = this.previews.filter(({ revision }) => revision !== Infinity);
    this.redraw();
  }

  private catchUp(preview: Preview): Rect[] {
    if (!this.shown) return [];
    preview.touch ??= beginStroke(this.shown.grid, this.shown[preview.canvas], preview.stroke);
    const dabs = dabsOf(preview.stroke).slice(preview.dabsDrawn);
    preview.dabsDrawn += dabs.length;
    return dabs.map(preview.touch).filter((rect) => rect.left < rect.right && rect.top < rect.bottom);
  }

  private redraw(): void {
    this.shown = this.truth && this.undrawn(this.truth.maps, this.truth.size);
    for (const preview of this.previews)
      this.catchUp(Object.assign(preview, { dabsDrawn: 0, touch: undefined }));
    this.tell();
  }

  private undrawn(maps: GroundMaps, size: Size): Shown {
    const overlay = this.paint
      ? rasteriseMask(maps.grid, this.paint)
      : new Float32Array(sampleCount(maps.grid)).fill(UNPAINTED);
    return { ...maps, size, overlay, height: maps.height.slice(), heightRange: rangeOf(maps.height) };
  }

  private tell(touched?: Parameters<GroundListener>[0]): void {
    for (const listener of this.listeners) listener(touched);
  }
}

export const ground = new DisplayedGround();
