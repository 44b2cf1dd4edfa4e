import { readFile } from 'node:fs/promises';
import { NodeIO } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { exportWorld, type ExportOptions } from '../../main/export/exportWorld';
import { groundOf } from '../blender/smallWorld';
import { worldOf } from '../support/engine';
import { at, engine, hills, world, exportPlants } from '../support/exporting';

describe('.glb', () => {
  async function exportGlb(source: typeof world, options: ExportOptions = {}) {
    const report = await exportWorld(engine, source, at('w.glb'), options);
    const bytes = new Uint8Array(await readFile(at('w.glb')));
    const { issues } = await validateBytes(bytes);
    expect(issues.messages.filter(({ severity }: { severity: number }) => severity <= 1)).toEqual([]);
    const root = (await new NodeIO().registerExtensions([KHRLightsPunctual]).readBinary(bytes)).getRoot();
    expect(root.listExtensionsRequired()).toEqual([]);
    return {
      report,
      root,
      node: (name: string) => root.listNodes().find((node) => node.getName() === name)!,
    };
  }

  it('is valid for a blank world, even with a camera that looks straight down', async () => {
    const cameras = [{ position: [0, 0, 500], target: [0, 0, 0] }];
    const { node } = await exportGlb(worldOf([], { cameras }), { resolution: 2 });
    const northUp = [-Math.SQRT1_2, 0, 0, Math.SQRT1_2];
    expect(node('Camera').getRotation()).toEqual(northUp.map((value) => expect.closeTo(value, 6)));
  });

  it('frames all of a wide world that has no camera of its own', async () => {
    const { node } = await exportGlb(worldOf([], { size: [8000, 2000] }), { resolution: 5 });
    const toCamera = new Matrix4().fromArray(node('Camera').getWorldMatrix()).invert();
    const lens = node('Camera').getCamera()!;
    const halfHeight = Math.tan(lens.getYFov() / 2);
    const offCentre = [-4000, 4000].flatMap((east) =>
      [-1000, 1000].map((south) => {
        const { x, y, z } = new Vector3(east, 0, south).applyMatrix4(toCamera);
        return Math.max(Math.abs(x) / lens.getAspectRatio()!, Math.abs(y)) / (-z * halfHeight);
      }),
    );
    expect(Math.max(...offCentre)).toBeLessThan(1);
    expect(Math.max(...offCentre)).toBeGreaterThan(0.7);
  });

  it('holds the whole scene, Y up, with north at the top of the picture', async () => {
    const { report, root, node } = await exportGlb(world);
    const names = root
      .getDefaultScene()!
      .listChildren()
      .map((child) => child.getName());
    expect(names).toEqual(['Hills terrain', 'Water sea', 'Water lakes', 'Water rivers', 'Sun', 'Lookout']);

    const [terrain] = node('Hills terrain').getMesh()!.listPrimitives();
    const ground = await groundOf(engine, world);
    expect(terrain.getAttribute('POSITION')!.getElement(0, [])).toEqual([-320, ground.height[0], -186.5]);
    expect(terrain.getAttribute('TEXCOORD_0')!.getElement(0, [])).toEqual([0, 0]);
    const { data, width, height } = decode(terrain.getMaterial()!.getBaseColorTexture()!.getImage()!);
    const isBlue = (pixel: number) => data[4 * pixel + 2] > data[4 * pixel + 1];
    const corners = [0, width - 1, (height - 1) * width, height * width - 1];
    expect(corners.map(isBlue)).toEqual([false, false, true, false]);
    expect(node('Hills terrain').listChildren()).toHaveLength(report.plants!);
  });

  it('keeps to 513 samples and 5,000 large plants, and says what it lacks', async () => {
    const forest = { kind: 'ecosystem', params: { wild: 1 } };
    const source = worldOf([hills, forest], { size: [3000, 400] });
    const { report, node } = await exportGlb(source, { resolution: 601 });
    expect(report.width).toBe(513);
    expect(report.plants).toBeGreaterThan(4990);
    expect(report.plants).toBeLessThanOrEqual(5000);
    const { plants } = await exportPlants(source, { resolution: 601 });
    expect(report.notes[0]).toContain(
      `out of ${plants.length.toLocaleString('en')}, 513 × 69 of the terrain’s 601 × 81`,
    );

    const spruces = node('noise terrain')
      .listChildren()
      .filter((plant) => plant.getName().startsWith('ecosystem spruce'));
    const tallest = plants.filter(({ species }) => species === 'spruce').sort((a, b) => b.height - a.height);
    expect(spruces.at(-1)!.getScale()[1]).toBeCloseTo(tallest[spruces.length - 1].height, 2);
  });
});
