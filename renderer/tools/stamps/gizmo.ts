// A stamp's handles: where each stands, and what dragging it does.
import { distanceBetween, type Place } from '../../../shared/curves/spline';
import { frameOf, type Footprint } from '../../../shared/landscape/footprint';
import { groundAt } from '../../../shared/landscape/sampling';
import { clamp, RADIANS_PER_DEGREE } from '../../../shared/math/scalar';
import { add, scale, type Vec3 } from '../../../shared/math/vector';
import { STAMP_STRETCHES, STAMP_WIDTHS, TALLEST_STAMP, type Stamp } from '../../../shared/world/kinds/stamp';
import { formatLength } from '../../../shared/world/quantity';
import type { Shown } from '../../store/displayedGround';
import { rig } from '../cameraRig';
import { metresPerPixel } from '../projection';

/** A drag so far: its ends on the level of the handle, and the metres that it has gone up the screen. */
export interface Pull {
  readonly from: Place;
  readonly to: Place;
  readonly up: number;
  readonly snaps: boolean;
  /** As the press found it. */
  readonly ground: Shown;
}

export interface Handle {
  /** What the history calls a drag of it. */
  readonly verb: string;
  /** In the stamp's own frame. */
  readonly at: readonly [u: number, v: number];
  readonly pulled: (stamp: Stamp, pull: Pull) => Partial<Stamp>;
  readonly reading: (stamp: Stamp) => string;
}

const SNAP_DEG = 15;
const OUTLINE_STEPS = 160;
/** The height's handle floats this far up the screen from the middle one, so that both show in the map view. */
const MAST_PIXELS = 34;

const rounded = (value: number): number => Number(value.toPrecision(4));
export const asWidth = (metres: number): number => rounded(clamp(metres, ...STAMP_WIDTHS));
export const asRise = (metres: number): number => rounded(clamp(metres, 0, TALLEST_STAMP));
export const asStretch = (ratio: number): number => rounded(clamp(ratio, ...STAMP_STRETCHES));

/** How many times farther from the stamp's middle a pull has gone. */
const growthOf = (stamp: Stamp, { from, to }: Pull): number =>
  distanceBetween(stamp, to) / distanceBetween(stamp, from) || 1;
const bearingOf = (stamp: Stamp, { x, y }: Place): number =>
  Math.atan2(x - stamp.x, y - stamp.y) / RADIANS_PER_DEGREE;

export const outlineOf = (footprint: Footprint, shown: Shown): Vec3[] =>
  Array.from({ length: OUTLINE_STEPS + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / OUTLINE_STEPS;
    return pointOn(footprint, shown, Math.cos(angle), Math.sin(angle));
  });

/** The median height along an outline, since up to half of it may cross the stamp where it stood before. */
const levelAround = (footprint: Footprint, shown: Shown): number =>
  outlineOf(footprint, shown)
    .map(([, , z]) => z)
    .toSorted((a, b) => a - b)[OUTLINE_STEPS / 2];

export const HANDLES = {
  move: {
    verb: 'Move',
    at: [0, 0],
    pulled(stamp, { from, to, ground }) {
      const x = Number((stamp.x + to.x - from.x).toFixed(2));
      const y = Number((stamp.y + to.y - from.y).toFixed(2));
      const climb = levelAround({ ...stamp, x, y }, ground) - levelAround(stamp, ground);
      return { x, y, base: Number(clamp(stamp.base + climb, -TALLEST_STAMP, TALLEST_STAMP).toFixed(1)) };
    },
    reading: () => 'Move',
  },
  height: {
    verb: 'Raise',
    at: [0, 0],
    pulled: ({ height }, { up }) => ({ height: asRise(height + up) }),
    reading: ({ height }) => `Height ${formatLength(height)}`,
  },
  scale: {
    verb: 'Scale',
    at: [Math.SQRT1_2, -Math.SQRT1_2],
    pulled: (stamp, pull) => ({
      width: asWidth(stamp.width * growthOf(stamp, pull)),
      height: asRise(stamp.height * growthOf(stamp, pull)),
    }),
    reading: ({ width, height }) => `Scale ${formatLength(width)} × ${formatLength(height)}`,
  },
  width: {
    verb: 'Widen',
    at: [1, 0],
    pulled: (stamp, pull) => ({
      width: asWidth(stamp.width * growthOf(stamp, pull)),
      stretch: asStretch(stamp.stretch / growthOf(stamp, pull)),
    }),
    reading: ({ width }) => `Width ${formatLength(width)}`,
  },
  length: {
    verb: 'Stretch',
    at: [0, -1],
    pulled: (stamp, pull) => ({ stretch: asStretch(stamp.stretch * growthOf(stamp, pull)) }),
    reading: ({ width, stretch }) => `Length ${formatLength(width * stretch)}`,
  },
  turn: {
    verb: 'Turn',
    at: [-Math.SQRT1_2, -Math.SQRT1_2],
    pulled(stamp, { from, to, snaps }) {
      const step = snaps ? SNAP_DEG : 1;
      const turned = stamp.rotationDeg + bearingOf(stamp, to) - bearingOf(stamp, from);
      return { rotationDeg: (step * Math.round(turned / step) + 720) % 360 };
    },
    reading: ({ rotationDeg }) => `Turn ${rotationDeg}°`,
  },
} as const satisfies Record<string, Handle>;

export function pointOn(stamp: Footprint, shown: Shown, u: number, v: number): Vec3 {
  const { x, y } = frameOf(stamp).placeAt(u, v);
  return [x, y, groundAt(shown, x, y)];
}

export function placeOfHandle(handle: Handle, stamp: Stamp, shown: Shown): Vec3 {
  const point = pointOn(stamp, shown, ...handle.at);
  return handle === HANDLES.height ? add(point, scale(rig.up, MAST_PIXELS * metresPerPixel(point))) : point;
}
