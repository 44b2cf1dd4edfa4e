// The inside of a closed curve.
import type { Bounds } from '../landscape/grid';
import { clamp, rangeOf } from '../math/scalar';
import type { Curve } from './curve';
import { traceCurve, type Place } from './spline';

const SIDES = 96;

export class Polygon {
  readonly bounds: Bounds;
  /** The last is the first again. */
  readonly corners: readonly Place[];

  constructor(curve: Curve) {
    const loop = { ...curve, closed: true };
    const traced = traceCurve(loop, traceCurve(loop, Infinity).at(-1)!.distance / SIDES || 1);
    this.corners = [...traced, traced[0]];
    const [[west, east], [south, north]] = [traced.map(({ x }) => x), traced.map(({ y }) => y)].map(rangeOf);
    this.bounds = { west, east, south, north };
  }

  holds(x: number, y: number): boolean {
    const { corners } = this;
    let isInside = false;
    for (let i = 1; i < corners.length; i++) {
      const [from, to] = [corners[i - 1], corners[i]];
      if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
        isInside = !isInside;
    }
    return isInside;
  }

  /** The distance to its outline, which is negative inside. */
  gapTo(x: number, y: number): number {
    const { corners } = this;
    let least = Infinity;
    for (let i = 1; i < corners.length; i++) {
      const [east, north] = [corners[i].x - corners[i - 1].x, corners[i].y - corners[i - 1].y];
      const [fromX, fromY] = [x - corners[i - 1].x, y - corners[i - 1].y];
      const share = clamp((fromX * east + fromY * north) / (east * east + north * north || 1));
      least = Math.min(least, (fromX - share * east) ** 2 + (fromY - share * north) ** 2);
    }
    return this.holds(x, y) ? -Math.sqrt(least) : Math.sqrt(least);
  }

  /** The middles of those squares of a lattice that lie inside. There are at most so many along each side. */
  lattice(mostAcross: number, leastSpacing = 0): { places: Place[]; spacing: number } {
    const { west, east, south, north } = this.bounds;
    const spacing = Math.max(leastSpacing, (east - west) / mostAcross, (north - south) / mostAcross, 1e-3);
    const places: Place[] = [];
    for (let y = south + spacing / 2; y < north; y += spacing) {
      for (let x = west + spacing / 2; x < east; x += spacing) if (this.holds(x, y)) places.push({ x, y });
    }
    return { places, spacing };
  }
}
