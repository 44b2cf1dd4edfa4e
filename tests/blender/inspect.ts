// Asks real Blender what a file holds. It imports nothing that needs the bundler, so Playwright can use it too.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

type Point = [x: number, y: number, z: number];

export interface Box {
  min: Point;
  max: Point;
}

export interface SceneObject {
  name: string;
  type: string;
  /** terrain, sides, sea, lakes, rivers, plants, scatter, prototype, sun or camera. A glTF file's objects have none. */
  role: string | null;
  collections: string[];
  hiddenInRender: boolean;
  shownInViewport: boolean;
  vertices: number;
  /** The names of a mesh's attributes. */
  attributes: string[];
  bounds: Box | null;
  images: string[];
}

/** In Blender's axes, which are Fellform's: metres, with z up. */
export interface SceneFacts {
  version: string;
  terrain: SceneObject & { bounds: Box };
  /** The terrain's height at each probe, or null where there is none. */
  probes: (number | null)[];
  instances: {
    count: number;
    /** Around the plants' feet. */
    bounds: Box | null;
    /** The farthest that the foot of any sampled plant is above or below the terrain. */
    greatestGap: number;
    /** Each with the quaternion of its rotation. */
    sample: Record<'x' | 'y' | 'z' | 'width' | 'height' | 'qx' | 'qy' | 'qz' | 'qw', number>[];
  };
  objects: SceneObject[];
  camera: { name: string; position: Point; gaze: Point; clip: [near: number, far: number] };
  suns: { gaze: Point; strength: number }[];
  hasSky: boolean;
  viewportClipEnds: number[];
  /** Images that are unreadable, or not packed into the file. */
  missingImages: string[];
}

/** Runs Blender without a window. It rejects if a script raises. */
export async function runBlender(blender: string, args: string[]) {
  const headless = ['--background', '--factory-startup', '--python-exit-code', '1'];
  return promisify(execFile)(blender, [...headless, ...args], { maxBuffer: 2 ** 26 });
}

/** Opens a .blend or a .glb file. It rejects unless there is exactly one terrain, which is under every plant. */
export async function inspectBlend(blender: string, file: string, probes: [x: number, y: number][] = []) {
  const script = fileURLToPath(new URL('inspect_scene.py', import.meta.url));
  const folder = await mkdtemp(join(tmpdir(), 'fellform-inspect-'));
  try {
    const result = join(folder, 'facts.json');
    await runBlender(blender, ['--python', script, '--', resolve(file), JSON.stringify(probes), result]);
    return JSON.parse(await readFile(result, 'utf8')) as SceneFacts;
  } finally {
    await rm(folder, { recursive: true });
  }
}
