// Where a camera is at any time. Its place and its aim glide separately, so the view turns evenly however far
// away its targets are, and it arcs over any ground that lies between two keys.
import { isInside, type Size } from '../landscape/grid';
import { outlandAt, type Margins } from '../landscape/outland';
import { groundAt, type Ground } from '../landscape/sampling';
import { towardsSun } from '../landscape/sun';
import { mix, RADIANS_PER_DEGREE, smoothstep } from '../math/scalar';
import { add, length, scale, subtract, type Vec3 } from '../math/vector';
import type { Camera, CameraKey, NamedCamera } from '../world/camera';
import type { World } from '../world/world';
import { glideOf, glideThrough, spanAt, type Channel } from './glide';
import { timeOf, type Track } from './track';

/** No camera is nearer to the ground than this, in the viewport or in a picture. */
export const LEAST_CLEARANCE = 1.7;
/** Between two keys a camera keeps this share of the lower one's clearance, up to the height of tall trees. */
const KEPT_CLEARANCE = { share: 0.5, most: 40 };
const PROBES_PER_SPAN = 128;
const NEAREST_TARGET = 0.01;

/** The height of the ground at a place, or -Infinity where there is none. */
export type Floor = (x: number, y: number) => number;
export type Flight = (seconds: number) => Camera;

export const NO_FLOOR: Floor = () => -Infinity;

/** The land that runs on to a horizon counts too. */
export function floorOf(ground: Ground, size: Size, edge: World['edge'], margins?: Margins): Floor {
  return (x, y) => {
    if (isInside(size, x, y)) return groundAt(ground, x, y);
    return edge === 'horizon' ? outlandAt(ground, size, x, y, margins) : -Infinity;
  };
}

const clearOf = (floor: Floor, [x, y, z]: Vec3): Vec3 => [x, y, Math.max(z, floor(x, y) + LEAST_CLEARANCE)];

/** A rise that is level at its peak and at both keys, so that adding it leaves a path smooth. */
interface Arch {
  /** As a share of the time between the keys. */
  readonly peak: number;
  readonly height: number;
}

const riseAt = (arches: readonly Arch[], share: number): number =>
  arches.reduce((sum, { peak, height }) => sum + height * smoothstep(share < peak ? 0 : 1, peak, share), 0);

/** Arches that together lift a path clear: each in turn makes up for the worst shortfall that is left. */
function archesOver(floor: Floor, pathAt: (share: number) => Vec3): Arch[] {
  const clearanceAt = (share: number): number => {
    const [x, y, z] = pathAt(share);
    return z - floor(x, y);
  };
  const wanted = Math.min(
    KEPT_CLEARANCE.most,
    KEPT_CLEARANCE.share * Math.min(clearanceAt(0), clearanceAt(1)),
  );
  const shares = Array.from({ length: PROBES_PER_SPAN - 1 }, (_, probe) => (probe + 1) / PROBES_PER_SPAN);
  let shortfalls = shares.map((share) => wanted - clearanceAt(share));
  const arches: Arch[] = [];
  for (let height = Math.max(...shortfalls); height > 0; height = Math.max(...shortfalls)) {
    const arch = { peak: shares[shortfalls.indexOf(height)], height };
    arches.push(arch);
    shortfalls = shortfalls.map((shortfall, probe) => shortfall - riseAt([arch], shares[probe]));
  }
  return arches;
}

function pathOf({ keys, motion }: Track<CameraKey>, floor: Floor): (seconds: number) => Vec3 {
  const times = keys.map(timeOf);
  const places = keys.map(({ position }) => clearOf(floor, position));
  if (keys.length === 1) return () => places[0];
  // Height glides alone, so that a climb never begins with a dip.
  const plan = glideThrough(
    times,
    places.map(([x, y]) => [x, y]),
    motion,
  );
  const height = glideOf(
    'number',
    times,
    places.map(([, , z]) => z),
    motion,
  );
  const direct = (seconds: number): Vec3 => {
    const [x, y] = plan(seconds);
    return [x, y, height(seconds)];
  };
  const arches: Arch[][] = [];
  return (seconds) => {
    const { span, share } = spanAt(times, seconds);
    arches[span] ??= archesOver(floor, (along) => direct(mix(times[span], times[span + 1], along)));
    return clearOf(floor, add(direct(seconds), [0, 0, riseAt(arches[span], share)]));
  };
}

/** From the camera to its target. */
function gazeOf({ keys, motion }: Track<CameraKey>): (seconds: number) => Vec3 {
  const gazes = keys.map(({ position, target }) => subtract(target, position));
  const glide = (channel: Channel, read: (gaze: Vec3) => number): ((seconds: number) => number) =>
    glideOf(channel, keys.map(timeOf), gazes.map(read), motion);
  const heading = glide('bearing', ([x, y]) => Math.atan2(x, y) / RADIANS_PER_DEGREE);
  const pitch = glide('number', ([x, y, z]) => Math.atan2(z, Math.hypot(x, y)) / RADIANS_PER_DEGREE);
  const reach = glide('ratio', (gaze) => Math.max(NEAREST_TARGET, length(gaze)));
  return (seconds) =>
    scale(towardsSun({ azimuthDeg: heading(seconds), elevationDeg: pitch(seconds) }), reach(seconds));
}

export function flightOf(camera: NamedCamera, floor: Floor): Flight {
  const { name, track, position, target, focalLength } = camera;
  const pose = (place: Vec3, gaze: Vec3, lens: number): Camera => ({
    name,
    position: [...place],
    target: [...add(place, gaze)],
    focalLength: lens,
  });
  if (!track) return () => pose(clearOf(floor, position), subtract(target, position), focalLength);
  const lenses = track.keys.map((key) => (camera.zooms ? key.focalLength : focalLength));
  const lens = glideOf('ratio', track.keys.map(timeOf), lenses, track.motion);
  const [path, gaze] = [pathOf(track, floor), gazeOf(track)];
  return (seconds) => pose(path(seconds), gaze(seconds), lens(seconds));
}
