import type { Curve } from './curve';
import type { Place } from './spline';

const POINTS = 6;

/** A closed curve that is nearly round, to the centimetre. */
export function circleAround({ x, y }: Place, radius: number): Curve {
  const points = Array.from({ length: POINTS }, (_, i) => {
    const angle = (2 * Math.PI * i) / POINTS;
    const [east, north] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)].map(
      (metres) => Math.round(100 * metres) / 100,
    );
    return { x: east, y: north, z: null };
  });
  return { points, closed: true };
}
