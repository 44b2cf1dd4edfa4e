// A plant's mesh as one geometry: its wood, and then its foliage.
import { BufferAttribute, type BufferGeometry } from 'three';
import type { PlantMesh } from '../../../shared/landscape/plantModel';
import { joined } from '../../../shared/math/joined';

export function withMesh<T extends BufferGeometry>(geometry: T, { wood, foliage }: PlantMesh): T {
  const woodVertices = wood.positions.length / 3;
  const both = (
    part: 'positions' | 'normals' | 'uvs' | 'colours' | 'openness',
    size: number,
  ): BufferAttribute => new BufferAttribute(joined([wood[part], foliage[part]]), size);
  const isFoliage = new Float32Array(woodVertices + foliage.openness.length).fill(1, woodVertices);
  const indices = new Uint32Array(wood.indices.length + foliage.indices.length);
  indices.set(wood.indices);
  indices.set(
    foliage.indices.map((index) => index + woodVertices),
    wood.indices.length,
  );
  return geometry
    .setAttribute('position', both('positions', 3))
    .setAttribute('normal', both('normals', 3))
    .setAttribute('uv', both('uvs', 2))
    .setAttribute('colour', both('colours', 3))
    .setAttribute('openness', both('openness', 1))
    .setAttribute('isFoliage', new BufferAttribute(isFoliage, 1))
    .setIndex(new BufferAttribute(indices, 1));
}
