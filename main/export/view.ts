// The camera and the sun of an exported scene.
import { towardsSun } from '../../shared/landscape/sun';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import { length, scale, subtract, type Vec3 } from '../../shared/math/vector';
import { overviewCamera, SENSOR_WIDTH_MM } from '../../shared/world/framing';
import type { World } from '../../shared/world/world';
import type { Terrain } from './terrain';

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
  /** Linear red, green and blue. */
  readonly colour: Vec3;
  /** In Blender's units: watts a square metre, at an exposure of zero. */
  readonly strength: number;
}

const SUN_STRENGTH = 5;
const LOW_SUN: Vec3 = [1, 0.58, 0.3];
const HIGH_SUN: Vec3 = [1, 0.95, 0.87];
/** The sun's colour is `HIGH_SUN` from this elevation up. */
const HIGH_SUN_DEG = 32;

/** The frame that Blender starts with. */
export const ASPECT_RATIO = 16 / 9;

/** The near clip distance as a share of the world's diagonal, and its limits in metres. */
const NEAR_CLIP = { share: 1 / 20_000, least: 0.01, most: 1 };
/** The camera may back off to this many times its first reach before the world is clipped. */
const FAR_CLIP_MARGIN = 4;

function aimAlong([x, y, z]: Vec3): Aim {
  return { tilt: Math.atan2(Math.hypot(x, y), -z), turn: x === 0 && y === 0 ? 0 : Math.atan2(-x, y) };
}

export function cameraOf({ cameras }: World, terrain: Terrain): SceneCamera {
  const { size, range } = terrain;
  const { name, position, target, focalLength } = cameras.at(0) ?? overviewCamera(size, range, ASPECT_RATIO);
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
    clip: [clamp(diagonal * NEAR_CLIP.share, NEAR_CLIP.least, NEAR_CLIP.most), FAR_CLIP_MARGIN * reach],
  };
}

export function sunOf({ sun }: World): SceneSun {
  const height = smoothstep(0, HIGH_SUN_DEG, sun.elevationDeg);
  const channel = (index: number): number => mix(LOW_SUN[index], HIGH_SUN[index], height);
  return {
    aim: aimAlong(scale(towardsSun(sun), -1)),
    colour: [channel(0), channel(1), channel(2)],
    strength: SUN_STRENGTH,
  };
}
