// The near plants' meshes: one draw call for each level of detail of each shape that is in view.
import {
  DynamicDrawUsage,
  Group,
  Mesh,
  type InstancedBufferGeometry,
  type InstancedInterleavedBuffer,
  type Material,
} from 'three';
import { PLANT_STRIDE } from '../../../shared/landscape/forest';
import { SHAPES_PER_SPECIES, type PlantShape } from '../../../shared/landscape/plantModel';
import type { Viewpoint } from '../viewpoint';
import { instanceBuffer, instancedGeometry, UNMOVING } from './instances';
import { NearPlants, type Allowance, type Batch } from './nearPlants';
import { withMesh } from './plantGeometry';
import type { PlantQuality } from './plantQuality';
import type { TilePlants } from './tilePlants';

interface Drawing {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  readonly buffer: InstancedInterleavedBuffer;
}

export class NearMeshes extends Group {
  /** Those on show in the finest detail. It is another array whenever they have changed. */
  finest: Mesh[] = [];
  private readonly near: NearPlants;
  /** By model. */
  private shapes: PlantShape[] = [];
  /** Each is made when its batch is first in view. */
  private readonly drawings = new Map<Batch, Drawing>();

  constructor(
    { meshRange, shadesBoughs, most }: PlantQuality,
    private readonly material: Material,
  ) {
    super();
    this.near = new NearPlants(meshRange, most.meshTriangles, shadesBoughs ? 2 : 1);
  }

  dress(slot: number, shapes: readonly PlantShape[]): void {
    this.discard(({ model }) => Math.floor(model / SHAPES_PER_SPECIES) === slot);
    for (const [index, shape] of shapes.entries()) {
      const model = slot * SHAPES_PER_SPECIES + index;
      const triangles = shape.details.map(
        ({ wood, foliage }) => (wood.indices.length + foliage.indices.length) / 3,
      );
      this.shapes[model] = shape;
      this.near.admit(model, { radius: shape.radius, triangles });
    }
  }

  undress(): void {
    this.discard(() => true);
    this.shapes = [];
    this.near.dismissAll();
  }

  /** Shows the near plants of some tiles within an allowance, and gives the range within which it has. */
  show(view: Viewpoint, tiles: readonly TilePlants[], allowance: Allowance): number {
    const { range, batches } = this.near.pick(view, tiles, allowance);
    // They are lent rather than added, as the choice changes with every frame.
    this.children = batches.map((batch) => {
      const { mesh, buffer } = this.drawingOf(batch);
      mesh.geometry.instanceCount = batch.count;
      if (batch.isStale) {
        buffer.addUpdateRange(0, PLANT_STRIDE * batch.count);
        buffer.needsUpdate = true;
      }
      batch.isStale = false;
      return mesh;
    });
    this.finest = batches.filter(({ detail }) => detail === 0).map((batch) => this.drawingOf(batch).mesh);
    return range;
  }

  /** Frees the drawings that are not on show. */
  tidy(): void {
    this.discard(({ count }) => count === 0);
  }

  private drawingOf(batch: Batch): Drawing {
    const known = this.drawings.get(batch);
    if (known) return known;
    const buffer = instanceBuffer(batch.rows).setUsage(DynamicDrawUsage);
    const geometry = withMesh(instancedGeometry(buffer), this.shapes[batch.model].details[batch.detail]);
    // The finest are the nearest, and hide most.
    const mesh = Object.assign(new Mesh(geometry, this.material), UNMOVING, {
      renderOrder: batch.detail - 3,
    });
    this.drawings.set(batch, { mesh, buffer });
    return { mesh, buffer };
  }

  private discard(isOld: (batch: Batch) => boolean): void {
    for (const [batch, { mesh }] of this.drawings) {
      if (!isOld(batch)) continue;
      mesh.geometry.dispose();
      this.drawings.delete(batch);
      if (batch.count > 0) this.children = this.finest = [];
    }
  }
}
