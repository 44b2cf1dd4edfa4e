// A picture of a few layers on a low rise of grass.
import { writeFile } from 'node:fs/promises';
import type { Editor } from '../e2e/editor';

export interface Scene {
  readonly layers: readonly { kind: string; params: object }[];
  readonly camera: { position: readonly number[]; target: readonly number[]; focalLength: number };
  readonly sun?: { azimuthDeg: number; elevationDeg: number };
}

const GROUND = { height: 6, featureSize: 400, roughness: 0.3, base: 0, smallestFeature: 30 };
const AFTERNOON = { azimuthDeg: 235, elevationDeg: 32 };

export async function pictureOf(editor: Editor, { layers, camera, sun = AFTERNOON }: Scene, quality: string) {
  const stack = [{ kind: 'noise', params: GROUND }, { kind: 'surface', params: { grass: 1 } }, ...layers];
  const world = {
    format: 1,
    size: [400, 400],
    resolution: 257,
    edge: 'horizon',
    sun,
    cameras: [{ id: 'eye', name: 'Eye', ...camera }],
    layers: stack.map((layer) => ({ id: layer.kind, name: layer.kind, ...layer })),
  };
  await writeFile(editor.pathOf('Small.json'), JSON.stringify(world));
  await editor.start({ file: 'Small.json', quality, window: { width: 1100, height: 620 } });
  await editor.settled();
  return editor.page.screenshot({ clip: (await editor.viewport.boundingBox())! });
}
