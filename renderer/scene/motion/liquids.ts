// The liquids on show: a surface, its specks and the things that drift in it, one cached frame at a time.
import {
  BufferAttribute,
  BufferGeometry,
  Group,
  Matrix3,
  Mesh,
  Points,
  Sphere,
  Uniform,
  Vector2,
  Vector3,
  Vector4,
  type ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { toLinear } from '../../../shared/landscape/picture';
import { bodyOfThing } from '../../../shared/motion/driftwood';
import { ANIMAL_STRIDE } from '../../../shared/motion/flock';
import {
  BOX_STEPS,
  frameAt,
  fromBox,
  SPECK_LOOKS,
  SPECK_SIZES,
  SUBSTANCES,
  THING_SHAPES,
  type LiquidFilm,
  type LiquidFrame,
  type LiquidView,
} from '../../../shared/motion/liquid';
import { liquidFilming } from '../../store/films';
import { useResults } from '../../store/results';
import { glslConstants, glslTable } from '../glslConstants';
import surfaceSource from '../shaders/water/liquid.glsl?raw';
import speckSource from '../shaders/water/speck.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { ScenePart, Viewpoint } from '../viewpoint';
import { Watch } from '../watch';
import { makeRippleTexture } from '../water/rippleTexture';
import { WATER_SOURCES } from '../water/water';
import { textureUniform } from '../worldUniforms';
import { Bodies } from './animals';
import { LIQUID_ORDERS } from './liquidOrders';

const SPECKS =
  glslConstants({ boxSteps: BOX_STEPS, speckSizes: SPECK_SIZES }) +
  glslTable('SPECK_LOOKS', SPECK_LOOKS) +
  speckSource;
/** Lower than any liquid. */
const NO_LEVEL = -1e9;

type Pass = Mesh<BufferGeometry, ShaderMaterial> | Points<BufferGeometry, ShaderMaterial>;

class Box extends Group {
  private readonly own = {
    boxAxes: new Uniform(new Matrix3()),
    boxMiddle: new Uniform(new Vector3()),
    grain: new Uniform(new Vector2()),
    substance: new Uniform(new Vector4()),
    clarity: new Uniform(0),
    stillLevel: new Uniform(NO_LEVEL),
  };
  private readonly passes: readonly Pass[];
  private readonly sunkSpecks: Pass;
  private readonly bodies: readonly Bodies[];
  private readonly watches = { liquid: new Watch(), frame: new Watch() };

  constructor(
    shared: SceneUniforms,
    rippleMap: Uniform,
    readonly isWater: boolean,
  ) {
    super();
    const material = (source: string, settings: ShaderMaterialParameters): ShaderMaterial =>
      sceneMaterial([...WATER_SOURCES, source].join('\n'), shared, {
        uniforms: { ...this.own, rippleMap },
        transparent: true,
        depthWrite: false,
        ...settings,
      });
    const empty = new BufferGeometry();
    const surface = (renderOrder: number, settings: ShaderMaterialParameters): Pass =>
      Object.assign(new Mesh(empty, material(surfaceSource, settings)), { renderOrder });
    const specks = (renderOrder: number, settings: ShaderMaterialParameters): Pass =>
      Object.assign(new Points(empty, material(SPECKS, settings)), { renderOrder });
    this.sunkSpecks = specks(LIQUID_ORDERS.stirred, { defines: { SUNK: true } });
    this.passes = [
      this.sunkSpecks,
      surface(LIQUID_ORDERS.depth, { defines: { DEPTH: true }, depthWrite: true, colorWrite: false }),
      surface(LIQUID_ORDERS.surface, { defines: isWater ? {} : { SUBSTANCE: true } }),
      isWater
        ? surface(LIQUID_ORDERS.froth, { defines: { FROTH: true } })
        : surface(LIQUID_ORDERS.shadow, { defines: { SHADOW: true } }),
      specks(LIQUID_ORDERS.specks, {}),
    ];
    for (const pass of this.passes) this.add(Object.assign(pass, { frustumCulled: false }));
    this.bodies = THING_SHAPES.map(() => new Bodies(shared));
    this.add(...this.bodies);
  }

  show(liquid: LiquidView, frame: LiquidFrame): void {
    if (this.watches.liquid.sawChange([liquid])) this.place(liquid);
    if (!this.watches.frame.sawChange([liquid, frame])) return;
    const surface = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(frame.places, 3, true))
      .setAttribute('marks', new BufferAttribute(frame.marks, 4, true))
      .setIndex(new BufferAttribute(frame.triangles, 1));
    const specks = new BufferGeometry().setAttribute('speck', new BufferAttribute(frame.specks, 4));
    specks.setDrawRange(0, frame.specks.length / 4);
    // three.js would otherwise look for one, to sort by.
    surface.boundingSphere = specks.boundingSphere = new Sphere();
    for (const pass of this.passes) {
      pass.geometry.dispose();
      pass.geometry = pass instanceof Points ? specks : surface;
    }
    for (const [i, { rows }] of this.bodies.entries()) {
      rows.array.set(
        frame.poses.filter(
          (_, at) => liquid.things[Math.floor(at / ANIMAL_STRIDE)].shape === THING_SHAPES[i],
        ),
      );
      rows.needsUpdate = true;
    }
  }

  release(): void {
    for (const { geometry, material } of this.passes)
      for (const thing of [geometry, material]) thing.dispose();
    for (const bodies of this.bodies) bodies.release();
  }

  private place({ box, cell, blend, substance, things, level }: LiquidView): void {
    const { own } = this;
    const [cosine, sine] = [Math.cos(box.rotation), Math.sin(box.rotation)];
    own.boxAxes.value.set(
      cosine * box.width,
      -sine * box.depth,
      0,
      sine * box.width,
      cosine * box.depth,
      0,
      0,
      0,
      box.height,
    );
    own.boxMiddle.value.set(...fromBox(box, 0.5, 0.5, 0.5));
    own.grain.value.set(cell, blend ?? 0);
    own.stillLevel.value = level ?? NO_LEVEL;
    this.sunkSpecks.renderOrder = level === null ? LIQUID_ORDERS.stirred : LIQUID_ORDERS.sunk;
    if (substance) {
      own.substance.value.set(...toLinear(SUBSTANCES[substance].colour), SUBSTANCES[substance].roughness);
      own.clarity.value = SUBSTANCES[substance].clarity;
    }
    for (const [i, shape] of THING_SHAPES.entries()) {
      const sizes = Float32Array.from(things.flatMap((thing) => (thing.shape === shape ? [thing.size] : [])));
      this.bodies[i].visible = sizes.length > 0;
      const levels = sizes.map(() => own.stillLevel.value);
      if (sizes.length > 0) this.bodies[i].embody(bodyOfThing(shape), 'adrift', 1, sizes, levels);
    }
  }
}

