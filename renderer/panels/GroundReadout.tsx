import { useCallback, useRef, type ReactNode } from 'react';
import { slopeAt } from '../../shared/landscape/sampling';
import { RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import { length, subtract } from '../../shared/math/vector';
import { usePointerPlace } from '../store/cursor';
import { ground } from '../store/displayedGround';
import { rig } from '../tools/cameraRig';
import { pickGround } from '../tools/pick';
import { walkTool } from '../tools/walk/walkTool';
import { useViewEffect } from './useViewEffect';

/** Nearer than this many metres, a pixel is fine enough for tenths of a metre. */
const NEAR = 300;
const FORMATS = [0, 1].map((digits) => new Intl.NumberFormat('en', { minimumFractionDigits: digits }));

function describeGround(): string {
  const { shown } = ground;
  const { place } = usePointerPlace.getState();
  if (!shown) return '';
  const point = walkTool.isWalking
    ? walkTool.feet
    : place && pickGround(shown, shown.size, rig.rayThrough(...place));
  if (!point) return '';
  const digits = length(subtract(point, rig.position)) < NEAR ? 1 : 0;
  // Adding zero turns a rounded -0 into 0.
  const [x, y, z] = point.map((metres) =>
    FORMATS[digits].format(Number(metres.toFixed(digits)) + 0).replace('-', '−'),
  );
  const slope = Math.round(Math.atan(slopeAt(shown, point[0], point[1])) / RADIANS_PER_DEGREE);
  return `x ${x}  y ${y} · ${z} m high · ${slope}° slope`;
}

/** The place, height and slope under the pointer, or under a walker's feet. */
export function GroundReadout(): ReactNode {
  const text = useRef<HTMLSpanElement>(null);
  useViewEffect(
    useCallback(() => void (text.current!.textContent = describeGround()), []),
    usePointerPlace,
  );
  return <span ref={text} className="ground-readout" />;
}
