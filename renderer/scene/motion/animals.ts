// Many of one body, each posed in the vertex shader.
import {
  BufferAttribute,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  type ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { ANIMALS, type Gait } from '../../../shared/animals/animals';
import { bodyOf } from '../../../shared/animals/bodies';
import type { Body } from '../../../shared/animals/loft';
import { ANIMAL, ANIMAL_STRIDE, animalsAt, sizesOf } from '../../../shared/motion/flock';
import type { SwarmFilm, SwarmLook } from '../../../shared/motion/swarm';
import { waterLevelAt } from '../../tools/waterLevel';
import { glslConstants } from '../glslConstants';
import { bindRows, changingRows } from '../instancing';
import source from '../shaders/animal.glsl?raw';
import overGround from '../shaders/overGround.glsl?raw';
import canopy from '../shaders/canopy.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { Watch } from '../watch';
import { LIQUID_ORDERS } from './liquidOrders';

type Pass = ShaderMaterialParameters & { readonly order: number };

/** Birds fade as they shrink below a pixel, and fish with depth, so both come after the water. */
const PASSES: Record<Gait['medium'] | 'adrift', readonly Pass[]> = {
  adrift: [
    { order: LIQUID_ORDERS.afloat, transparent: true, defines: { ADRIFT: true } },
    {
      order: LIQUID_ORDERS.sunk,
      transparent: true,
      depthWrite: false,
      defines: { ADRIFT: true, SWIMS: true },
    },
  ],
  air: [{ order: 10, transparent: true }],
  water: [{ order: 10, transparent: true, defines: { SWIMS: true } }],
  land: [
    { order: 1, defines: { WALKS: true } },
    { order: -2, transparent: true, depthWrite: false, defines: { WALKS: true, SHADOW: true } },
  ],
};

export class Bodies extends Group {
  /** A row for each, as in a flock's film. */
  rows = changingRows(0, ANIMAL_STRIDE);
  private geometry = new InstancedBufferGeometry();
  private materials: ShaderMaterial[] = [];
  private readonly kind = new Watch();

  constructor(private readonly shared: SceneUniforms) {
    super();
  }

  /** `surfaces` are the levels of the water over those that swim. */
  embody(
    { positions, normals, indices, ...others }: Body,
    medium: keyof typeof PASSES,
    length: number,
    sizes: Float32Array,
    surfaces = sizes,
  ): void {
    this.geometry.dispose();
    const geometry = (this.geometry = Object.assign(new InstancedBufferGeometry(), {
      instanceCount: sizes.length,
    }));
    for (const [name, values] of Object.entries({ position: positions, normal: normals, ...others }))
      geometry.setAttribute(name, new BufferAttribute(values, 3));
    geometry.setAttribute('size', new InstancedBufferAttribute(sizes, 1));
    geometry.setAttribute('surface', new InstancedBufferAttribute(surfaces, 1));
    geometry.setIndex(new BufferAttribute(indices, 1));
    bindRows(geometry, (this.rows = changingRows(sizes.length, ANIMAL_STRIDE)), {
      place: [ANIMAL.x, 4],
      pose: [ANIMAL.roll, 4],
    });

    const passes = PASSES[medium];
    if (this.kind.sawChange([medium, length])) {
      for (const material of this.materials) material.dispose();
      const shader = glslConstants({ bodyLength: length }) + canopy + overGround + source;
      this.materials = passes.map(({ order: _order, ...pass }) => sceneMaterial(shader, this.shared, pass));
    }
    this.clear();
    for (const [i, { order }] of passes.entries())
      this.add(
        Object.assign(new Mesh(geometry, this.materials[i]), { frustumCulled: false, renderOrder: order }),
      );
  }

  release(): void {
    for (const thing of [this.geometry, ...this.materials]) thing.dispose();
  }
}

export class Animals extends Bodies {
  private readonly watches = { bodies: new Watch(), frame: new Watch() };

  show(film: SwarmFilm, look: SwarmLook, { seconds }: Viewpoint): boolean {
    if (look.type !== 'flock') return false;
    const {
      slots,
      frames: [first],
    } = film;
    const { gait, length } = ANIMALS[look.animal];
    if (this.watches.bodies.sawChange([look, first])) {
      const surfaces = new Float32Array(slots).map((_, slot) =>
        gait.medium === 'water'
          ? waterLevelAt(first[ANIMAL_STRIDE * slot], first[ANIMAL_STRIDE * slot + 1])
          : 0,
      );
      this.embody(bodyOf(look.animal), gait.medium, length, sizesOf(look, slots), surfaces);
    }
    if (this.watches.frame.sawChange([this.rows, film, seconds])) {
      animalsAt(film, seconds, this.rows.array as Float32Array);
      this.rows.needsUpdate = true;
    }
    return true;
  }
}
