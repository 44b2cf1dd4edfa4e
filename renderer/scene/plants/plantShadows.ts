// A shadow map of the plants in front of the camera. The terrain's own shadows come from `sunShadow.ts`.
import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderTarget,
  type Material,
  type Mesh,
  type WebGLRenderer,
} from 'three';
import { groundAt } from '../../../shared/landscape/sampling';
import { add, scale } from '../../../shared/math/vector';
import type { SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';

const SMALLEST_REACH = 110;
const REACH_PER_CLEARANCE = 3.2;
/** The map's extent grows in steps of this ratio, so that shadows do not swim as the camera moves. */
const REACH_STEP = 1.4;

export class PlantShadows {
  private readonly target: WebGLRenderTarget;
  private readonly camera = new OrthographicCamera();
  private readonly scene = new Scene();
  private drawnFor = '';

  constructor(
    renderer: WebGLRenderer,
    private readonly shared: SceneUniforms,
  ) {
    const depthTexture = new DepthTexture(1, 1);
    Object.assign(depthTexture, {
      compareFunction: LessEqualCompare,
      magFilter: LinearFilter,
      minFilter: LinearFilter,
    });
    this.target = new WebGLRenderTarget(1, 1, { depthTexture });
    // Shaders need a real depth texture bound even while there are no plants.
    renderer.initRenderTarget(this.target);
    shared.plantShadowMap.value = depthTexture;
    this.camera.up.set(0, 0, 1);
  }

  /** Redraws the map if the view, the sun or the casters have changed. */
  update(
    renderer: WebGLRenderer,
    view: Viewpoint,
    casters: readonly Mesh[],
    material: Material | undefined,
    groundVersion: number,
  ): void {
    const { shared, target, scene } = this;
    const side = view.preset.shadowMapSide;
    const casts = material !== undefined && casters.length > 0;
    shared.plantShadowTexel.value = casts ? 1 / side : 0;
    const state = JSON.stringify([
      view.eye,
      view.forward,
      shared.toSun.value,
      side,
      groundVersion,
      casters.map(({ id }) => id),
    ]);
    if (!casts || state === this.drawnFor) return;
    this.drawnFor = state;

    this.aim(view);
    target.setSize(side, side);
    scene.overrideMaterial = material;
    // The casters stay children of the visible scene, so they are lent rather than added.
    scene.children = [...casters];
    renderer.setRenderTarget(target);
    renderer.render(scene, this.camera);
    renderer.setRenderTarget(null);
  }

  private aim({ eye, forward, clearance, shown, preset }: Viewpoint): void {
    const { camera, shared } = this;
    const steps = Math.ceil(
      Math.log(Math.max(1, (REACH_PER_CLEARANCE * clearance) / SMALLEST_REACH)) / Math.log(REACH_STEP),
    );
    const reach = Math.min(preset.plantRange, SMALLEST_REACH * REACH_STEP ** steps);
    const [x, y] = add(eye, scale(forward, 0.7 * reach + clearance));
    camera.position.copy(shared.toSun.value).add(new Vector3(0, -1e-6, 0));
    camera.lookAt(0, 0, 0);

    // Moving by whole texels keeps the edges of shadows still.
    const texel = (2 * reach) / preset.shadowMapSide;
    const centre = new Vector3(x, y, groundAt(shown, x, y)).applyQuaternion(
      camera.quaternion.clone().invert(),
    );
    camera.position.copy(
      centre.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(camera.quaternion),
    );
    Object.assign(camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: -8 * reach,
      far: 8 * reach,
    });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    shared.plantShadowMatrix.value.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  }
}
