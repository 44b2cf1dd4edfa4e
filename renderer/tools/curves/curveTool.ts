// Draws curves freehand and edits them. It is idle, drawing a line, or dragging a point or a whole curve.
import { fitCurve, lengthOfStroke } from '../../../shared/curves/fit';
import { isInside } from '../../../shared/landscape/grid';
import { subtract, type Vec3 } from '../../../shared/math/vector';
import { ground, type Shown } from '../../store/displayedGround';
import { committedWorld, draft, edit, type Change } from '../../store/document';
import { redrawGuides } from '../../store/guides';
import { orSayWhy } from '../../store/notices';
import { pickGround, pickLevel } from '../pick';
import type { Pointer } from '../pointer';
import { CLICK_PIXELS, metresPerPixel } from '../projection';
import { editable } from '../strokeTarget';
import type { EditingTool } from '../tool';
import { addCurve, addPoint, moving, nounOf, remove } from './edits';
import { hitIn, type Hit } from './outline';
import { curvesOnShow, drawingInHand, selectedIn, selectIn, type CurveList } from './selection';
import type { CurveUse } from './uses';

/** How closely a spline follows the hand. Less would copy its tremor. */
const FIT_PIXELS = 3;
/** A shorter line was a slip. */
const SHORTEST_PIXELS = 12;

interface Pressed {
  readonly list: CurveList;
  readonly start: Pointer;
  /** The ground as the press found it, since the live result would move under the pointer. */
  readonly aimedAt: Shown;
  hasMoved: boolean;
}

export interface Drawing extends Pressed {
  readonly name: 'drawing';
  readonly use: CurveUse;
  /** The line that it began on, which a click means instead. */
  readonly hit: Hit | null;
  readonly trail: Vec3[];
}

interface Dragging extends Pressed {
  readonly name: 'dragging';
  readonly hit: Hit;
  change: Change | null;
}

type State = { readonly name: 'idle' } | Drawing | Dragging;

const onGround = (shown: Shown, { ray }: Pointer, level: number): Vec3 | null =>
  pickGround(shown, shown.size, ray) ?? pickLevel(level, shown.size, ray);

const isLifting = ({ list, start, hit }: Dragging): boolean =>
  start.shift && hit.point !== null && list.home.heights !== 'none';

/** How far a drag has moved what it holds: up and down, over the ground, or level at its own height. */
function offsetOf(state: Dragging, pointer: Pointer): Vec3 | null {
  const { list, start, hit, aimedAt } = state;
  if (isLifting(state)) return [0, 0, (start.y - pointer.y) * metresPerPixel(hit.at)];
  const [from, to] = [start, pointer].map((each) =>
    list.home.heights === 'own'
      ? pickLevel(hit.at[2], aimedAt.size, each.ray)
      : onGround(aimedAt, each, hit.at[2]),
  );
  return from && to && subtract([to[0], to[1], from[2]], from);
}

function click(list: CurveList, hit: Hit): void {
  if (hit.point === null && selectedIn(list)?.curve === hit.curve) addPoint(list, hit);
  else selectIn(list, { curve: hit.curve, point: hit.point });
}

/** The area that a stroke sweeps as seen from its start, so that the lobes of a figure of eight do not cancel. */
function sweptArea([first, ...rest]: readonly Vec3[]): number {
  const spokes = rest.map((point) => subtract(point, first));
  return spokes
    .slice(1)
    .reduce((sum, [x, y], i) => sum + Math.abs(x * spokes[i][1] - y * spokes[i][0]) / 2, 0);
}

