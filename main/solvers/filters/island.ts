// Sinks the ground to a sea floor towards the world's edge. Noise only ever brings the coast inwards, so the edge
// itself always lies on the floor.
import { xOf, yOf, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { fractalNoise } from '../fractalNoise';
import { eased } from '../patterns/places';

export interface Island {
  readonly outline: 'round' | 'square';
  readonly extent: number;
  readonly falloff: number;
  readonly seaFloor: number;
  readonly irregularity: number;
}

/** The widest bays, against the island's width, and the narrowest against those. */
const BAY_SIZE = 0.27;
const FINEST_COVE = 1 / 64;
/** The deepest bay makes a place count as this much farther out. */
const DEEPEST_BAY = 1.9;

/** 1 on the outline. The square's corners are rounded, so that no crease runs in from them. */
const RADII = {
  round: (x: number, y: number): number => Math.sqrt(x * x + y * y),
  square: (x: number, y: number): number => Math.sqrt(Math.sqrt((x * x) ** 2 + (y * y) ** 2)),
};

export function sinkEdges(grid: Grid, size: Size, height: Field, island: Island, key: number): Field {
  const { outline, extent, falloff, seaFloor, irregularity } = island;
  const featureSize = BAY_SIZE * extent * Math.min(...size);
  const smallestFeature = FINEST_COVE * featureSize;
  const field = fractalNoise(
    grid,
    { style: 'fbm', featureSize, smallestFeature, roughness: 0.48, warp: 0 },
    key,
  );
  const [halfWidth, halfLength] = size.map((side) => (extent * side) / 2);
  const radiusAt = RADII[outline];
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = yOf(grid, row) / halfLength;
    for (let column = 0; column < grid.columns; column++, i++) {
      const bay = DEEPEST_BAY * irregularity * eased(field[i]) ** 2;
      const radius = radiusAt(xOf(grid, column) / halfWidth, y) * (1 + bay);
      field[i] = mix(seaFloor, height[i], smoothstep(1, 1 - falloff, radius));
    }
  }
  return field;
}
