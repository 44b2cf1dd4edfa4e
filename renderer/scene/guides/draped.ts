import { groundAt } from '../../../shared/landscape/sampling';
import type { Vec3 } from '../../../shared/math/vector';
import type { Shown } from '../../store/displayedGround';

const SEGMENTS = 96;

/** A line laid over the ground, by the share of the way along it. */
export function draped(shown: Shown, placeAt: (share: number) => [x: number, y: number]): Vec3[] {
  return Array.from({ length: SEGMENTS + 1 }, (_, i) => {
    const [x, y] = placeAt(i / SEGMENTS);
    return [x, y, groundAt(shown, x, y)];
  });
}

export const ringAround = (shown: Shown, x: number, y: number, radius: number): Vec3[] =>
  draped(shown, (share) => [
    x + radius * Math.cos(2 * Math.PI * share),
    y + radius * Math.sin(2 * Math.PI * share),
  ]);
