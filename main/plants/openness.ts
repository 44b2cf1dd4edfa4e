// How much of the sky each vertex of a plant sees through the plant's own foliage.
import type { TriangleMesh } from '../../shared/landscape/plantModel';
import { cross, length, normalise, subtract, type Vec3 } from '../../shared/math/vector';

/** Voxels along a plant's height of 1. */
const VOXELS = 22;
/** The share of light that a card stops, averaged over its cut-outs and the angles it is seen from. */
const CARD_OPACITY = 0.3;
const SKY_DIRECTIONS: readonly Vec3[] = [
  [0, 0, 1],
  ...[0, 1, 2, 3, 4, 5].map((i) =>
    normalise([Math.cos((i * Math.PI) / 3), Math.sin((i * Math.PI) / 3), i % 2 ? 0.4 : 1.2]),
  ),
];

const vertexOf = ({ positions }: TriangleMesh, i: number): Vec3 => [
  positions[3 * i],
  positions[3 * i + 1],
  positions[3 * i + 2],
];

/** Gives, for the wood or the foliage of a shape, the light at each vertex from 0 to 1. */
export function opennessOf(foliage: TriangleMesh, radius: number): (mesh: TriangleMesh) => Float32Array {
  const across = 2 * Math.ceil(radius * VOXELS) + 2;
  const opticalDepth = new Float32Array(across * across * (VOXELS + 1));
  const voxelAt = (x: number, y: number, z: number): number => {
    if (Math.abs(x) > radius || Math.abs(y) > radius || z > 1) return -1;
    const [column, row] = [Math.floor(x * VOXELS + across / 2), Math.floor(y * VOXELS + across / 2)];
    return (Math.floor(Math.max(0, z) * VOXELS) * across + row) * across + column;
  };

  for (let first = 0; first < foliage.indices.length; first += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vertexOf(foliage, foliage.indices[first + corner]));
    const area = length(cross(subtract(b, a), subtract(c, a))) / 2;
    const voxel = voxelAt((a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3, (a[2] + b[2] + c[2]) / 3);
    if (voxel >= 0) opticalDepth[voxel] += CARD_OPACITY * area * VOXELS * VOXELS;
  }

  const lightAlong = ([x, y, z]: Vec3, [east, north, up]: Vec3): number => {
    let depth = 0;
    for (let reach = 1 / VOXELS; ; reach += 1 / VOXELS) {
      const voxel = voxelAt(x + reach * east, y + reach * north, z + reach * up);
      if (voxel < 0) return Math.exp(-depth);
      depth += opticalDepth[voxel];
    }
  };
  return (mesh) =>
    Float32Array.from({ length: mesh.positions.length / 3 }, (_, i) => {
      const vertex = vertexOf(mesh, i);
      return (
        SKY_DIRECTIONS.reduce((sum, direction) => sum + lightAlong(vertex, direction), 0) /
        SKY_DIRECTIONS.length
      );
    });
}
