// Drags out, moves and resizes the focus region. It is idle, or dragging.
import type { Bounds } from '../../shared/landscape/grid';
import { groundAt } from '../../shared/landscape/sampling';
import { clamp } from '../../shared/math/scalar';
import type { Vec3 } from '../../shared/math/vector';
import { boundsOfFocus, focusSchema, SMALLEST_FOCUS, type Focus } from '../../shared/world/focus';
import { ground, type Shown } from '../store/displayedGround';
import { committedWorld, draft, edit } from '../store/document';
import { useEditor } from '../store/editor';
import { redrawGuides } from '../store/guides';
import { pickGround, pickLevel } from './pick';
import type { Pointer } from './pointer';
import { CLICK_PIXELS, GRAB_PIXELS, pixelsBetween } from './projection';
import type { EditingTool } from './tool';

/** A region that is placed by a click is this many of the world's cells wide. */
const CLICKED_CELLS = 24;

/** A corner or the middle of a side: -1, 0 or 1 to the east and to the north. */
export type Handle = readonly [east: number, north: number];

export const HANDLES: readonly Handle[] = [-1, 0, 1]
  .flatMap((east) => [-1, 0, 1].map((north): Handle => [east, north]))
  .filter(([east, north]) => east !== 0 || north !== 0);

export function placeOfHandle(focus: Focus, [east, north]: Handle, shown: Shown): Vec3 {
  const [x, y] = [focus.x + (east * focus.width) / 2, focus.y + (north * focus.length) / 2];
  return [x, y, groundAt(shown, x, y)];
}

interface Dragging {
  readonly grip: 'new' | 'whole' | Handle;
  readonly pressed: Pointer;
  readonly start: Vec3;
  readonly before: Focus | null;
  /** Null until the pointer has gone farther than a click does. */
  focus: Focus | null;
}

const tidy = (metres: number): number => Math.round(10 * metres) / 10;

/** A region over some bounds, which may be inside out, with the settings of the one before. */
function focusOver({ west, east, south, north }: Bounds, before: Focus | null): Focus {
  const [width, length] = [east - west, north - south].map((side) =>
    Math.max(SMALLEST_FOCUS, tidy(Math.abs(side))),
  );
  return focusSchema.parse({
    ...before,
    x: tidy((west + east) / 2),
    y: tidy((south + north) / 2),
    width,
    length,
  });
}

function dragged({ grip, start, before }: Dragging, [x, y]: readonly number[]): Focus {
  if (grip === 'new' || !before)
    return focusOver({ west: start[0], east: x, south: start[1], north: y }, before);
  const [eastBy, northBy] = [x - start[0], y - start[1]];
  if (grip === 'whole') return { ...before, x: tidy(before.x + eastBy), y: tidy(before.y + northBy) };
  const { west, east, south, north } = boundsOfFocus(before);
  const bounds = {
    west: grip[0] < 0 ? west + eastBy : west,
    east: grip[0] > 0 ? east + eastBy : east,
    south: grip[1] < 0 ? south + northBy : south,
    north: grip[1] > 0 ? north + northBy : north,
  };
  return focusOver(bounds, before);
}

/** A click brings the region to a place, or makes one there. */
function clicked({ start: [x, y], before }: Dragging, { grid }: Shown): Focus {
  const side = Math.max(SMALLEST_FOCUS, Number((CLICKED_CELLS * grid.cell).toPrecision(2)));
  return focusSchema.parse({ width: side, length: side, ...before, x: tidy(x), y: tidy(y) });
}

function handleUnder(focus: Focus | null, shown: Shown, pointer: Pointer): Handle | null {
  if (!focus) return null;
  const pixels = HANDLES.map((handle) => pixelsBetween(placeOfHandle(focus, handle, shown), pointer));
  const least = Math.min(...pixels);
  return least <= GRAB_PIXELS ? HANDLES[pixels.indexOf(least)] : null;
}

const holds = (focus: Focus, [x, y]: Vec3): boolean =>
  Math.abs(x - focus.x) < focus.width / 2 && Math.abs(y - focus.y) < focus.length / 2;

export function removeFocus(): void {
  edit('Remove focus region', (world) => ({ ...world, focus: null }));
}

export class FocusTool implements EditingTool {
  /** The handle that is held, or under the pointer. */
  lit: Handle | null = null;
  private dragging: Dragging | null = null;

  get isIdle(): boolean {
    return this.dragging === null;
  }

  hover(pointer: Pointer): void {
    const lit = ground.shown && handleUnder(committedWorld()?.focus ?? null, ground.shown, pointer);
    if (lit === this.lit) return;
    this.lit = lit;
    redrawGuides();
  }

  down(pointer: Pointer): void {
    if (this.dragging) return this.cancel();
    const [world, { shown }] = [committedWorld(), ground];
    if (!world || !shown) return;
    const before = world.focus;
    const handle = pointer.shift ? null : handleUnder(before, shown, pointer);
    const start =
      before && handle ? placeOfHandle(before, handle, shown) : pickGround(shown, shown.size, pointer.ray);
    if (!start) return;
    const grip = handle ?? (before && !pointer.shift && holds(before, start) ? 'whole' : 'new');
    this.dragging = { grip, pressed: pointer, start, before, focus: null };
  }

  move(pointer: Pointer): void {
    const { dragging } = this;
    const { shown } = ground;
    if (!dragging || !shown) return;
    const { pressed, start } = dragging;
    if (!dragging.focus && Math.hypot(pointer.x - pressed.x, pointer.y - pressed.y) < CLICK_PIXELS) return;
    const point = pickGround(shown, shown.size, pointer.ray) ?? pickLevel(start[2], shown.size, pointer.ray);
    if (!point) return;
    const focus = dragged(
      dragging,
      shown.size.map((side, axis) => clamp(point[axis], -side / 2, side / 2)),
    );
    dragging.focus = focus;
    draft((world) => ({ ...world, focus }));
  }

  up(): void {
    const { dragging } = this;
    this.dragging = null;
    if (!dragging || !ground.shown) return;
    const { grip, before } = dragging;
    const focus = dragging.focus ?? (grip === 'new' ? clicked(dragging, ground.shown) : null);
    if (!focus) return;
    const isMoved = grip === 'whole' || (before && !dragging.focus);
    const verb = isMoved ? 'Move' : grip === 'new' ? 'Set' : 'Resize';
    edit(`${verb} focus region`, (world) => ({ ...world, focus }));
  }

  cancel(): void {
    if (this.dragging) draft(null);
    this.dragging = null;
  }

  deleteSelection(): boolean {
    if (useEditor.getState().tool !== 'focus' || !committedWorld()?.focus) return false;
    this.cancel();
    removeFocus();
    return true;
  }
}

export const focusTool = new FocusTool();
