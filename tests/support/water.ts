import { water } from '../../main/layers/water';
import { gridCovering, type Size } from '../../shared/landscape/grid';
import { RIVER_STRIDE, type FieldName, type Parts, type River } from '../../shared/landscape/landscape';
import { valueNoise } from '../../shared/math/noise';
import type { ParamsOf } from '../../shared/world/layer';
import { makeLayer } from '../../shared/world/stack';
import { worldOf } from './engine';
import { fieldOf } from './terrain';

export type Shape = (x: number, y: number) => number;

export const hills: Shape = (x, y) => 0.03 * y + 60 * valueNoise(x / 600, y / 600, 3);
export const valley: Shape = (x, y) => 0.3 * Math.abs(x) + 0.05 * y;

export interface Setting {
  size?: Size;
  cell?: number;
  rainfall?: number;
  weight?: Shape;
  below?: Partial<Record<FieldName, Shape>>;
}

/** What a Water layer is given for ground of some shape. */
export function waterContext(shape: Shape, params: Partial<ParamsOf<'water'>> = {}, setting: Setting = {}) {
  const { size = [4000, 3000], cell = 25, rainfall = 1, weight, below = {} } = setting;
  const grid = gridCovering(size, cell);
  const world = worldOf([]);
  const fields = Object.entries(below).map(([name, field]) => [name, fieldOf(grid, field)] as const);
  return {
    layer: makeLayer(world, 'water', params),
    grid,
    level: 0,
    size,
    key: 7,
    weather: { ...world.weather, rainfall },
    wind: world.wind,
    below: { ...Object.fromEntries(fields), height: fieldOf(grid, shape) },
    weight: () => (weight ? fieldOf(grid, weight) : null),
    prepared: undefined,
    coarser: undefined,
    earlier: undefined,
  };
}

/** The parts that a Water layer gives, and the ground as it was `before`. */
export function flood(...args: Parameters<typeof waterContext>) {
  const context = waterContext(...args);
  const { grid, size, below } = context;
  return { ...(water.evaluate(context).parts as Parts), grid, size, before: below.height };
}

export function pointsOf({ points }: River) {
  return Array.from({ length: points.length / RIVER_STRIDE }, (_, index) => {
    const [x, y, width, surface, depth, speed, foam] = points.subarray(index * RIVER_STRIDE);
    return { x, y, width, surface, depth, speed, foam };
  });
}
