// Convex solids, made by cutting a box with planes.
import { add, cross, dot, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';

/** Points with `dot(normal, point) > offset` are outside it. */
export interface Plane {
  readonly normal: Vec3;
  readonly offset: number;
}

export interface Face extends Plane {
  /** Anticlockwise from outside. Faces that meet have the very same numbers for a corner. */
  readonly corners: readonly Vec3[];
}

export type Solid = readonly Face[];

export const heightOver = ({ normal, offset }: Plane, point: Vec3): number => dot(normal, point) - offset;

export const middleOf = (points: readonly Vec3[]): Vec3 => scale(points.reduce(add), 1 / points.length);

/** A face from its corners in any order. */
function faceOn({ normal, offset }: Plane, corners: readonly Vec3[]): Face {
  const middle = middleOf(corners);
  const first = normalise(subtract(corners[0], middle));
  const second = cross(normal, first);
  const angleOf = (corner: Vec3): number => {
    const spoke = subtract(corner, middle);
    return Math.atan2(dot(spoke, second), dot(spoke, first));
  };
  return { normal, offset, corners: corners.toSorted((a, b) => angleOf(a) - angleOf(b)) };
}

export function box([x, y, z]: Vec3): Solid {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i): Vec3 => [i & 1 ? x : -x, i & 2 ? y : -y, i & 4 ? z : -z]);
  return [x, y, z].flatMap((offset, axis) =>
    [1, -1].map((sign) => {
      const normal: Vec3 = [axis === 0 ? sign : 0, axis === 1 ? sign : 0, axis === 2 ? sign : 0];
      const own = corners.filter((corner) => dot(corner, normal) > 0);
      return faceOn({ normal, offset }, own);
    }),
  );
}

/** What is left of a solid inside a plane, which may be nothing. */
export function cut(solid: Solid, plane: Plane): Solid {
  const isInside = (point: Vec3): boolean => heightOver(plane, point) <= 0;
  const crossing = (inner: Vec3, outer: Vec3): Vec3 => {
    const below = heightOver(plane, inner);
    return add(inner, scale(subtract(outer, inner), below / (below - heightOver(plane, outer))));
  };
  const rim: Vec3[] = [];
  const faces: Face[] = [];
  for (const face of solid) {
    const corners: Vec3[] = [];
    for (const [i, from] of face.corners.entries()) {
      const to = face.corners[(i + 1) % face.corners.length];
      if (isInside(from)) corners.push(from);
      if (isInside(from) === isInside(to)) continue;
      corners.push(isInside(from) ? crossing(from, to) : crossing(to, from));
      if (isInside(from)) rim.push(corners.at(-1)!);
    }
    if (corners.length >= 3) faces.push({ ...face, corners });
  }
  return rim.length >= 3 ? [...faces, faceOn(plane, rim)] : faces;
}

/** How far a solid reaches in a direction. */
export function reachOf(solid: Solid, direction: Vec3): number {
  let reach = -Infinity;
  for (const { corners } of solid)
    for (const corner of corners) reach = Math.max(reach, dot(corner, direction));
  return reach;
}

/** Negative inside. Outside it is exact before a face, and too small beyond an edge. */
export function distanceFrom(solid: Solid, point: Vec3): number {
  let distance = -Infinity;
  for (const face of solid) distance = Math.max(distance, heightOver(face, point));
  return distance;
}

export function moved(solid: Solid, shift: Vec3): Solid {
  return solid.map(({ normal, offset, corners }) => ({
    normal,
    offset: offset + dot(normal, shift),
    corners: corners.map((corner) => add(corner, shift)),
  }));
}
