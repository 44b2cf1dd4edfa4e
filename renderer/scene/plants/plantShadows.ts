// Shadow maps of the plants and buildings in front of the camera: a fine cascade and a wide one of cards, and the nearest meshes
// as the fine cascade sees them, side by side in one texture.
import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  OrthographicCamera,
  RedFormat,
  Scene,
  Vector3,
  WebGLRenderTarget,
  type Mesh,
  type WebGLRenderer,
} from 'three';
import { clamp } from '../../../shared/math/scalar';
import type { SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { Watch } from '../watch';
import { lendCards, type DrawnTile } from './drawnTile';
import type { PlantMaterials } from './plantMaterials';
import { PLANT_QUALITIES, type PlantQuality } from './plantQuality';

/** The radius of the sphere that each cascade shades: for a walker, and for each metre of the camera's clearance. */
const FINE = { least: 36, perClearance: 1.2, most: 400 };
const WIDE = { least: 260, perClearance: 4.5, most: 900 };
const ONLY = { least: 90, perClearance: 2.5, most: 450 };
/** How far in front of the camera a sphere's centre is, in radii. */
const LEAD = 0.7;
const TREETOPS = 30;
/** A map's side grows in steps of this ratio, and it moves in steps of this share of its side: whole texels. */
const SIDE_STEP = 1.3;
const MOVE_STEP = 1 / 8;
/** No shadow is followed farther than this, in metres. */
const LONGEST_SHADOW = 250;
const ORIGIN = new Vector3();

export class PlantShadows {
  private readonly quality: PlantQuality;
  private readonly target: WebGLRenderTarget;
  private readonly maps: number;
  private readonly cameras = [new OrthographicCamera(), new OrthographicCamera()];
  private readonly scene = new Scene();
  /** For each map, what its picture depends on. */
  private readonly drawnFor = [new Watch(), new Watch(), new Watch()];

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly shared: SceneUniforms,
    private readonly materials: PlantMaterials,
  ) {
    this.quality = PLANT_QUALITIES[shared.quality];
    this.maps = this.quality.cascades + Number(this.quality.shadesBoughs);
    const depthTexture = Object.assign(new DepthTexture(1, 1), {
      compareFunction: LessEqualCompare,
      magFilter: LinearFilter,
      minFilter: LinearFilter,
    });
    this.target = new WebGLRenderTarget(1, 1, { depthTexture, format: RedFormat });
    // Shaders need a real depth texture bound even while there are no plants.
    renderer.initRenderTarget(this.target);
    shared.plantShadowMap.value = depthTexture;
    shared.plantShadowTexel.value.set(1 / this.maps, 1).divideScalar(this.quality.cascadePixels);
    for (const { up } of this.cameras) up.set(0, 0, 1);
  }

  /**
   * Redraws each cascade that has moved a step, or whose sun, ground or casters have changed. Gives the draw
   * calls that it would take to redraw them all.
   */
  update(
    view: Viewpoint,
    tiles: readonly DrawnTile[],
    modelsVersion: number,
    built: readonly Mesh[],
  ): number {
    const { shared, quality, scene } = this;
    let calls = 0;
    for (const [index, { least, perClearance, most }] of (quality.cascades === 1
      ? [ONLY]
      : [FINE, WIDE]
    ).entries()) {
      const radius = clamp(perClearance * view.clearance, least, most);
      const ahead = LEAD * (radius + Math.max(0, view.clearance - TREETOPS));
      const centre = new Vector3(...view.forward).multiplyScalar(ahead).add(shared.eye.value);
      const camera = this.cameras[index];
      this.aim(camera, centre, radius);
      const casters = this.castersAmong(camera, tiles);
      const count = casters.length + built.length;
      calls += count;
      shared.plantShadowSpheres.value[index].set(centre.x, centre.y, centre.z, count > 0 ? radius : 0);
      if (count === 0) continue;

      const matrix = shared.plantShadowMatrices.value[index];
      matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
      const ids = casters.map(({ cards }) => cards.id);
      const state = [...matrix.elements, view.groundVersion, modelsVersion, built, ...this.burning, ...ids];
      if (!this.drawnFor[index].sawChange(state)) continue;
      lendCards(scene, casters, quality.detail, quality.most.cardsPerCascade);
      scene.children = [...scene.children, ...built];
      scene.overrideMaterial = this.materials.cardShadow;
      this.draw(index, camera);
    }
    return calls;
  }

  /** Redraws the map of the nearest meshes, after the cascades, if they or the sun have moved. */
  shadeBoughs(meshes: readonly Mesh[]): void {
    const { shared, quality, scene } = this;
    if (!quality.shadesBoughs || meshes.length === 0) return;
    const index = quality.cascades;
    if (
      !this.drawnFor[index].sawChange([
        meshes,
        ...this.burning,
        ...shared.plantShadowMatrices.value[0].elements,
      ])
    )
      return;
    scene.children = [...meshes];
    scene.overrideMaterial = this.materials.meshShadow;
    this.draw(index, this.cameras[0]);
  }

  /** What the shadows of plants that lava burns depend on. */
  private get burning(): unknown[] {
    const { lavaArrivals, seconds } = this.shared;
    return lavaArrivals.value ? [lavaArrivals.value, seconds.value] : [];
  }

  dispose(): void {
    this.target.depthTexture?.dispose();
    this.target.dispose();
  }

  /** Looks from the sun at a square that holds a sphere, and that stays put until the sphere is about to leave it. */
  private aim(camera: OrthographicCamera, centre: Vector3, radius: number): void {
    const half = SIDE_STEP ** Math.ceil(Math.log(radius / (1 - MOVE_STEP)) / Math.log(SIDE_STEP));
    const step = 2 * half * MOVE_STEP;
    camera.position.copy(this.shared.toSun.value).y -= 1e-6;
    camera.lookAt(ORIGIN);
    camera.position.copy(centre).applyQuaternion(camera.quaternion.clone().invert());
    camera.position.divideScalar(step).round().multiplyScalar(step).applyQuaternion(camera.quaternion);
    const depth = half + LONGEST_SHADOW;
    Object.assign(camera, { left: -half, right: half, top: half, bottom: -half, near: -depth, far: depth });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** The tiles that can shade the camera's square, nearest first. */
  private castersAmong(
    { position, right: half }: OrthographicCamera,
    tiles: readonly DrawnTile[],
  ): DrawnTile[] {
    const sunward = position.clone().addScaledVector(this.shared.toSun.value, LONGEST_SHADOW / 2);
    return tiles
      .filter(({ box }) => box.distanceToPoint(sunward) < half + LONGEST_SHADOW / 2)
      .map((tile) => ({ ...tile, range: tile.box.distanceToPoint(position) + half }))
      .toSorted((a, b) => a.range - b.range || a.cards.id - b.cards.id)
      .slice(0, this.quality.most.tilesPerCascade);
  }

  private draw(index: number, camera: OrthographicCamera): void {
    const { renderer, target, scene } = this;
    const { cascadePixels } = this.quality;
    target.setSize(this.maps * cascadePixels, cascadePixels);
    target.viewport.set(index * cascadePixels, 0, cascadePixels, cascadePixels);
    target.scissor.copy(target.viewport);
    target.scissorTest = true;
    const before = renderer.getRenderTarget();
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(before);
  }
}
