// A stored skyline as the outline that it stands for, and the edits that keep that outline.
import type { Size } from '../landscape/grid';
import type { Vec3 } from '../math/vector';
import type { Camera } from '../world/camera';
import { SENSOR_WIDTH_MM } from '../world/framing';
import { MOST_SKYLINE_POINTS, type Skyline } from '../world/kinds/skyline';
import {
  boundsOf,
  NEAREST,
  outlineThrough,
  pointOn,
  sightingsOf,
  stretchWithin,
  VIEW_PIXELS,
  type Outline,
} from './outline';

const RAYS_PER_POINT = 2;

export const pixelAngleOf = ({ focalLength }: Camera): number => SENSOR_WIDTH_MM / focalLength / VIEW_PIXELS;

export const outlineOf = ({ camera, points }: Skyline): Outline =>
  outlineThrough(camera.position, points, pixelAngleOf(camera));

const toMillimetres = (point: Vec3): [number, number, number] =>
  point.map((metres) => Number(metres.toFixed(3))) as [number, number, number];

export function crestOf(outline: Outline): Skyline['points'] {
  const last = outline.slopes.length - 1;
  const spans = Math.min(MOST_SKYLINE_POINTS - 1, Math.ceil(last / RAYS_PER_POINT));
  return Array.from({ length: spans + 1 }, (_, index) =>
    toMillimetres(pointOn(outline, Math.round((index * last) / spans))),
  );
}

/** The median level distance from the camera to the crest. */
export function distanceOf({ camera, points }: Skyline): number {
  const distances = sightingsOf(camera.position, points).map(({ distance }) => distance);
  return distances.toSorted((a, b) => a - b)[distances.length >> 1];
}

/** The same outline, slid along the lines of sight to another distance. */
export function atDistance(skyline: Skyline, distance: number): Skyline {
  const factor = distance / distanceOf(skyline);
  const [x, y, z] = skyline.camera.position;
  const points = skyline.points.map((point) =>
    toMillimetres([x + factor * (point[0] - x), y + factor * (point[1] - y), z + factor * (point[2] - z)]),
  );
  return { ...skyline, points };
}

/** The least and greatest distance at which the middle of a skyline is over a world, widened to hold its own. */
export function distancesOver(size: Size, skyline: Skyline): [near: number, far: number] {
  const { camera, points } = skyline;
  const [{ bearing }] = sightingsOf(camera.position, [points[points.length >> 1]]);
  const [near, far] = stretchWithin(boundsOf(size), camera.position, bearing);
  const own = distanceOf(skyline);
  return [Math.min(own, Math.max(near, NEAREST * Math.max(...size))), Math.max(own, far)];
}
