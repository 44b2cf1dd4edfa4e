// A person of ordinary height, for scale.
import {
  CapsuleGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
  type BufferGeometry,
} from 'three';

export const FIGURE_METRES = 1.75;

/** Each is a radius, a length, a place across and up, and a lean. All but the trunk come in pairs. */
const LIMBS = [
  [0.072, 0.76, 0.095, 0.45, -0.03],
  [0.045, 0.56, 0.245, 1.12, -0.09],
  [0.125, 0.4, 0.065, 1.17, 0.03],
] as const;
const HEAD_RADIUS = 0.105;

export function humanFigure(): Group {
  const material = new MeshLambertMaterial({ color: '#d9703a' });
  const part = (geometry: BufferGeometry): Mesh =>
    Object.assign(new Mesh(geometry, material), { castShadow: true });
  const limbs = LIMBS.flatMap(([radius, length, across, up, lean]) =>
    [-1, 1].map((side) =>
      part(
        new CapsuleGeometry(radius, length, 3, 8)
          .rotateX(Math.PI / 2)
          .rotateY(side * lean)
          .translate(side * across, 0, up),
      ),
    ),
  );
  const head = new SphereGeometry(HEAD_RADIUS, 12, 8)
    .scale(0.88, 1, 1.15)
    .translate(0, 0, FIGURE_METRES - 1.15 * HEAD_RADIUS);
  return new Group().add(...limbs, part(head));
}
