// Finds which triangle of a plant is nearest at each pixel of a parallel view, with its leaves cut out.
import type { Picture } from '../../../shared/landscape/picture';
import type { PlantMesh, TriangleMesh } from '../../../shared/landscape/plantModel';
import { RADIANS_PER_DEGREE } from '../../../shared/math/scalar';
import { cross, dot, type Vec3 } from '../../../shared/math/vector';

export const [NOTHING, WOOD, FOLIAGE] = [0, 1, 2];
const CUT_OUT_BELOW = 128;

export interface Bearing {
  /** Where the eye is, clockwise from north, and above the horizon. */
  readonly azimuthDeg: number;
  readonly elevationDeg: number;
}

export interface Axes {
  readonly right: Vec3;
  readonly up: Vec3;
  readonly toEye: Vec3;
}

export interface View extends Axes {
  readonly width: number;
  readonly height: number;
  /** The point in the middle of the picture. */
  readonly centre: Vec3;
  readonly pixelsPerUnit: number;
}

/** What each pixel sees. */
export interface Sight {
  /** `NOTHING`, `WOOD` or `FOLIAGE`. */
  readonly parts: Uint8Array;
  /** How far towards the eye it is. */
  readonly nearness: Float32Array;
  /** Where its triangle starts in the part's indices, and the weights of the second and third corners. */
  readonly triangles: Uint32Array;
  readonly weights: Float32Array;
}

export function axesOf({ azimuthDeg, elevationDeg }: Bearing): Axes {
  const [azimuth, elevation] = [azimuthDeg * RADIANS_PER_DEGREE, elevationDeg * RADIANS_PER_DEGREE];
  const level = Math.cos(elevation);
  const toEye: Vec3 = [Math.sin(azimuth) * level, Math.cos(azimuth) * level, Math.sin(elevation)];
  const right: Vec3 = [-Math.cos(azimuth), Math.sin(azimuth), 0];
  return { right, up: cross(toEye, right), toEye };
}

/** Each point's column, row and nearness. */
export function project(positions: Float32Array, view: View): Float32Array {
  const { right, up, toEye, centre, pixelsPerUnit } = view;
  const projected = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 3) {
    const point: Vec3 = [
      positions[at] - centre[0],
      positions[at + 1] - centre[1],
      positions[at + 2] - centre[2],
    ];
    projected[at] = view.width / 2 + pixelsPerUnit * dot(point, right);
    projected[at + 1] = view.height / 2 - pixelsPerUnit * dot(point, up);
    projected[at + 2] = dot(point, toEye);
  }
  return projected;
}

/** Where the texel at a place starts in a picture that repeats. */
export function texelAt({ width, height }: Picture, u: number, v: number): number {
  return 4 * (Math.floor((v - Math.floor(v)) * height) * width + Math.floor((u - Math.floor(u)) * width));
}

function draw(sight: Sight, view: View, mesh: TriangleMesh, cutOut: Picture | null): void {
  const { positions, uvs, indices } = mesh;
  const points = project(positions, view);
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = [indices[first], indices[first + 1], indices[first + 2]];
    const [ax, ay, bx, by] = [points[3 * a], points[3 * a + 1], points[3 * b], points[3 * b + 1]];
    const [cx, cy] = [points[3 * c], points[3 * c + 1]];
    const perArea = 1 / ((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
    if (!Number.isFinite(perArea)) continue;
    const left = Math.max(0, Math.ceil(Math.min(ax, bx, cx) - 0.5));
    const right = Math.min(view.width - 1, Math.floor(Math.max(ax, bx, cx) - 0.5));
    const top = Math.max(0, Math.ceil(Math.min(ay, by, cy) - 0.5));
    const bottom = Math.min(view.height - 1, Math.floor(Math.max(ay, by, cy) - 0.5));
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const x = column + 0.5 - ax;
        const y = row + 0.5 - ay;
        const ofB = (x * (cy - ay) - y * (cx - ax)) * perArea;
        const ofC = (y * (bx - ax) - x * (by - ay)) * perArea;
        const ofA = 1 - ofB - ofC;
        if (ofA < 0 || ofB < 0 || ofC < 0) continue;
        const pixel = row * view.width + column;
        const nearness = ofA * points[3 * a + 2] + ofB * points[3 * b + 2] + ofC * points[3 * c + 2];
        if (nearness <= sight.nearness[pixel]) continue;
        if (ofA * positions[3 * a + 2] + ofB * positions[3 * b + 2] + ofC * positions[3 * c + 2] < 0)
          continue;
        if (cutOut) {
          const u = ofA * uvs[2 * a] + ofB * uvs[2 * b] + ofC * uvs[2 * c];
          const v = ofA * uvs[2 * a + 1] + ofB * uvs[2 * b + 1] + ofC * uvs[2 * c + 1];
          if (cutOut.rgba[texelAt(cutOut, u, v) + 3] < CUT_OUT_BELOW) continue;
        }
        sight.parts[pixel] = cutOut ? FOLIAGE : WOOD;
        sight.nearness[pixel] = nearness;
        sight.triangles[pixel] = first;
        sight.weights[2 * pixel] = ofB;
        sight.weights[2 * pixel + 1] = ofC;
      }
    }
  }
}

/** What lies below the ground is left out. */
export function rasterise({ wood, foliage }: PlantMesh, leaves: Picture, view: View): Sight {
  const pixels = view.width * view.height;
  const sight: Sight = {
    parts: new Uint8Array(pixels),
    nearness: new Float32Array(pixels).fill(-Infinity),
    triangles: new Uint32Array(pixels),
    weights: new Float32Array(2 * pixels),
  };
  draw(sight, view, wood, null);
  draw(sight, view, foliage, leaves);
  return sight;
}

/** The view that just holds all of a plant that is above the ground, with `margin` as a share of the picture to spare. */
export function viewOfAll(
  mesh: PlantMesh,
  bearing: Bearing,
  width: number,
  height: number,
  margin = 0,
): View {
  const axes = axesOf(bearing);
  const rangeAlong = (axis: Vec3): [middle: number, span: number] => {
    let [least, most] = [0, 0];
    for (const { positions } of [mesh.wood, mesh.foliage]) {
      for (let at = 0; at < positions.length; at += 3) {
        const along = dot([positions[at], positions[at + 1], Math.max(0, positions[at + 2])], axis);
        least = Math.min(least, along);
        most = Math.max(most, along);
      }
    }
    return [(least + most) / 2, most - least || 1];
  };
  const [[x, across], [y, tall]] = [rangeAlong(axes.right), rangeAlong(axes.up)];
  const centreAlong = (axis: number): number => x * axes.right[axis] + y * axes.up[axis];
  return {
    ...axes,
    width,
    height,
    centre: [centreAlong(0), centreAlong(1), centreAlong(2)],
    pixelsPerUnit: (1 - margin) * Math.min(width / across, height / tall),
  };
}
