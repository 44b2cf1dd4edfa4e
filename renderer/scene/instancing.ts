import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type InstancedBufferGeometry,
  type InterleavedBuffer,
} from 'three';

/** Each attribute's place within a row, and how many numbers it takes. */
export type RowLayout = Readonly<Record<string, readonly [offset: number, size: number]>>;

export function bindRows(
  geometry: InstancedBufferGeometry,
  buffer: InterleavedBuffer,
  layout: RowLayout,
): void {
  for (const [name, [offset, size]] of Object.entries(layout))
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
}

/** Rows that are written again for each frame. */
export const changingRows = (count: number, stride: number): InstancedInterleavedBuffer =>
  new InstancedInterleavedBuffer(new Float32Array(count * stride), stride).setUsage(DynamicDrawUsage);
