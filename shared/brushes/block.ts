// Rectangles of samples.
import { rectWithin, type Field, type Grid, type Rect } from '../landscape/grid';

export const NOWHERE: Rect = { left: 0, top: 0, right: 0, bottom: 0 };

export const isEmpty = ({ left, top, right, bottom }: Rect): boolean => left >= right || top >= bottom;

export const areaOf = ({ left, top, right, bottom }: Rect): number => (right - left) * (bottom - top);

/** The samples that bound circles about some places. */
export function rectAround(grid: Grid, xs: readonly number[], ys: readonly number[], radius: number): Rect {
  const { left, top, right, bottom } = rectWithin(grid, {
    west: Math.min(...xs) - radius,
    east: Math.max(...xs) + radius,
    south: Math.min(...ys) - radius,
    north: Math.max(...ys) + radius,
  });
  // Rounding up can give -0, which would have every loop over a rectangle count in floats.
  return { left: left | 0, top: top | 0, right: right | 0, bottom: bottom | 0 };
}

/** With one more sample on every side, for taking slopes. */
export function widened({ left, top, right, bottom }: Rect): Rect {
  return { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
}

/** The smallest rectangle that holds both. */
export function enclosing(a: Rect, b: Rect): Rect {
  if (isEmpty(a) || isEmpty(b)) return isEmpty(a) ? b : a;
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Shorter rows than this are quicker to copy by the sample than to make a view of. */
const LONG_ROW = 48;

export function copyRect({ columns }: Grid, from: Field, to: Field, rect: Rect): void {
  for (let row = rect.top; row < rect.bottom; row++) {
    const start = (row * columns + rect.left) | 0;
    const end = (row * columns + rect.right) | 0;
    if (end - start >= LONG_ROW) to.set(from.subarray(start, end), start);
    else for (let i = start; i < end; i++) to[i] = from[i];
  }
}
