// The pictures on distant plants' cards, baked from their meshes: colour with coverage, and normal with openness.
import {
  Color,
  Group,
  LinearMipmapLinearFilter,
  Mesh,
  OrthographicCamera,
  SRGBColorSpace,
  WebGLRenderTarget,
  type Material,
  type WebGLRenderer,
} from 'three';
import { PLANT_STRIDE } from '../../../shared/landscape/forest';
import { SHAPES_PER_SPECIES, type PlantMesh } from '../../../shared/landscape/plantModel';
import { VIEWS, type AtlasLayout } from './atlasLayout';
import { instanceBuffer, instancedGeometry, UNMOVING } from './instances';
import { withMesh } from './plantGeometry';

export interface Sitter {
  readonly slot: number;
  readonly meshes: readonly PlantMesh[];
}

export class CardAtlas extends WebGLRenderTarget {
  constructor(readonly layout: AtlasLayout) {
    super(layout.width, layout.height, {
      count: 2,
      minFilter: LinearMipmapLinearFilter,
      generateMipmaps: true,
    });
    this.textures[0].colorSpace = SRGBColorSpace;
  }

  /** Redraws some species' blocks. The material places each instance in its own cell. */
  bake(renderer: WebGLRenderer, sitters: readonly Sitter[], material: Material): void {
    // A shape sits for its views as that many instances, which need only say which model they are.
    const geometries = sitters.flatMap(({ slot, meshes }) =>
      meshes.map((mesh, shape) => {
        const rows = new Float32Array(VIEWS * PLANT_STRIDE).fill(slot * SHAPES_PER_SPECIES + shape);
        return Object.assign(withMesh(instancedGeometry(instanceBuffer(rows)), mesh), {
          instanceCount: VIEWS,
        });
      }),
    );
    const group = new Group();
    for (const geometry of geometries) group.add(Object.assign(new Mesh(geometry, material), UNMOVING));

    const { autoClear } = renderer;
    const [target, colour, alpha] = [
      renderer.getRenderTarget(),
      renderer.getClearColor(new Color()),
      renderer.getClearAlpha(),
    ];
    renderer.setClearColor(0, 0);
    for (const { slot } of sitters) this.clearBlock(renderer, slot);
    this.scissorTest = renderer.autoClear = false;
    renderer.setRenderTarget(this);
    renderer.render(group, new OrthographicCamera());
    renderer.autoClear = autoClear;
    renderer.setRenderTarget(target);
    renderer.setClearColor(colour, alpha);
    for (const geometry of geometries) geometry.dispose();
  }

  private clearBlock(renderer: WebGLRenderer, slot: number): void {
    const { x, y, cell } = this.layout.blocks[slot]!;
    this.scissor.set(x, y, SHAPES_PER_SPECIES * cell, VIEWS * cell);
    this.scissorTest = true;
    renderer.setRenderTarget(this);
    renderer.clear();
  }
}