function finishDrawing({ list, use, hit, trail, aimedAt }: Drawing): void {
  const places = trail.map(([x, y]) => ({ x, y }));
  const pixel = trail.reduce((sum, point) => sum + metresPerPixel(point), 0) / trail.length;
  const isClick = !(lengthOfStroke(places) > SHORTEST_PIXELS * pixel);
  if (isClick && hit) return click(list, hit);
  if (isClick && use.closing) {
    if (selectedIn(list)) return selectIn(list, null);
    throw new Error(`Drag to draw a ${use.tool}.`);
  }
  if (use.closing === 'always' && sweptArea(trail) < (SHORTEST_PIXELS * pixel) ** 2)
    throw new Error(`That line encloses nothing. Drag round the ${use.tool}.`);
  const curve = use.closing
    ? fitCurve(places, FIT_PIXELS * pixel, use.closing)
    : { points: places.slice(-1).map((place) => ({ ...place, z: null })), closed: false };
  if (!curve.closed && !places.some(({ x, y }) => isInside(aimedAt.size, x, y)))
    throw new Error(`That ${use.tool} lies outside the world.`);
  const layer = use.layerFor?.(committedWorld()!, list.layer, curve) ?? list.layer;
  addCurve({ ...list, layer }, use, curve, aimedAt);
}

function finishDragging(state: Dragging): void {
  const { list, hit, change } = state;
  if (!change) return click(list, hit);
  edit(
    hit.point === null
      ? `Move ${nounOf(list, hit.curve)}`
      : isLifting(state)
        ? 'Change point height'
        : 'Move point',
    change,
  );
}

class CurveTool implements EditingTool {
  /** What the pointer is on. */
  hovered: Hit | null = null;
  private state: State = { name: 'idle' };

  get isIdle(): boolean {
    return this.state.name === 'idle';
  }

  get drawing(): Drawing | null {
    return this.state.name === 'drawing' ? this.state : null;
  }

  hover(pointer: Pointer): void {
    const world = committedWorld();
    const list = world && curvesOnShow(world);
    const [before, hit] = [this.hovered, list && ground.shown && hitIn(list, ground.shown, pointer)];
    this.hovered = hit;
    if (before || hit) redrawGuides();
  }

  down(pointer: Pointer): void {
    if (!this.isIdle) return this.cancel();
    this.hover(pointer);
    orSayWhy(() => this.press(pointer));
  }

  move(pointer: Pointer): void {
    const { state } = this;
    if (state.name === 'idle') return;
    state.hasMoved ||= Math.hypot(pointer.x - state.start.x, pointer.y - state.start.y) > CLICK_PIXELS;
    if (!state.hasMoved) return;
    if (state.name === 'drawing') {
      const point = onGround(state.aimedAt, pointer, state.trail.at(-1)?.[2] ?? state.aimedAt.heightRange[0]);
      if (point) state.trail.push(point);
      return redrawGuides();
    }
    const offset = offsetOf(state, pointer);
    if (offset) draft((state.change = moving(state.list, state.hit, offset)));
  }

  up(): void {
    const { state } = this;
    this.state = { name: 'idle' };
    if (state.name === 'drawing') orSayWhy(() => finishDrawing(state));
    if (state.name === 'dragging') orSayWhy(() => finishDragging(state));
    redrawGuides();
  }

  cancel(): void {
    if (this.state.name === 'dragging') draft(null);
    this.state = { name: 'idle' };
    redrawGuides();
  }

  deleteSelection(): boolean {
    const world = committedWorld();
    const list = world && curvesOnShow(world);
    const picked = list && selectedIn(list);
    if (picked) remove(list, picked);
    return Boolean(picked);
  }

  private press(start: Pointer): void {
    const [world, { shown }, use, hit] = [committedWorld(), ground, drawingInHand(), this.hovered];
    if (!world || !shown) return;
    const list = curvesOnShow(world) ?? (use && { home: use.home, layer: use.home.newLayer(world) });
    if (!list) return;
    editable(list.layer);
    if (hit && start.ctrl) return hit.point === null ? undefined : remove(list, hit);
    const pressed = { list, start, aimedAt: { ...shown, height: shown.height.slice() }, hasMoved: false };
    // A drag from a line draws a branch, unless Shift or the Navigate tool says that it should move.
    if (hit && (hit.point !== null || start.shift || !use)) {
      this.state = { ...pressed, name: 'dragging', hit, change: null };
      if (hit.point !== null) selectIn(list, hit);
    } else if (use) {
      const first = onGround(shown, start, shown.heightRange[0]);
      this.state = { ...pressed, name: 'drawing', use, hit, trail: first ? [first] : [] };
    }
  }
}

export const curveTool = new CurveTool();
