// A curve over the unit square, with points to drag, add and remove by pointer or keys.
import { useRef, type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import '../../styles/pointGraph.css';
import { GRAB_PIXELS } from '../../tools/projection';

type Point = [x: number, y: number];

/** What a kind of curve looks like, and the changes that leave a valid one. */
export interface CurveRules {
  readonly trace: (points: Point[]) => (x: number) => number;
  readonly moved: (points: Point[], index: number, to: Point) => Point[];
  /** With the new point's index. Null if there is no room for it. */
  readonly added: (points: Point[], point: Point) => { points: Point[]; index: number } | null;
  readonly removed: (points: Point[], index: number) => Point[];
}

interface PointGraphProps {
  readonly label: string;
  readonly points: Point[];
  readonly rules: CurveRules;
  /** What the left and right edges stand for. */
  readonly ends: readonly [string, string];
  readonly describe: (point: Point) => string;
  readonly disabled?: boolean;
  /** During a drag. Null takes it back. */
  readonly onDraft: (points: Point[] | null) => void;
  readonly onCommit: (points: Point[]) => void;
}

const [WIDTH, HEIGHT, MARGIN] = [264, 150, 10];
const SEGMENTS = 120;
const KEY_STEP = 0.02;
const KEY_WAYS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const pixelAt = ([x, y]: Point): Point => [
  MARGIN + x * (WIDTH - 2 * MARGIN),
  HEIGHT - MARGIN - y * (HEIGHT - 2 * MARGIN),
];

function pointUnder({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, bottom, width } = currentTarget.getBoundingClientRect();
  const [x, y] = [clientX - left, bottom - clientY].map((pixels) => (pixels * WIDTH) / width - MARGIN);
  return [x / (WIDTH - 2 * MARGIN), y / (HEIGHT - 2 * MARGIN)];
}

/** The nearest point within reach, or -1. */
function indexNear(points: Point[], place: Point): number {
  const [x, y] = pixelAt(place);
  const distances = points.map(pixelAt).map((pixel) => Math.hypot(pixel[0] - x, pixel[1] - y));
  const least = Math.min(...distances);
  return least < GRAB_PIXELS ? distances.indexOf(least) : -1;
}

function focusPoint(graph: Element, index: number): void {
  // A point that has just been added is not on the page yet.
  requestAnimationFrame(() => graph.querySelectorAll('circle')[index]?.focus());
}

export function PointGraph(props: PointGraphProps): ReactNode {
  const { label, points, rules, ends, describe, disabled, onDraft, onCommit } = props;
  /** `changed` is the curve so far, once it is not as it was. */
  const drag = useRef<{ index: number; changed: Point[] | null } | null>(null);
  const curveAt = rules.trace(points);

  const commit = (changed: Point[]): void =>
    String(changed) === String(points) ? undefined : onCommit(changed);

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const near = indexNear(points, pointUnder(event));
    if (event.ctrlKey || event.metaKey) return near < 0 ? undefined : commit(rules.removed(points, near));
    const added = near < 0 ? rules.added(points, pointUnder(event)) : null;
    const [changed, index] = [added?.points ?? null, added?.index ?? near];
    if (index < 0) return;
    drag.current = { index, changed };
    onDraft(changed);
    event.currentTarget.setPointerCapture(event.pointerId);
    focusPoint(event.currentTarget, index);
  };

  const onPointerMove = (event: PointerEvent): void => {
    if (!drag.current) return;
    const { index, changed } = drag.current;
    drag.current.changed = rules.moved(changed ?? points, index, pointUnder(event));
    onDraft(drag.current.changed);
  };

  const endDrag = (isKept: boolean): void => {
    const changed = drag.current?.changed;
    drag.current = null;
    if (changed && isKept) onCommit(changed);
    else if (changed) onDraft(null);
  };

  const addBeside = (graph: Element, index: number): void => {
    const x = (points[index][0] + (points[index + 1] ?? points[index - 1])[0]) / 2;
    const added = rules.added(points, [x, curveAt(x)]);
    if (!added) return;
    commit(added.points);
    focusPoint(graph, added.index);
  };

  const onKeyDown = (event: KeyboardEvent<SVGCircleElement>, index: number): void => {
    const graph = event.currentTarget.ownerSVGElement!;
    const way = KEY_WAYS[event.key];
    const [x, y] = points[index];
    if (drag.current) return event.key === 'Escape' ? endDrag(false) : undefined;
    if (way) commit(rules.moved(points, index, [x + KEY_STEP * way[0], y + KEY_STEP * way[1]]));
    else if (event.key === 'Enter') addBeside(graph, index);
    else if (event.key === 'Delete' || event.key === 'Backspace') commit(rules.removed(points, index));
    else return;
    event.preventDefault();
  };

  const curve = Array.from({ length: SEGMENTS + 1 }, (_, i) =>
    pixelAt([i / SEGMENTS, curveAt(i / SEGMENTS)]),
  );
  return (
    <figure className="point-graph" inert={disabled}>
      <svg
        role="group"
        aria-label={label}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={() => endDrag(true)}
        onLostPointerCapture={() => endDrag(false)}
      >
        <polygon points={[pixelAt([0, 0]), ...curve, pixelAt([1, 0])].join(' ')} />
        <polyline points={curve.join(' ')} />
        {points.map((point, index) => (
          <circle
            key={index}
            role="slider"
            tabIndex={0}
            aria-label={`Point ${index + 1}`}
            aria-valuenow={Math.round(100 * point[1])}
            aria-valuetext={describe(point)}
            cx={pixelAt(point)[0]}
            cy={pixelAt(point)[1]}
            r={4}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            <title>{`${describe(point)}. Arrows move it, Enter adds another and Delete removes it.`}</title>
          </circle>
        ))}
      </svg>
      <figcaption>
        <span>{ends[0]}</span>
        <span>Click adds · Ctrl+click removes</span>
        <span>{ends[1]}</span>
      </figcaption>
    </figure>
  );
}
