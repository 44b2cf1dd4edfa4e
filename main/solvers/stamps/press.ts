// Presses a form into the ground, within its footprint.
import { frameOf, type Footprint } from '../../../shared/landscape/footprint';
import { rectWithin, xOf, yOf, type Bounds, type Field, type Grid } from '../../../shared/landscape/grid';
import { smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import type { Form } from './gullies';

export interface Pressing extends Footprint {
  readonly height: number;
  readonly base: number;
  readonly blend: 'add' | 'merge' | 'carve' | 'replace';
  readonly softness: number;
}

/** The crease where a stamp merges with the ground is rounded over this share of its height. */
const FILLET = 0.08;

function smoothMax(a: number, b: number, within: number): number {
  const overlap = Math.max(0, within - Math.abs(a - b));
  return Math.max(a, b) + (overlap > 0 ? (overlap * overlap) / (4 * within) : 0);
}

const BLENDS: Record<Pressing['blend'], (ground: number, rise: number, pressing: Pressing) => number> = {
  add: (ground, rise) => ground + rise,
  carve: (ground, rise) => ground - rise,
  replace: (_, rise, { base }) => base + rise,
  merge: (ground, rise, { base, height }) => smoothMax(ground, base + rise, Math.min(rise, FILLET * height)),
};

export const boundsOf = (places: readonly { x: number; y: number }[]): Bounds => ({
  west: Math.min(...places.map(({ x }) => x)),
  east: Math.max(...places.map(({ x }) => x)),
  south: Math.min(...places.map(({ y }) => y)),
  north: Math.max(...places.map(({ y }) => y)),
});

export const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;

export function press(grid: Grid, ground: Field, form: Form, pressing: Pressing): Field {
  const { uAt, vAt, placeAt } = frameOf(pressing);
  const { left, right, top, bottom } = rectWithin(grid, boundsOf(CORNERS.map(([u, v]) => placeAt(u, v))));
  const blend = BLENDS[pressing.blend];
  const pressed = ground.slice();
  for (let row = top; row < bottom; row++) {
    checkpoint();
    const y = yOf(grid, row);
    for (let column = left, i = row * grid.columns + left; column < right; column++, i++) {
      const u = uAt(xOf(grid, column), y);
      const v = vAt(xOf(grid, column), y);
      const share = smoothstep(1, 1 - pressing.softness, Math.sqrt(u * u + v * v));
      if (share > 0)
        pressed[i] += share * (blend(ground[i], pressing.height * form(u, v), pressing) - ground[i]);
    }
  }
  return pressed;
}
