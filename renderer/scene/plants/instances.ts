// Plants as the shaders take them: the engine's rows, with the last two columns put to the viewport's use.
import { InstancedBufferGeometry, InstancedInterleavedBuffer, InterleavedBufferAttribute } from 'three';
import {
  crownSpread,
  PLANT,
  PLANT_STRIDE,
  shareShown,
  VARIANTS_PER_SPECIES,
  type PlantTile,
} from '../../../shared/landscape/forest';

export const MODEL_COLUMN = PLANT.species;
const SPREAD_COLUMN = PLANT.variant;

/** Rewrites a tile's species and variants, in place, as model numbers and crown spreads. */
export function toInstances({ level }: PlantTile, plants: Float32Array): Float32Array {
  const spread = crownSpread(shareShown(level));
  for (let row = 0; row < plants.length; row += PLANT_STRIDE) {
    plants[row + MODEL_COLUMN] =
      plants[row + PLANT.species] * VARIANTS_PER_SPECIES + plants[row + PLANT.variant];
    plants[row + SPREAD_COLUMN] = spread;
  }
  return plants;
}

export const instanceBuffer = (rows: Float32Array): InstancedInterleavedBuffer =>
  new InstancedInterleavedBuffer(rows, PLANT_STRIDE);

export function instancedGeometry(buffer: InstancedInterleavedBuffer): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute('plant', new InterleavedBufferAttribute(buffer, 4, PLANT.x));
  geometry.setAttribute('look', new InterleavedBufferAttribute(buffer, 2, MODEL_COLUMN));
  geometry.instanceCount = buffer.count;
  return geometry;
}
