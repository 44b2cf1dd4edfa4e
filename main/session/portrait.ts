// A small picture of a landscape from a camera, traced on the processor, for comparing worlds that are not on show.
import { isInside } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import type { Colour, Picture } from '../../shared/landscape/picture';
import { groundAt, valueAt, type Ground } from '../../shared/landscape/sampling';
import { towardsSun } from '../../shared/landscape/sun';
import { clamp, mix, rangeOf } from '../../shared/math/scalar';
import { add, cross, dot, normalise, scale, subtract, type Vec3 } from '../../shared/math/vector';
import type { Camera } from '../../shared/world/camera';
import { SENSOR_WIDTH_MM } from '../../shared/world/framing';
import type { World } from '../../shared/world/world';
import { checkpoint } from '../solvers/checkpoint';
import { mapColours } from './thumbnail';

const SKY: Colour = [158, 175, 196];
const BELOW_HORIZON: Colour = [92, 108, 132];
const SHADE = 0.42;
const SUNLIGHT = 0.85;
/** A ray may advance this share of its clearance without passing through any but the steepest ground. */
const SAFE_STRIDE = 0.4;
/** Half the colour is haze at this many widths of the world. */
const HAZE_WIDTHS = 7;

interface Scene extends Ground {
  readonly size: Landscape['size'];
  readonly range: readonly [number, number];
}

/** The stretch of a ray within the box that holds the ground. */
function spanWithin({ size, range }: Scene, origin: Vec3, direction: Vec3): [enter: number, leave: number] {
  const sides = [
    [-size[0] / 2, size[0] / 2],
    [-size[1] / 2, size[1] / 2],
    [range[0] - 1, range[1] + 1],
  ];
  const crossings = sides.map((pair, axis) =>
    pair.map((side) => (side - origin[axis]) / (direction[axis] || 1e-12)),
  );
  return [
    Math.max(0, ...crossings.map((pair) => Math.min(...pair))),
    Math.min(...crossings.map((pair) => Math.max(...pair))),
  ];
}

/** How far along a ray the ground is, or null if it misses. */
function trace(scene: Scene, origin: Vec3, direction: Vec3): number | null {
  const [enter, leave] = spanWithin(scene, origin, direction);
  for (let distance = enter; distance < leave + scene.grid.cell;) {
    const [x, y] = [origin[0] + distance * direction[0], origin[1] + distance * direction[1]];
    const clearance = origin[2] + distance * direction[2] - groundAt(scene, x, y);
    if (clearance <= 0) return isInside(scene.size, 0.999 * x, 0.999 * y) ? distance : null;
    distance += Math.max(scene.grid.cell / 3, SAFE_STRIDE * clearance);
  }
  return null;
}

function lightAt({ grid, height }: Scene, [x, y]: Vec3, toSun: Vec3): number {
  const rise = (east: number, north: number): number =>
    valueAt(grid, height, x + east, y + north) - valueAt(grid, height, x - east, y - north);
  const normal = normalise([-rise(grid.cell / 2, 0), -rise(0, grid.cell / 2), grid.cell]);
  return SHADE + SUNLIGHT * clamp(dot(normal, toSun));
}

export interface Sitting {
  readonly landscape: Landscape;
  readonly camera: Camera;
  readonly sun: World['sun'];
  readonly width: number;
  readonly height: number;
}

export function paintPortrait({ landscape, camera, sun, width, height }: Sitting): Picture {
  const { grid, size, parts } = landscape;
  const surface = parts.height.map((ground, i) => ground + (parts.water?.[i] ?? 0));
  const scene = { grid, size, height: surface, range: rangeOf(surface) };
  const [colourAt, toSun] = [mapColours(landscape), towardsSun(sun)];
  const channels = SKY.map((_, channel) => surface.map((_height, i) => colourAt(i)[channel]));
  const forward = normalise(subtract(camera.target, camera.position));
  const right = normalise(cross(forward, [0, 0, 1]));
  const up = cross(right, forward);
  const pixelSize = SENSOR_WIDTH_MM / camera.focalLength / width;

  const colourAlong = (direction: Vec3): number[] => {
    const distance = trace(scene, camera.position, direction);
    if (distance === null)
      return SKY.map((sky, channel) => mix(sky, BELOW_HORIZON[channel], clamp(-1.5 * direction[2])));
    const point = add(camera.position, scale(direction, distance));
    const [light, haze] = [
      lightAt(scene, point, toSun),
      1 - 2 ** (-distance / HAZE_WIDTHS / Math.max(...size)),
    ];
    return channels.map((field, channel) =>
      mix(light * valueAt(grid, field, point[0], point[1]), SKY[channel], haze),
    );
  };

  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let row = 0; row < height; row++) {
    checkpoint();
    const middle = add(forward, scale(up, (height / 2 - row - 0.5) * pixelSize));
    for (let column = 0; column < width; column++)
      rgba.set(
        colourAlong(normalise(add(middle, scale(right, (column + 0.5 - width / 2) * pixelSize)))),
        4 * (row * width + column),
      );
  }
  return { width, height, rgba: new Uint8Array(rgba.buffer) };
}
