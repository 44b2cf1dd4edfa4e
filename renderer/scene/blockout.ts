// The document's blockout, in plain clay, where Blender had it.
import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, Uniform, type ShaderMaterial } from 'three';
import type { ImportedFile } from '../../shared/world/assets';
import { currentWorld } from '../store/document';
import { reportError } from '../store/notices';
import { loadBlockout } from '../store/referenceFiles';
import source from './shaders/blockout.glsl?raw';
import { sceneMaterial, type SceneUniforms } from './uniforms';
import type { ScenePart } from './viewpoint';

export class Blockout extends Mesh<BufferGeometry, ShaderMaterial> implements ScenePart {
  /** The asset that the geometry holds, or will when it has loaded. */
  private asset: string | undefined;
  private isLoading = false;

  constructor(
    uniforms: SceneUniforms,
    private readonly wake: () => void,
  ) {
    const own = { uniforms: { opacity: new Uniform(1) }, side: DoubleSide, transparent: true };
    super(new BufferGeometry(), sceneMaterial(source, uniforms, own));
    this.frustumCulled = false;
  }

  update(): boolean {
    const file = currentWorld()?.references.blockout;
    if (file?.asset !== this.asset) this.load(file);
    this.visible = Boolean(file?.visible) && this.geometry.hasAttribute('position');
    this.material.uniforms.opacity.value = file?.opacity ?? 1;
    return !this.isLoading;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }

  private load(file: ImportedFile | undefined): void {
    this.geometry.dispose();
    const geometry = (this.geometry = new BufferGeometry());
    this.asset = file?.asset;
    this.isLoading = file !== undefined;
    if (!file) return;
    void loadBlockout(file)
      .then(
        ({ triangles }) => geometry.setAttribute('position', new BufferAttribute(triangles, 3)),
        reportError,
      )
      .then(() => {
        if (this.geometry === geometry) this.isLoading = false;
        this.wake();
      });
  }
}
