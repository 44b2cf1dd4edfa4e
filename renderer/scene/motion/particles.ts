// One layer's particles, as quads that face the eye, or tumble as leaves do.
import {
  BufferAttribute,
  CustomBlending,
  DoubleSide,
  InstancedBufferGeometry,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  SRGBColorSpace,
  Texture,
  Uniform,
  Vector2,
} from 'three';
import {
  SPRITE,
  SPRITE_STRIDE,
  spritesAt,
  traitsOf,
  TUMBLE_PER_METRE,
  type ParticleLook,
} from '../../../shared/motion/particles';
import type { SwarmFilm, SwarmLook } from '../../../shared/motion/swarm';
import type { ImportedFile } from '../../../shared/world/assets';
import { reportError } from '../../store/notices';
import { loadSprite } from '../../store/referenceFiles';
import { glslConstants } from '../glslConstants';
import { bindRows, changingRows, type RowLayout } from '../instancing';
import source from '../shaders/particle.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { Watch } from '../watch';
import { textureUniform } from '../worldUniforms';

/** After the water and the fish in it. */
const RENDER_ORDER = 20;
const LAYOUT: RowLayout = { place: [SPRITE.x, 4], tint: [SPRITE.colour, 4], motion: [SPRITE.velocity, 4] };
/** More than this many are left unsorted, as each is then too small for its order to show. */
const MOST_SORTED = 20_000;

function farthestFirst(rows: Float32Array, count: number, [x, y, z]: Viewpoint['eye']): void {
  const unsorted = rows.slice(0, count * SPRITE_STRIDE);
  const ranges = new Float32Array(count).map((_, i) =>
    Math.hypot(rows[i * SPRITE_STRIDE] - x, rows[i * SPRITE_STRIDE + 1] - y, rows[i * SPRITE_STRIDE + 2] - z),
  );
  const order = new Uint32Array(count).map((_, i) => i).sort((a, b) => ranges[b] - ranges[a]);
  for (const [to, from] of order.entries())
    rows.set(unsorted.subarray(from * SPRITE_STRIDE, (from + 1) * SPRITE_STRIDE), to * SPRITE_STRIDE);
}

export class Particles extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly own = {
    brightness: new Uniform(0),
    shutter: new Uniform(0),
    picture: textureUniform(),
    proportions: new Uniform(new Vector2(1, 1)),
  };
  private readonly watches = {
    slots: new Watch(),
    look: new Watch(),
    style: new Watch(),
    picture: new Watch(),
    frame: new Watch(),
  };
  private rows = changingRows(0, SPRITE_STRIDE);
  private traits: Float32Array = new Float32Array();
  private awaited: ImportedFile | null = null;

  constructor(
    private readonly shared: SceneUniforms,
    private readonly wake: () => void,
  ) {
    super(new InstancedBufferGeometry(), new ShaderMaterial());
    Object.assign(this, { frustumCulled: false, renderOrder: RENDER_ORDER });
  }

  /** Says whether it has all that it needs. */
  show(film: SwarmFilm, look: SwarmLook, { seconds, eye }: Viewpoint): boolean {
    if (look.type !== 'particles') return false;
    const { watches } = this;
    if (watches.slots.sawChange([film.slots])) this.makeRoom(film.slots);
    if (watches.look.sawChange([look, film.slots])) this.dress(look, film.slots);
    if (watches.frame.sawChange([film, look, seconds, ...eye])) {
      const rows = this.rows.array as Float32Array;
      const count = (this.geometry.instanceCount = spritesAt(film, look, this.traits, seconds, rows));
      if (look.drawnAs === 'sprite' && count <= MOST_SORTED) farthestFirst(rows, count, eye);
      this.rows.needsUpdate = true;
    }
    return this.awaited === null;
  }

  release(): void {
    this.awaited = null;
    for (const thing of [this.geometry, this.material, this.own.picture.value]) thing?.dispose();
  }

  private makeRoom(slots: number): void {
    this.geometry.dispose();
    this.geometry = new InstancedBufferGeometry()
      .setAttribute(
        'position',
        new BufferAttribute(Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0), 3),
      )
      .setIndex([0, 1, 2, 0, 2, 3]);
    bindRows(this.geometry, (this.rows = changingRows(slots, SPRITE_STRIDE)), LAYOUT);
  }

  private dress(look: ParticleLook, slots: number): void {
    const { own, watches } = this;
    this.traits = traitsOf(look, slots);
    [own.brightness.value, own.shutter.value] = [look.brightness, look.shutter];
    if (watches.picture.sawChange([look.picture?.asset])) this.load(look.picture).catch(reportError);
    if (!watches.style.sawChange([look.drawnAs, look.shape])) return;
    this.material.dispose();
    this.material = sceneMaterial(glslConstants({ tumblePerMetre: TUMBLE_PER_METRE }) + source, this.shared, {
      defines: { [look.drawnAs.toUpperCase()]: true, [look.shape.toUpperCase()]: true },
      uniforms: own,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcAlphaFactor,
    });
  }

  private async load(file: ImportedFile | null): Promise<void> {
    const { picture, proportions } = this.own;
    this.awaited = file;
    proportions.value.set(1, 1);
    if (!file) return;
    try {
      const image = await loadSprite(file);
      if (this.awaited !== file) return;
      picture.value?.dispose();
      picture.value = Object.assign(new Texture(image), {
        colorSpace: SRGBColorSpace,
        flipY: false,
        needsUpdate: true,
      });
      proportions.value.set(image.width, image.height).divideScalar(Math.max(image.width, image.height));
    } finally {
      if (this.awaited === file) this.awaited = null;
      this.wake();
    }
  }
}
