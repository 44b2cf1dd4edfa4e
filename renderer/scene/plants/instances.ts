// Plants as the shaders take them: the engine's rows, with the last two columns put to the viewport's use.
import {
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from 'three';
import { PLANT, PLANT_STRIDE } from '../../../shared/landscape/forest';

export const MODEL_COLUMN = PLANT.species;
export const REACH_COLUMN = PLANT.variant;

/** The shaders place every instance, so three.js has nothing to move or to cull. */
export const UNMOVING = { frustumCulled: false, matrixAutoUpdate: false, matrixWorldAutoUpdate: false };

/** Says whether that changed anything. */
export function copyRow(from: Float32Array, source: number, to: Float32Array, target: number): boolean {
  let differs = false;
  for (let column = 0; column < PLANT_STRIDE; column++) {
    const value = from[source * PLANT_STRIDE + column];
    differs ||= to[target * PLANT_STRIDE + column] !== value;
    to[target * PLANT_STRIDE + column] = value;
  }
  return differs;
}

export const instanceBuffer = (rows: Float32Array): InstancedInterleavedBuffer =>
  new InstancedInterleavedBuffer(rows, PLANT_STRIDE);

export function instancedGeometry(buffer: InstancedInterleavedBuffer): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('plant', new InterleavedBufferAttribute(buffer, 4, PLANT.x));
  geometry.setAttribute('look', new InterleavedBufferAttribute(buffer, 2, MODEL_COLUMN));
  // Parts cull their own plants. Without a sphere, three.js would work one out in order to sort by it.
  geometry.boundingSphere = new Sphere();
  return geometry;
}
