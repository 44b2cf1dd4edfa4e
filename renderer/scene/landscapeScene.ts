// Everything in the viewport. It reads the stores just before each frame, so React never renders for one.
import { Frustum, Group, Matrix4, Vector3, type PerspectiveCamera, type WebGLRenderer } from 'three';
import { towardsSun } from '../../shared/landscape/sun';
import { clamp, RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import { add, length, type Vec3 } from '../../shared/math/vector';
import type { World } from '../../shared/world/world';
import { useCursor } from '../store/cursor';
import { ground, type GroundListener, type Shown } from '../store/displayedGround';
import { currentWorld } from '../store/document';
import { useEditor } from '../store/editor';
import { focusedGround } from '../store/focusedGround';
import { useResults } from '../store/results';
import { brushStrength } from '../tools/brushSettings';
import { rig } from '../tools/cameraRig';
import { TOOLS } from '../tools/catalogue';
import { Analysis } from './analysis';
import { Blockout } from './blockout';
import { BrushRing } from './brushRing';
import { makeDetailTexture } from './detailTexture';
import { FocusTextures, FocusUniforms } from './focusTextures';
import { GroundTextures } from './groundTextures';
import { Plants } from './plants/plants';
import type { QualityPreset } from './quality';
import { Roads } from './roads';
import { makeSky, sunColour } from './sky';
import { Terrain } from './terrain';
import type { ScenePart } from './viewpoint';
import { Water } from './water';

/** How far one sees through the air, in metres, unless the world is so large that it would vanish. */
const CLEAR_DAY = 130_000;

/** The terrain detail at which a cell spans about four pixels at most, in a view 90° wide. */
const OUTLINE_DETAIL = 4.6;

export interface FrameReport {
  readonly plantsDrawn: number;
  /** Everything that belongs in the picture is in it. */
  readonly complete: boolean;
}

/** A skyline is judged by the silhouette, which coarse patches would round off by several pixels. */
function forOutlines(preset: QualityPreset): QualityPreset {
  if (!rig.isLocked && useEditor.getState().tool !== 'skyline') return preset;
  return { ...preset, terrainDetail: Math.max(preset.terrainDetail, OUTLINE_DETAIL / rig.halfWidth) };
}

export class LandscapeScene extends Group {
  private readonly uniforms = new FocusUniforms();
  private readonly textures = new GroundTextures(this.uniforms);
  private readonly focusTextures = new FocusTextures(this.uniforms);
  private readonly stopWatchingFocus: () => void;
  private readonly land = new Group();
  private readonly terrain = new Terrain(this.uniforms);
  private readonly water = new Water(this.uniforms);
  private readonly ring = new BrushRing(this.uniforms);
  private readonly plants: Plants;
  private readonly parts: readonly ScenePart[];
  private sun: { settings: World['sun']; direction: Vec3 } | null = null;
  private groundVersion = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    wake: () => void,
  ) {
    super();
    this.plants = new Plants(renderer, this.uniforms, wake);
    this.parts = [Roads, Blockout, Analysis].map((Part) => new Part(this.uniforms, wake));
    this.land.add(...this.parts);
    this.uniforms.detailMap.value = makeDetailTexture();
    this.stopWatchingFocus = focusedGround.subscribe(() => {
      this.groundVersion++;
      rig.followGround();
      wake();
    });
    // Plants first: they hide much of the ground, which is the dearest to shade.
    this.terrain.renderOrder = 1;
    this.add(this.land.add(this.terrain, this.water, this.plants, this.ring), makeSky(this.uniforms));
  }

  readonly onGroundChange: GroundListener = (touched) => {
    if (touched?.canvas !== 'overlay') this.groundVersion++;
    if (touched) this.textures.touch(touched.canvas, touched.rect);
  };

  update(camera: PerspectiveCamera, preset: QualityPreset): FrameReport {
    const { shown } = ground;
    const { water, forest, status } = useResults.getState();
    const toSun = this.lightScene();
    this.land.visible = shown !== null;
    if (!shown || !toSun) return { plantsDrawn: 0, complete: false };

    focusedGround.catchUp();
    const frustum = this.placeCamera(camera, shown);
    const view = {
      eye: rig.position,
      forward: rig.forward,
      clearance: rig.clearance,
      frustum,
      shown,
      preset,
    };
    this.uniforms.meshRange.value = preset.meshRange;
    this.uniforms.plantRange.value = preset.plantRange;
    this.uniforms.hazeDistance.value = Math.max(CLEAR_DAY, 8 * Math.max(...shown.size), 20 * view.clearance);
    this.markTool();
    this.textures.update(this.renderer, shown, toSun);
    this.focusTextures.update(focusedGround.shown, toSun);
    this.terrain.update({ ...view, preset: forOutlines(preset) });
    this.water.update(water);
    const plantsDrawn = this.plants.update(view, forest?.key ?? null, this.groundVersion);
    const waiting = this.parts.filter((part) => !part.update(view)).length > 0 || this.plants.waiting;
    return { plantsDrawn, complete: status !== 'computing' && !waiting };
  }

  override dispose(): void {
    this.stopWatchingFocus();
    this.textures.dispose();
    this.focusTextures.dispose();
    for (const part of [this.plants, ...this.parts]) part.dispose();
  }

  private lightScene(): Vec3 | null {
    const settings = currentWorld()?.sun;
    if (!settings) return null;
    if (settings !== this.sun?.settings) this.sun = { settings, direction: towardsSun(settings) };
    this.uniforms.toSun.value.set(...this.sun.direction);
    this.uniforms.sunColour.value.set(...sunColour(this.sun.direction));
    return this.sun.direction;
  }

  private placeCamera(camera: PerspectiveCamera, { size, heightRange }: Shown): Frustum {
    camera.up.set(0, 0, 1);
    camera.position.set(...rig.position);
    camera.lookAt(new Vector3(...add(rig.position, rig.forward)));
    camera.fov = (2 * Math.atan(rig.halfWidth / rig.aspect)) / RADIANS_PER_DEGREE;
    camera.near = clamp(0.04 * rig.clearance, 0.2, 1e5);
    camera.far = length(rig.position) + 1.5 * Math.hypot(...size, ...heightRange);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.uniforms.eye.value.copy(camera.position);
    this.uniforms.pixelAngle.value = (2 * rig.halfWidth) / this.renderer.domElement.width;
    return new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  }

  private markTool(): void {
    const { tool, brushRadius } = useEditor.getState();
    const { point } = useCursor.getState();
    this.ring.update(TOOLS[tool].paints ? point : null, brushRadius, brushStrength());
    this.uniforms.showsMask.value = ground.paint?.style === 'mask';
    this.uniforms.showsPaint.value = ground.paint?.style === 'paint';
  }
}
