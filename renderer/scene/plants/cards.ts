// A tile's plants as instances of one square.
import { BufferAttribute, Mesh, type InstancedBufferGeometry, type Material } from 'three';
import { instanceBuffer, instancedGeometry, UNMOVING } from './instances';

export type Cards = Mesh<InstancedBufferGeometry, Material>;

export function cardsFor(instances: Float32Array, material: Material | undefined): Cards {
  const geometry = instancedGeometry(instanceBuffer(instances));
  const corners = Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0);
  geometry.setAttribute('position', new BufferAttribute(corners, 3)).setIndex([0, 1, 2, 0, 2, 3]);
  return Object.assign(new Mesh(geometry, material), UNMOVING);
}
