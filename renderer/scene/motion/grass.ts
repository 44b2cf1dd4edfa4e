// The blades and the slices of long grass. They stand on lattices round the eye, so a world's size costs nothing.
import {
  BufferAttribute,
  DoubleSide,
  Group,
  InstancedBufferGeometry,
  Mesh,
  Uniform,
  Vector3,
  type ShaderMaterial,
} from 'three';
import { toLinear } from '../../../shared/landscape/picture';
import { BLADE_SEGMENTS, POSTURE_COUNT, POSTURES, QUIVER, STRAW } from '../../../shared/motion/sward';
import type { Quality } from '../../../shared/protocol/messages';
import { MOST_TREADS, useTrail } from '../../store/trail';
import { glslConstants, glslTable } from '../glslConstants';
import type { GroundMaterials } from '../ground/groundMaterials';
import { CUT_OUT } from '../plants/cutOut';
import canopy from '../shaders/canopy.glsl?raw';
import near from '../shaders/grass/near.glsl?raw';
import solid from '../shaders/ground/solid.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { makeSlicePicture, SLICE_METRES } from './slicePicture';
import { SWARD_SOURCE } from './swardUniforms';

interface Lattices {
  /** In metres, the coarsest first. */
  readonly spacings: readonly number[];
  /** Cells along each side. */
  readonly across: number;
}

/** A blade has 7 triangles and a slice 4, so medium quality draws at most 470,000. */
const DETAIL: Record<Quality, Record<'blades' | 'slices', Lattices>> = {
  low: { blades: { spacings: [0.28, 0.15], across: 72 }, slices: { spacings: [2, 0.7], across: 60 } },
  medium: {
    blades: { spacings: [0.3, 0.17, 0.1], across: 136 },
    slices: { spacings: [2.2, 0.8], across: 100 },
  },
  high: {
    blades: { spacings: [0.22, 0.12, 0.07], across: 280 },
    slices: { spacings: [2, 0.75], across: 200 },
  },
};
/** A lattice lies ahead of the eye by this share of its side, and is seen for this share. */
const AHEAD = 0.25;
const REACH = 0.56;

const SOURCE = [
  glslConstants({ sliceMetres: SLICE_METRES, straw: toLinear(STRAW) }),
  glslConstants(QUIVER, 'QUIVER_'),
  glslTable('POSTURES', POSTURES.flat()),
  solid,
  canopy,
  SWARD_SOURCE,
  near,
].join('\n');

/** A ladder from 0 to 1 up y, between -1 and 1 across x. */
function strip(segments: number, isPointed: boolean): InstancedBufferGeometry {
  const corners = Array.from({ length: 2 * segments + (isPointed ? 1 : 2) }, (_, i) => [
    2 * (i & 1) - 1,
    (i >> 1) / segments,
    0,
  ]);
  const geometry = new InstancedBufferGeometry().setAttribute(
    'position',
    new BufferAttribute(Float32Array.from(corners.flat()), 3),
  );
  return geometry.setIndex(corners.slice(2).flatMap((_, i) => [i, i + 1, i + 2]));
}

class Level extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly placings: Vector3[];

  constructor(
    private readonly lattices: Lattices,
    isSlices: boolean,
    shared: SceneUniforms,
    own: Record<string, Uniform>,
  ) {
    const { spacings, across } = lattices;
    const placings = spacings.map(() => new Vector3());
    const sizes = { BLADE_SEGMENTS, POSTURE_COUNT, MOST_TREADS, NOISE_CELLS: '1.0', BLOCK_CELLS: '1.0' };
    const defines = {
      ...sizes,
      SLICES: isSlices,
      LATTICES: spacings.length,
      ACROSS: across,
      LATTICE_REACH: (REACH * across).toFixed(2),
    };
    const settings = { defines, uniforms: { ...own, lattices: new Uniform(placings) }, side: DoubleSide };
    super(
      isSlices ? strip(2, false) : strip(BLADE_SEGMENTS, true),
      sceneMaterial(SOURCE, shared, { ...settings, ...(isSlices && CUT_OUT) }),
    );
    this.placings = placings;
    this.frustumCulled = false;
  }

  get reach(): number {
    return REACH * this.lattices.across * this.lattices.spacings[0];
  }

  /** Says how many triangles it will draw. */
  follow({ eye, forward, clearance }: Viewpoint): number {
    const { spacings, across } = this.lattices;
    const inReach = spacings.filter((spacing) => REACH * across * spacing > 0.7 * clearance);
    for (const [index, spacing] of inReach.entries()) {
      const [column, row] = [0, 1].map((axis) =>
        Math.round(eye[axis] / spacing + across * (AHEAD * forward[axis] - 0.5)),
      );
      this.placings[index].set(column, row, spacing);
    }
    this.geometry.instanceCount = inReach.length * across * across;
    this.visible = inReach.length > 0;
    return (this.geometry.instanceCount * (this.geometry.index?.count ?? 0)) / 3;
  }
}

export class Grass extends Group {
  private readonly levels: readonly Level[];
  private readonly own = {
    slicePicture: new Uniform(makeSlicePicture()),
    treads: new Uniform(new Float32Array(3 * MOST_TREADS)),
    treadCount: new Uniform(0),
  };

  constructor(
    private readonly shared: SceneUniforms,
    private readonly materials: GroundMaterials,
  ) {
    super();
    const { blades, slices } = DETAIL[shared.quality];
    const { values } = materials.sward;
    this.levels = [blades, slices].map(
      (each) => new Level(each, each === slices, shared, { ...values, ...this.own }),
    );
    values.swardReaches.value.set(this.levels[0].reach, this.levels[1].reach);
    this.add(...this.levels);
  }

  /** Says how many triangles it will draw. */
  update(view: Viewpoint): number {
    const { own, materials } = this;
    this.visible = materials.isNatural && materials.sward.shown !== null;
    if (!this.visible) return 0;
    const treads = this.shared.showsAids.value ? useTrail.getState().treads : [];
    own.treadCount.value = treads.length;
    own.treads.value.set(treads.flatMap(({ x, y, freshness }) => [x, y, freshness]));
    return this.levels.reduce((sum, level) => sum + level.follow(view), 0);
  }

  override dispose(): void {
    for (const { geometry, material } of this.levels) for (const part of [geometry, material]) part.dispose();
    this.own.slicePicture.value.dispose();
  }
}
