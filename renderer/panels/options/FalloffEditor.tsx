// A brush's falloff as a curve from its centre to its rim, with points to drag, add and remove.
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { weightAt, type Falloff } from '../../../shared/brushes/falloff';
import { withPointAdded, withPointMoved, withPointRemoved } from '../../tools/brushes/falloffEdits';
import { GRAB_PIXELS } from '../../tools/projection';

type Point = Falloff[number];

const [WIDTH, HEIGHT, MARGIN] = [264, 112, 10];
const SEGMENTS = 80;
const KEY_STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: [-0.02, 0],
  ArrowRight: [0.02, 0],
  ArrowUp: [0, 0.02],
  ArrowDown: [0, -0.02],
};

const pixelAt = ([distance, weight]: Point): Point => [
  MARGIN + distance * (WIDTH - 2 * MARGIN),
  HEIGHT - MARGIN - weight * (HEIGHT - 2 * MARGIN),
];

function pointUnder({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, bottom } = currentTarget.getBoundingClientRect();
  return [
    (clientX - left - MARGIN) / (WIDTH - 2 * MARGIN),
    (bottom - clientY - MARGIN) / (HEIGHT - 2 * MARGIN),
  ];
}

function indexNear(falloff: Falloff, point: Point): number {
  const [x, y] = pixelAt(point);
  return falloff.map(pixelAt).findIndex((pixel) => Math.hypot(pixel[0] - x, pixel[1] - y) < GRAB_PIXELS);
}

export function FalloffEditor({
  falloff,
  onChange,
}: {
  falloff: Falloff;
  onChange: (falloff: Falloff) => void;
}): ReactNode {
  const held = useRef<number | null>(null);

  const onPointerDown = (event: PointerEvent): void => {
    const near = indexNear(falloff, pointUnder(event));
    if (event.ctrlKey || event.metaKey)
      return near < 0 ? undefined : onChange(withPointRemoved(falloff, near));
    const added = near < 0 ? withPointAdded(falloff, pointUnder(event)) : null;
    if (added) onChange(added.falloff);
    held.current = near < 0 ? (added?.index ?? null) : near;
    event.currentTarget.setPointerCapture(event.pointerId);
  };

  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const step = KEY_STEPS[event.key];
    if (step)
      onChange(withPointMoved(falloff, index, [falloff[index][0] + step[0], falloff[index][1] + step[1]]));
  };

  const curve = Array.from({ length: SEGMENTS + 1 }, (_, i) =>
    pixelAt([i / SEGMENTS, weightAt(falloff, i / SEGMENTS)]),
  );
  return (
    <figure className="falloff-editor">
      <svg
        role="group"
        aria-label="Falloff curve"
        width={WIDTH}
        height={HEIGHT}
        onPointerDown={onPointerDown}
        onPointerMove={(event) =>
          held.current !== null && onChange(withPointMoved(falloff, held.current, pointUnder(event)))
        }
        onLostPointerCapture={() => (held.current = null)}
      >
        <polygon points={[pixelAt([0, 0]), ...curve].join(' ')} />
        <polyline points={curve.join(' ')} />
        {falloff.slice(0, -1).map((point, index) => (
          <circle
            key={index}
            role="slider"
            tabIndex={0}
            aria-label={`Weight at ${Math.round(100 * point[0])}% of the radius`}
            aria-valuenow={Math.round(100 * point[1])}
            cx={pixelAt(point)[0]}
            cy={pixelAt(point)[1]}
            r={4}
            onKeyDown={(event) => onKeyDown(event, index)}
          />
        ))}
      </svg>
      <figcaption>
        <span>Centre</span>
        <span>Click adds · Ctrl+click removes</span>
        <span>Rim</span>
      </figcaption>
    </figure>
  );
}
