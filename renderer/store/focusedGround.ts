// The focus region on show. Wherever the ground has changed since the region was refined, it gives way to the plain
// ground, so that a stale region never hides an edit.
import { fadeOf, spread } from '../../shared/landscape/focusWindow';
import { CELL_TOLERANCE, xOf, yOf, type Field, type Rect } from '../../shared/landscape/grid';
import { groundAt } from '../../shared/landscape/sampling';
import type { FocusView } from '../../shared/protocol/focus';
import type { GroundMaps } from '../../shared/protocol/view';
import { engine } from './connection';
import { ground, type Shown } from './displayedGround';
import { useResults } from './results';

/** Smaller changes than these, in cells of the rung and in levels of a byte, leave the refinement standing. */
const NOTICEABLE_CELLS = 0.002;
const NOTICEABLE_LEVELS = 6;

export interface ShownFocus extends GroundMaps {
  /** How far the refined shading counts at each sample. */
  readonly presence: Field;
}

function liesOn({ window: { coarse, rect } }: FocusView, { grid }: Shown): boolean {
  const astray = Math.hypot(xOf(grid, rect.left) - coarse.west, yOf(grid, rect.top) - coarse.north);
  const isWithin = rect.right <= grid.columns && rect.bottom <= grid.rows;
  return isWithin && grid.cell === coarse.cell && astray < CELL_TOLERANCE * grid.cell;
}

/** For each of the rung's samples in the window, 1 if it is still as it was refined. */
function freshnessOf({ window: { coarse, rect }, below }: FocusView, shown: Shown): Field {
  return below.height.map((height, i) => {
    const at =
      (rect.top + Math.floor(i / coarse.columns)) * shown.grid.columns + rect.left + (i % coarse.columns);
    const differs = (map: 'colour' | 'cover', channel: number): boolean =>
      Math.abs(below[map][4 * i + channel] - shown[map][4 * at + channel]) > NOTICEABLE_LEVELS;
    const isRepainted =
      differs('colour', 0) || differs('colour', 1) || differs('cover', 0) || differs('cover', 1);
    return Number(!isRepainted && Math.abs(height - shown.height[at]) <= NOTICEABLE_CELLS * coarse.cell);
  });
}

/** The refined ground where it is fresh, and the shown ground's own triangles elsewhere. */
export function laidOver(view: FocusView, shown: Shown): ShownFocus | null {
  if (!liesOn(view, shown)) return null;
  const { window, maps } = view;
  const freshness = freshnessOf(view, shown);
  if (!freshness.includes(1)) return null;
  // The heights are partly the rung's flat triangles in the margin, so shading by them comes in later.
  const presence = fadeOf(window);
  for (let i = 0; i < presence.length; i++) presence[i] **= 2;
  if (!freshness.includes(0)) return { ...maps, presence };

  const { coarse, halvings } = window;
  const { columns } = maps.grid;
  const fresh = spread(coarse, freshness, halvings);
  const [now, then] = [{ grid: shown.grid, height: shown.height }, view.below];
  const height = maps.height.slice();
  for (let i = 0; i < height.length; i++) {
    if (fresh[i] === 1) continue;
    const x = xOf(maps.grid, i % columns);
    const y = yOf(maps.grid, Math.floor(i / columns));
    height[i] = groundAt(now, x, y) + fresh[i] * (height[i] - groundAt(then, x, y));
    presence[i] *= fresh[i] ** 4;
  }
  return { ...maps, height, presence };
}

const meet = (a: Rect, b: Rect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export class FocusedGround {
  shown: ShownFocus | null = null;
  private view: FocusView | null = null;
  private isBehind = false;
  private readonly listeners = new Set<() => void>();

  constructor() {
    ground.subscribe((touched) => {
      if (!touched) this.lay();
      else if (touched.canvas === 'height' && this.view && meet(touched.rect, this.view.window.rect))
        this.isBehind = true;
    });
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  receive(view: FocusView | null): void {
    this.view = view;
    this.lay();
    for (const listener of this.listeners) listener();
  }

  /** Gives way to the dabs of a brush. Many may come in a frame, so this waits until one is drawn. */
  catchUp(): void {
    if (this.isBehind) this.lay();
  }

  private lay(): void {
    this.isBehind = false;
    this.shown = this.view && ground.shown && laidOver(this.view, ground.shown);
    // This makes `groundAt` seat everything on the region: the camera, the pointer and the guides.
    if (ground.shown) Object.assign(ground.shown, { focus: this.shown });
  }
}

export const focusedGround = new FocusedGround();

let awaitedRevision: number | null = null;

/** Whether a revision's work goes on after its last view. */
export const awaitsFocus = (revision: number): boolean => revision === awaitedRevision;

export function followFocus(): void {
  engine.on('focusing', ({ revision }) => (awaitedRevision = revision));
  engine.on('focus', ({ revision, view }) => {
    if (view !== undefined) focusedGround.receive(view);
    if (awaitsFocus(revision) && revision === useResults.getState().revision)
      useResults.setState({ status: 'done', progress: null });
  });
}
