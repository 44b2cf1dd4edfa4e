// Everything that is drawn. It reads the stores just before each frame, so React never renders for one.
import { Frustum, Matrix4, Scene, Vector3, type PerspectiveCamera, type WebGLRenderer } from 'three';
import { horizonReach } from '../../shared/landscape/outland';
import { clamp, RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import { add, length } from '../../shared/math/vector';
import type { Quality } from '../../shared/protocol/messages';
import { useCursor } from '../store/cursor';
import { ground, type Shown } from '../store/displayedGround';
import { useEditor } from '../store/editor';
import { FILMINGS } from '../store/films';
import { focusedGround } from '../store/focusedGround';
import { shownMargins } from '../store/outland';
import { useResults } from '../store/results';
import { useShading } from '../store/shading';
import { brushStrength } from '../tools/brushSettings';
import { clearanceOf } from '../tools/cameraRig';
import { TOOLS } from '../tools/catalogue';
import { Analysis } from './analysis';
import { Blockout } from './blockout';
import { BrushRing } from './brushRing';
import { Buildings } from './buildings';
import { makeDetailTexture } from './ground/detailTexture';
import { FocusTextures } from './ground/focusTextures';
import { GroundMaterials } from './ground/groundMaterials';
import { GroundTextures } from './ground/groundTextures';
import { Stones } from './ground/stones';
import { Terrain } from './ground/terrain';
import { Light } from './light/light';
import { Liquids } from './motion/liquids';
import { Swarms } from './motion/swarms';
import { Plants } from './plants/plants';
import { Roads } from './roads';
import { makeUniforms, type SceneUniforms } from './uniforms';
import type { ScenePart, Shot, Viewpoint } from './viewpoint';
import { Watch } from './watch';
import { Water } from './water/water';
import { airAt, USUAL_WINDS } from '../../shared/motion/wind';
import { Grass } from './motion/grass';
import { Lava } from './motion/lava';
import { showAir } from './motion/windUniforms';

export interface FrameReport {
  readonly plantsDrawn: number;
  /** Everything that belongs in the picture is in it. */
  readonly complete: boolean;
}

export interface SceneOptions {
  readonly quality: Quality;
  /** Whether it shows what only helps editing: the brush, masks, false colour and the blockout. */
  readonly showsAids: boolean;
  /** Asks for another frame. */
  readonly wake: () => void;
}

export class LandscapeScene extends Scene {
  private readonly uniforms: SceneUniforms;
  private readonly textures: GroundTextures;
  private readonly focusTextures: FocusTextures;
  private readonly materials: GroundMaterials;
  private readonly terrain: Terrain;
  private readonly stones: Stones;
  private readonly grass: Grass;
  private readonly ring: BrushRing;
  private readonly light: Light;
  private readonly plants: Plants;
  private readonly buildings: Buildings;
  private readonly parts: readonly ScenePart[];
  private readonly unsubscribers: readonly (() => void)[];
  private readonly sight = new Watch();
  private sightVersion = 0;
  private isLacking = true;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly options: SceneOptions,
  ) {
    super();
    const { quality, showsAids, wake } = options;
    const uniforms = (this.uniforms = makeUniforms(quality));
    uniforms.detailMap.value = makeDetailTexture();
    uniforms.showsAids.value = showsAids;
    this.textures = new GroundTextures(uniforms);
    this.focusTextures = new FocusTextures(uniforms);
    this.materials = new GroundMaterials(uniforms, wake);
    this.terrain = new Terrain(uniforms, this.materials);
    this.stones = new Stones(quality, this.materials);
    this.grass = new Grass(uniforms, this.materials);
    this.ring = new BrushRing(uniforms);
    this.light = new Light(uniforms);
    this.plants = new Plants(renderer, uniforms, wake);
    this.buildings = new Buildings(uniforms);
    const others = [Water, Roads, Lava, Swarms, Liquids, ...(showsAids ? [Blockout, Analysis] : [])];
    this.parts = [this.buildings, ...others.map((Part) => new Part(uniforms, wake))];
    this.add(this.terrain, this.stones, this.grass, this.plants, this.ring, this.light, ...this.parts);
    this.unsubscribers = [
      useShading.subscribe(wake),
      focusedGround.subscribe(wake),
      ...FILMINGS.map((filming) => filming.watch(wake, () => this.isLacking)),
    ];
  }

  /** Aims the camera for a shot, and draws it at the size of the renderer's canvas. */
  draw(shot: Shot, camera: PerspectiveCamera): FrameReport {
    const { shown } = ground;
    this.visible = shown !== null;
    const report = shown ? this.prepare(shot, shown, camera) : { plantsDrawn: 0, complete: false };
    this.renderer.render(this, camera);
    return report;
  }

  override dispose(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
    const { textures, focusTextures, materials, terrain, stones, grass, ring, light, plants, parts } = this;
    for (const part of [
      textures,
      focusTextures,
      materials,
      terrain,
      stones,
      grass,
      ring,
      light,
      plants,
      ...parts,
    ])
      part.dispose();
    this.uniforms.detailMap.value?.dispose();
  }

  private prepare(shot: Shot, shown: Shown, camera: PerspectiveCamera): FrameReport {
    const { renderer } = this;
    const { status } = useResults.getState();
    focusedGround.catchUp();
    const groundVersion = focusedGround.heightVersion;
    const clearance = clearanceOf(shot.eye);
    const frustum = this.aim(camera, shot, clearance, shown);
    const { width, height } = renderer.domElement;
    const sight = [
      ...shot.eye,
      ...shot.forward,
      shot.halfWidth,
      camera.far,
      clearance,
      width,
      height,
      shown,
      groundVersion,
    ];
    const sightVersion = (this.sightVersion += Number(this.sight.sawChange(sight)));
    const view: Viewpoint = { ...shot, clearance, frustum, shown, groundVersion, sightVersion, renderer };
    this.describe(view);
    this.markTool();
    this.textures.update(renderer, shown);
    this.focusTextures.update(focusedGround.shown);
    const isLit = this.light.update(view);
    const shading = this.options.showsAids ? useShading.getState().shading : 'natural';
    this.plants.visible = shading === 'natural';
    this.isLacking = this.parts.filter((part) => !part.update(view)).length > 0;
    const isDressed = this.materials.update(view, shading);
    this.terrain.update(view);
    this.stones.update(view);
    const plantsDrawn = this.plants.update(view, this.grass.update(view), this.buildings.casters);
    const waiting = this.isLacking || this.plants.waiting;
    return { plantsDrawn, complete: status !== 'computing' && isLit && isDressed && !waiting };
  }

  private aim(
    camera: PerspectiveCamera,
    { eye, forward, halfWidth, world }: Shot,
    clearance: number,
    { size, heightRange }: Shown,
  ): Frustum {
    const { width, height } = this.renderer.domElement;
    camera.up.set(0, 0, 1);
    camera.position.set(...eye);
    camera.lookAt(new Vector3(...add(eye, forward)));
    camera.aspect = width / height;
    camera.fov = (2 * Math.atan(halfWidth / camera.aspect)) / RADIANS_PER_DEGREE;
    camera.near = clamp(0.04 * clearance, 0.2, 1e5);
    camera.far =
      length(eye) +
      1.5 * Math.hypot(...size, ...heightRange) +
      (world.edge === 'horizon' ? horizonReach(size) : 0);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    return new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  }

  private describe({ eye, halfWidth, seconds, world, shown }: Viewpoint): void {
    const { uniforms } = this;
    uniforms.eye.value.set(...eye);
    uniforms.pixelAngle.value = (2 * halfWidth) / this.renderer.domElement.width;
    uniforms.seconds.value = seconds;
    showAir(uniforms, airAt(world, useResults.getState().motion.winds ?? USUAL_WINDS, seconds));
    uniforms.heightRange.value.set(...shown.heightRange);
    uniforms.hasHorizon.value = world.edge === 'horizon';
    uniforms.outlandMargins.value.set(...shownMargins(shown, world));
  }

  private markTool(): void {
    const { tool, brushRadius } = useEditor.getState();
    const { showsAids } = this.options;
    const style = showsAids && ground.paint?.style;
    this.ring.update(
      showsAids && TOOLS[tool].paints ? useCursor.getState().point : null,
      brushRadius,
      brushStrength(),
    );
    this.uniforms.showsMask.value = style === 'mask';
    this.uniforms.showsPaint.value = style === 'paint';
  }
}