export class Liquids extends Group implements ScenePart {
  private readonly boxes = new Map<string, Box>();
  private readonly rippleMap = textureUniform();

  constructor(private readonly shared: SceneUniforms) {
    super();
  }

  /** Past the frames that there are so far, the latest is shown. */
  update({ seconds }: Viewpoint): boolean {
    const { liquids } = useResults.getState().motion;
    const { shoots, isStopped } = liquidFilming.store.getState();
    this.keepOnly(liquids);
    const isLacking = (film: LiquidFilm | null): boolean =>
      !film || (film.progress < 1 && frameAt(film, seconds) >= film.frames.length);
    const shown = liquids.filter((liquid) => {
      const film = shoots.find(({ order }) => order.key === liquid.key)?.film;
      const frame = film && (film.frames[frameAt(film, seconds)] ?? film.frames.at(-1));
      const box = this.boxOf(liquid);
      box.visible = Boolean(frame);
      if (frame) box.show(liquid, frame);
      return frame;
    });
    this.displaceWater(shown.filter(({ blend }) => blend !== null));
    return isStopped || !shoots.some(({ film }) => isLacking(film));
  }

  override dispose(): void {
    this.keepOnly([]);
    this.rippleMap.value?.dispose();
  }

  private boxOf({ layerId, substance }: LiquidView): Box {
    this.rippleMap.value ??= makeRippleTexture();
    const box = this.boxes.get(layerId) ?? new Box(this.shared, this.rippleMap, substance === null);
    if (!this.boxes.has(layerId)) this.add(box);
    this.boxes.set(layerId, box);
    return box;
  }

  private keepOnly(liquids: readonly LiquidView[]): void {
    for (const [id, box] of this.boxes) {
      if (liquids.some(({ layerId, substance }) => layerId === id && box.isWater === (substance === null)))
        continue;
      box.removeFromParent().release();
      this.boxes.delete(id);
    }
  }

  private displaceWater(liquids: readonly LiquidView[]): void {
    const { boxPlacings, boxSizes } = this.shared;
    for (const [i, size] of boxSizes.value.entries()) {
      const liquid = liquids.at(i);
      size.set(0, 0, 0);
      if (!liquid) continue;
      const { x, y, width, depth, rotation } = liquid.box;
      boxPlacings.value[i].set(x, y, Math.cos(rotation), Math.sin(rotation));
      size.set(width / 2, depth / 2, liquid.blend!);
    }
  }
}
