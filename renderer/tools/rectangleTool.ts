// Drags out, moves and resizes a rectangle on the ground. It is idle, or dragging.
import { fromPlot, gapToPlot, intoPlot, type Plot } from '../../shared/buildings/settlement';
import { groundAt } from '../../shared/landscape/sampling';
import { clamp, RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import type { Vec3 } from '../../shared/math/vector';
import type { World } from '../../shared/world/world';
import { ground, type Shown } from '../store/displayedGround';
import { committedWorld, draft, edit } from '../store/document';
import { redrawGuides } from '../store/guides';
import { orSayWhy } from '../store/notices';
import { pickGround, pickLevel } from './pick';
import type { Pointer } from './pointer';
import { CLICK_PIXELS, GRAB_PIXELS, pixelsBetween } from './projection';
import type { EditingTool } from './tool';

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly length: number;
  readonly turnDeg?: number;
}

/** Where a document keeps a rectangle. */
export interface RectangleHome {
  readonly noun: string;
  readonly smallest: number;
  /** Of one that is made by a click. */
  readonly usualSide: (shown: Shown) => number;
  readonly of: (world: World) => Rectangle | null;
  readonly with: (world: World, rectangle: Rectangle) => World;
}

/** A corner or the middle of a side: -1, 0 or 1 to the east and to the north. */
export type Handle = readonly [east: number, north: number];

export const HANDLES: readonly Handle[] = [-1, 0, 1]
  .flatMap((east) => [-1, 0, 1].map((north): Handle => [east, north]))
  .filter(([east, north]) => east !== 0 || north !== 0);

const plotOf = ({ x, y, width, length, turnDeg = 0 }: Rectangle): Plot => ({
  x,
  y,
  width,
  depth: length,
  rotation: turnDeg * RADIANS_PER_DEGREE,
});

export function placeOfHandle(rectangle: Rectangle, [east, north]: Handle, shown: Shown): Vec3 {
  const [x, y] = fromPlot(plotOf(rectangle), (east * rectangle.width) / 2, (north * rectangle.length) / 2);
  return [x, y, groundAt(shown, x, y)];
}

interface Dragging {
  readonly grip: 'new' | 'whole' | Handle;
  readonly pressed: Pointer;
  readonly start: Vec3;
  readonly before: Rectangle | null;
  /** Null until the pointer has gone farther than a click does. */
  after: Rectangle | null;
}

const tidy = (metres: number): number => Math.round(10 * metres) / 10;

function dragged({ grip, start, before }: Dragging, [x, y]: readonly number[], smallest: number): Rectangle {
  if (grip === 'whole' && before)
    return { ...before, x: tidy(before.x + x - start[0]), y: tidy(before.y + y - start[1]) };
  const isNew = typeof grip === 'string' || !before;
  const plot = plotOf(
    isNew ? { x: start[0], y: start[1], width: 0, length: 0, turnDeg: before?.turnDeg } : before,
  );
  const moves = intoPlot({ ...plot, x: start[0], y: start[1] }, x, y);
  const pulls = isNew ? [1, 1] : grip;
  const [width, length] = [plot.width, plot.depth].map((side, axis) =>
    Math.max(smallest, tidy(Math.abs(side + pulls[axis] * moves[axis]))),
  );
  const middle = fromPlot(plot, (Math.abs(pulls[0]) * moves[0]) / 2, (Math.abs(pulls[1]) * moves[1]) / 2);
  return { x: tidy(middle[0]), y: tidy(middle[1]), width, length };
}

function handleUnder(rectangle: Rectangle | null, shown: Shown, pointer: Pointer): Handle | null {
  if (!rectangle) return null;
  const pixels = HANDLES.map((handle) => pixelsBetween(placeOfHandle(rectangle, handle, shown), pointer));
  const least = Math.min(...pixels);
  return least <= GRAB_PIXELS ? HANDLES[pixels.indexOf(least)] : null;
}

export class RectangleTool implements EditingTool {
  /** The handle that is held, or under the pointer. */
  lit: Handle | null = null;
  private dragging: Dragging | null = null;

  constructor(readonly home: RectangleHome) {}

  get isIdle(): boolean {
    return this.dragging === null;
  }

  hover(pointer: Pointer): void {
    const world = committedWorld();
    const lit = world && ground.shown && handleUnder(this.home.of(world), ground.shown, pointer);
    if (lit === this.lit) return;
    this.lit = lit;
    redrawGuides();
  }

  down(pointer: Pointer): void {
    if (this.dragging) return this.cancel();
    const [world, { shown }] = [committedWorld(), ground];
    if (!world || !shown) return;
    const before = this.home.of(world);
    const handle = pointer.shift ? null : handleUnder(before, shown, pointer);
    const start =
      before && handle ? placeOfHandle(before, handle, shown) : pickGround(shown, shown.size, pointer.ray);
    if (!start) return;
    const grip =
      handle ??
      (before && !pointer.shift && gapToPlot(plotOf(before), start[0], start[1]) === 0 ? 'whole' : 'new');
    this.dragging = { grip, pressed: pointer, start, before, after: null };
  }

  move(pointer: Pointer): void {
    const { dragging, home } = this;
    const { shown } = ground;
    if (!dragging || !shown) return;
    const { pressed, start } = dragging;
    if (!dragging.after && Math.hypot(pointer.x - pressed.x, pointer.y - pressed.y) < CLICK_PIXELS) return;
    const point = pickGround(shown, shown.size, pointer.ray) ?? pickLevel(start[2], shown.size, pointer.ray);
    if (!point) return;
    const inside = shown.size.map((side, axis) => clamp(point[axis], -side / 2, side / 2));
    const after = (dragging.after = dragged(dragging, inside, home.smallest));
    orSayWhy(() => draft((world) => home.with(world, after)));
  }

  /** A click brings the rectangle to a place, or makes one there. */
  up(): void {
    const { dragging, home } = this;
    this.dragging = null;
    if (!dragging || !ground.shown) return;
    const { grip, before, start } = dragging;
    const side = Math.max(home.smallest, home.usualSide(ground.shown));
    const clicked = { width: side, length: side, ...before, x: tidy(start[0]), y: tidy(start[1]) };
    const after = dragging.after ?? (grip === 'new' ? clicked : null);
    if (!after) return;
    const isMoved = grip === 'whole' || (before && !dragging.after);
    const verb = isMoved ? 'Move' : grip === 'new' ? 'Set' : 'Resize';
    orSayWhy(() => edit(`${verb} ${home.noun}`, (world) => home.with(world, after)));
  }

  cancel(): void {
    if (this.dragging) draft(null);
    this.dragging = null;
  }
}
