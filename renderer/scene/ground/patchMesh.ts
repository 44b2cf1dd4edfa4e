// Many copies of one patch of terrain, or of the skirt that hangs round it.
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
} from 'three';
import { PATCH_CELLS } from './patches';

const ROOM = 4096;

interface Shape {
  /** Column, row, and -1 for the hem of a skirt. */
  readonly positions: number[];
  readonly indices: number[];
}

/** Each cell is split from north-west to south-east, as `groundAt` splits it. */
function surface(): Shape {
  const side = PATCH_CELLS + 1;
  const shape: Shape = { positions: [], indices: [] };
  for (let i = 0; i < side * side; i++) {
    const [column, row] = [i % side, Math.floor(i / side)];
    shape.positions.push(column, row, 0);
    if (column < PATCH_CELLS && row < PATCH_CELLS)
      shape.indices.push(i, i + side, i + side + 1, i, i + side + 1, i + 1);
  }
  return shape;
}

function skirt(): Shape {
  const shape: Shape = { positions: [], indices: [] };
  for (let turn = 0; turn < 4; turn++) {
    for (let along = 0; along <= PATCH_CELLS; along++) {
      const back = PATCH_CELLS - along;
      const [column, row] = [
        [along, 0],
        [PATCH_CELLS, along],
        [back, PATCH_CELLS],
        [0, back],
      ][turn];
      const top = shape.positions.length / 3;
      shape.positions.push(column, row, 0, column, row, -1);
      if (along < PATCH_CELLS) shape.indices.push(top, top + 2, top + 1, top + 2, top + 3, top + 1);
    }
  }
  return shape;
}

export class PatchMesh extends Mesh<InstancedBufferGeometry> {
  /** How many have been added, which may be more than there is room for. */
  patches = 0;
  private readonly tiles = new InstancedBufferAttribute(new Float32Array(3 * ROOM), 3).setUsage(
    DynamicDrawUsage,
  );

  constructor(part: 'surface' | 'skirt') {
    super(new InstancedBufferGeometry());
    const { positions, indices } = { surface, skirt }[part]();
    this.geometry.setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3));
    this.geometry.setAttribute('tile', this.tiles).setIndex(indices);
    this.frustumCulled = false;
    // After the plants: they hide much of the ground, which is the dearest to shade.
    this.renderOrder = 1;
  }

  addPatch(column: number, row: number, step: number): void {
    this.tiles.setXYZ(this.patches++, column, row, step);
  }

  upload(): void {
    const { tiles, geometry } = this;
    this.visible = this.patches > 0;
    geometry.instanceCount = Math.min(this.patches, ROOM);
    tiles.clearUpdateRanges();
    tiles.addUpdateRange(0, 3 * geometry.instanceCount);
    tiles.needsUpdate = true;
  }
}
