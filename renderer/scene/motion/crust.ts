// Finds the scale of the crust that is nearest to each place, on the graphics card, for lava within sight of the eye.
import {
  Camera,
  DataTexture,
  DoubleSide,
  FloatType,
  InstancedBufferGeometry,
  Mesh,
  NearestFilter,
  PlaneGeometry,
  RGFormat,
  ShaderMaterial,
  Uniform,
  Vector3,
  WebGLRenderTarget,
} from 'three';
import { mix } from '../../../shared/math/scalar';
import { PARTICLES_PER_SCALE, type LavaFilm, type LavaFrame } from '../../../shared/motion/lava';
import type { Quality } from '../../../shared/protocol/messages';
import source from '../shaders/lava/nearestScale.glsl?raw';
import type { Viewpoint } from '../viewpoint';
import { Watch } from '../watch';

/** A scale's number is its column and row in a square of places, which has room for the most particles' scales. */
const SCALES_ACROSS = 128;
const TEXELS: Record<Quality, number> = { low: 768, medium: 1280, high: 2048 };
const TEXELS_PER_SCALE = 5;
/** The window lies ahead of the eye by this share of its side. */
const AHEAD = 0.35;
const NO_CAMERA = new Camera();

export class Crust {
  readonly uniforms;
  private readonly places = new Float32Array(2 * SCALES_ACROSS ** 2);
  private readonly target: WebGLRenderTarget;
  private readonly cones: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly drawn = new Watch();

  constructor(quality: Quality) {
    this.target = new WebGLRenderTarget(TEXELS[quality], TEXELS[quality], {
      minFilter: NearestFilter,
      magFilter: NearestFilter,
    });
    const placing = {
      scalePlaces: new Uniform(
        new DataTexture(this.places, SCALES_ACROSS, SCALES_ACROSS, RGFormat, FloatType),
      ),
      crustWindow: new Uniform(new Vector3()),
      scaleSpacing: new Uniform(1),
    };
    this.uniforms = { ...placing, nearestScales: new Uniform(this.target.texture) };
    const { attributes, index } = new PlaneGeometry(2, 2);
    const material = new ShaderMaterial({
      vertexShader: `#define VERTEX\n${source}`,
      fragmentShader: source,
      defines: { SCALES_ACROSS },
      uniforms: placing,
      side: DoubleSide,
    });
    const geometry = new InstancedBufferGeometry()
      .setAttribute('position', attributes.position)
      .setIndex(index);
    this.cones = Object.assign(new Mesh(geometry, material), { frustumCulled: false });
  }

  update(
    { renderer, eye, forward }: Viewpoint,
    film: LavaFilm,
    [now, next]: readonly LavaFrame[],
    share: number,
  ): void {
    const { uniforms, places, target } = this;
    const spacing = film.cell * Math.sqrt(PARTICLES_PER_SCALE);
    const side = (target.width * spacing) / TEXELS_PER_SCALE;
    const [west, south] = [0, 1].map(
      (axis) =>
        spacing *
        Math.round((eye[axis] - film.origin[axis] + side * (AHEAD * forward[axis] - 0.5)) / spacing),
    );
    if (!this.drawn.sawChange([now, next, share, west, south])) return;
    for (let i = 0; i < now.scales.length; i++) places[i] = mix(now.scales[i], next.scales[i], share);
    uniforms.scalePlaces.value.needsUpdate = true;
    uniforms.scaleSpacing.value = spacing;
    uniforms.crustWindow.value.set(west, south, side);
    this.cones.geometry.instanceCount = now.scales.length / 2;
    const before = renderer.getRenderTarget();
    renderer.setRenderTarget(target);
    renderer.render(this.cones, NO_CAMERA);
    renderer.setRenderTarget(before);
  }

  dispose(): void {
    for (const part of [
      this.target,
      this.cones.geometry,
      this.cones.material,
      this.uniforms.scalePlaces.value,
    ])
      part.dispose();
  }
}
