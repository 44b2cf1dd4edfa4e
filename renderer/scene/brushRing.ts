import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, Uniform, Vector4 } from 'three';
import type { Vec3 } from '../../shared/math/vector';
import source from './shaders/brushRing.glsl?raw';
import { sceneMaterial, type SceneUniforms } from './uniforms';

const SEGMENTS = 256;

function bandsGeometry(): BufferGeometry {
  const vertices: number[] = [];
  const indices: number[] = [];
  for (const inner of [0, 1]) {
    for (let segment = 0; segment <= SEGMENTS; segment++) {
      const angle = (2 * Math.PI * segment) / SEGMENTS;
      const first = vertices.length / 3;
      vertices.push(angle, -1, inner, angle, 1, inner);
      if (segment > 0) indices.push(first - 2, first - 1, first, first, first - 1, first + 1);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(Float32Array.from(vertices), 3))
    .setIndex(indices);
}

/** The brush's outline, draped over the ground and drawn over everything so that no forest hides it. */
export class BrushRing extends Mesh {
  private readonly brush: Vector4;

  constructor(shared: SceneUniforms) {
    const brush = new Vector4();
    const look = { transparent: true, depthTest: false, side: DoubleSide, forceSinglePass: true };
    super(
      bandsGeometry(),
      sceneMaterial(source, shared, { ...look, uniforms: { brush: new Uniform(brush) } }),
    );
    this.brush = brush;
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  update(centre: Vec3 | null, radius: number, strength: number): void {
    this.visible = centre !== null;
    if (centre) this.brush.set(centre[0], centre[1], radius, strength);
  }
}
