// How a stroke follows the pointer: along its path, or from where it was pressed to where it is.
import { GREATEST_HEIGHT, type Stroke } from '../../../shared/brushes/stroke';
import type { Ground } from '../../../shared/landscape/sampling';
import { clamp } from '../../../shared/math/scalar';
import type { Vec3 } from '../../../shared/math/vector';
import { ground } from '../../store/displayedGround';
import { useEditor } from '../../store/editor';
import { pickGround, pickLevel } from '../pick';
import type { Pointer } from '../pointer';
import { CLICK_PIXELS, metresPerPixel } from '../projection';
import { coordinateOf, pointOf } from './newStroke';
import { Trail } from './trail';

/** Points closer together than this share of the radius add nothing to a stroke. */
const LEAST_STEP = 0.1;
const LONGEST_STRING_PIXELS = 120;

/** It changes the stroke that it was begun with. */
export interface Gesture {
  /** Returns where the brush now is. */
  move(pointer: Pointer): Vec3 | null;
  /** Completes the stroke, or throws why it has come to nothing. */
  end(): void;
}

const focusOf = (shown: Ground | null): Ground | null => shown?.focus ?? null;

/** Aims at the ground as the stroke found it, since aiming at rising ground would creep towards the camera. */
export function aim({ ray }: Pointer, levelBeyond: number, focus = focusOf(ground.shown)): Vec3 | null {
  const { settled, shown } = ground;
  return (
    settled &&
    shown &&
    (pickGround({ ...settled, focus }, shown.size, ray) ?? pickLevel(levelBeyond, shown.size, ray))
  );
}

function tracing({ points, radius }: Stroke, press: Pointer, start: Vec3): Gesture {
  const trail = new Trail(press, useEditor.getState().stabiliser * LONGEST_STRING_PIXELS);
  // A focus region gives way to the stroke, so the one that was on show at the start is kept to aim at.
  const focus = focusOf(ground.shown);
  let level = start[2];
  const visit = (brush: Pointer, leastStep: number): void => {
    const place = aim(brush, level, focus);
    if (!place) return;
    const [point, [lastX, lastY]] = [pointOf(place, brush), points[points.length - 1]];
    if (Math.hypot(point[0] - lastX, point[1] - lastY) > leastStep) points.push(point);
    level = place[2];
  };
  return {
    move(pointer) {
      for (const brush of trail.stepsTo(pointer)) visit(brush, LEAST_STEP * radius);
      return aim(trail.tip, level, focus);
    },
    end: () => visit(trail.tip, 0),
  };
}

/** A gesture of which only the ends count. `follow` is not called until it is more than a click. */
function dragging(
  press: Pointer,
  start: Vec3,
  advice: string,
  follow: (pointer: Pointer) => Vec3 | null,
): Gesture {
  let last: Vec3 | null = null;
  let isAtStart = true;
  return {
    move(pointer) {
      isAtStart = Math.hypot(pointer.x - press.x, pointer.y - press.y) < CLICK_PIXELS;
      if (last || !isAtStart) last = follow(pointer) ?? last;
      return last ?? start;
    },
    end() {
      if (isAtStart || !last) throw new Error(advice);
    },
  };
}

export function beginGesture(stroke: Stroke, press: Pointer, start: Vec3): Gesture {
  const endAt = (place: Vec3 | null): Vec3 | null => {
    if (place) stroke.points[1] = pointOf(place, press);
    return place;
  };
  if (stroke.brush === 'ramp')
    return dragging(press, start, 'A ramp needs two ends. Drag from one height to another.', (pointer) =>
      endAt(aim(pointer, start[2], null)),
    );
  if (stroke.brush !== 'grab') return tracing(stroke, press, start);
  const lifts = useEditor.getState().grabLifts !== press.ctrl;
  return dragging(press, start, 'Grab moves the ground as you drag it.', ({ ray, y }) => {
    if (!lifts) return endAt(ground.shown && pickLevel(start[2], ground.shown.size, ray));
    stroke.lift = coordinateOf(
      clamp((press.y - y) * metresPerPixel(start), -GREATEST_HEIGHT, GREATEST_HEIGHT),
    );
    return start;
  });
}
