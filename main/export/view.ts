// The camera and the sun of an exported scene.
import { flightOf, floorOf } from '../../shared/keys/flight';
import { worldAt } from '../../shared/keys/keyedParts';
import { towardsSun } from '../../shared/landscape/sun';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import { length, scale, subtract, type Vec3 } from '../../shared/math/vector';
import type { Camera, NamedCamera } from '../../shared/world/camera';
import { overviewCamera, SENSOR_WIDTH_MM } from '../../shared/world/framing';
import type { Sun } from '../../shared/world/sky';
import { framesOf } from '../../shared/world/timeline';
import { seaLevelOf } from '../../shared/world/sea';
import type { World } from '../../shared/world/world';
import type { Terrain } from './terrain';
import { horizonReach, marginsOf } from '../../shared/landscape/outland';

/** Where something points, in radians: tilted up from straight down, then turned anticlockwise from north. */
export interface Aim {
  readonly tilt: number;
  readonly turn: number;
}

export interface SceneCamera {
  readonly name: string;
  readonly position: Vec3;
  readonly aim: Aim;
  /** How far away the point is that it looks at. */
  readonly focus: number;
  /** Both in millimetres. */
  readonly focalLength: number;
  readonly sensorWidth: number;
  readonly clip: readonly [near: number, far: number];
}

export interface SceneSun {
  readonly aim: Aim;
  /** For a format that has no sky to go with it: linear red, green and blue. */
  readonly colour: Vec3;
  /** In Blender's units: watts a square metre, at an exposure of zero. */
  readonly strength: number;
  readonly elevationDeg: number;
}

const SUN_STRENGTH = 5;
const LOW_SUN: Vec3 = [1, 0.58, 0.3];
const HIGH_SUN: Vec3 = [1, 0.95, 0.87];
/** The sun's colour is `HIGH_SUN` from this elevation up. */
const HIGH_SUN_DEG = 32;
/** The lamp fades in between these elevations, so that a sun that has set does not shine from below. */
const SUNRISE_DEG = [-1, 2] as const;

/** The frame that Blender starts with. */
const ASPECT_RATIO = 16 / 9;

/** The near clip distance as a share of the world's diagonal, and its limits in metres. */
const NEAR_CLIP = { share: 1 / 20_000, least: 0.01, most: 1 };
/** The camera may back off to this many times its first reach before the world is clipped. */
const FAR_CLIP_MARGIN = 4;

function aimAlong([x, y, z]: Vec3): Aim {
  return { tilt: Math.atan2(Math.hypot(x, y), -z), turn: x === 0 && y === 0 ? 0 : Math.atan2(-x, y) };
}

function describeCamera(
  { name, position, target, focalLength }: Camera,
  { size, range }: Terrain,
  horizon: number,
): SceneCamera {
  const gaze = subtract(target, position);
  const diagonal = Math.hypot(size[0], size[1], range[1] - range[0]);
  const reach = length(subtract(position, [0, 0, range[0]])) + diagonal;
  return {
    name,
    position,
    aim: aimAlong(gaze),
    focus: length(gaze),
    focalLength,
    sensorWidth: SENSOR_WIDTH_MM,
    clip: [
      clamp(diagonal * NEAR_CLIP.share, NEAR_CLIP.least, NEAR_CLIP.most),
      Math.max(FAR_CLIP_MARGIN * reach, reach + horizon),
    ],
  };
}

/** Each camera over time. Those that the editor placed keep above the ground, as they do in its viewport. */
export function sceneFlights(world: World, terrain: Terrain): ((seconds: number) => SceneCamera)[] {
  const [{ cameras, edge }, { size, range }] = [world, terrain];
  const floor = floorOf(terrain, size, edge, marginsOf(terrain, size, seaLevelOf(world)));
  const all: NamedCamera[] = cameras.length > 0 ? cameras : [overviewCamera(size, range, ASPECT_RATIO)];
  return all.map((camera) => {
    const flight = camera.id || camera.track ? flightOf(camera, floor) : () => camera;
    return (seconds) =>
      describeCamera(flight(seconds), terrain, edge === 'horizon' ? Math.SQRT2 * horizonReach(size) : 0);
  });
}

export const firstSeconds = ({ timeline }: World): number => framesOf(timeline)[0] / timeline.frameRate;

/** The scene's camera at the first frame. */
export const cameraOf = (world: World, terrain: Terrain): SceneCamera =>
  sceneFlights(world, terrain)[0](firstSeconds(world));

/** The sun at the first frame. */
export const sunOf = (world: World): SceneSun => sunAt(worldAt(world, firstSeconds(world)).sun);

export function sunAt(sun: Sun): SceneSun {
  const height = smoothstep(0, HIGH_SUN_DEG, sun.elevationDeg);
  const channel = (index: number): number => mix(LOW_SUN[index], HIGH_SUN[index], height);
  return {
    aim: aimAlong(scale(towardsSun(sun), -1)),
    colour: [channel(0), channel(1), channel(2)],
    strength: SUN_STRENGTH * smoothstep(...SUNRISE_DEG, sun.elevationDeg),
    elevationDeg: sun.elevationDeg,
  };
}
