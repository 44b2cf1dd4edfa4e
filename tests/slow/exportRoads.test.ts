import { readFile } from 'node:fs/promises';
import { NodeIO } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { exportWorld } from '../../main/export/exportWorld';
import { cutTerrain, heightOn } from '../../main/export/terrain';
import { leftOf, stationsOf } from '../../shared/landscape/roads';
import { parseWorld } from '../../shared/world/world';
import { at, engine, exportPlants, world } from '../support/exporting';
import { landscapeOf } from '../support/terrain';

const line = (...places: number[][]) => places.map(([x, y]) => ({ x, y }));
const curves = [
  { points: line([-400, 70], [400, 70]), clearing: 5 },
  { points: line([60, -150], [100, 0], [60, 150]), kind: 'trail' },
];
const pass = { id: 'pass', kind: 'path', name: 'Pass', params: { curves } };
const crossed = parseWorld({ ...world, layers: world.layers.toSpliced(3, 0, pass as never) });
const PARTS = ['asphalt', 'banks', 'bridges', 'dirt'];

describe('exported roads', () => {
  it('are in a valid glTF file, named after their layer', async () => {
    await exportWorld(engine, crossed, at('w.glb'));
    const bytes = new Uint8Array(await readFile(at('w.glb')));
    const { issues } = await validateBytes(bytes);
    expect(issues.messages.filter(({ severity }: { severity: number }) => severity <= 1)).toEqual([]);
    const root = (await new NodeIO().registerExtensions([KHRLightsPunctual]).readBinary(bytes)).getRoot();
    const meshes = root.listMeshes().filter((mesh) => mesh.getName().startsWith('Pass'));
    expect(meshes.map((mesh) => mesh.getName())).toEqual(PARTS.map((part) => `Pass ${part}`));
    const pictured = meshes.map(
      (mesh) => mesh.listPrimitives()[0].getMaterial()!.getBaseColorTexture() !== null,
    );
    expect(pictured).toEqual([true, false, false, true]);
  });

  it('are in a bundle, and leave it with their layer', async () => {
    const { files } = await exportWorld(engine, crossed, at('b/'));
    const { roads } = JSON.parse(await readFile(at('b/world.json'), 'utf8'));
    expect(roads).toMatchObject(PARTS.map((part) => ({ layer: 'Pass', part })));
    expect(files).toEqual(
      expect.arrayContaining([at(`b/${roads[0].picture}`), at(`b/${roads[0].uvs.file}`)]),
    );
    await exportWorld(engine, world, at('b/'));
    await expect(readFile(at(`b/${roads[0].picture}`))).rejects.toThrow('ENOENT');
  });

  it('have no plant on them or in their clearings', async () => {
    const inClearing = ({ y }: { y: number }) => Math.abs(y - 70) < 7.99;
    expect((await exportPlants(world)).plants.filter(inClearing).length).toBeGreaterThan(50);
    const { plants } = await exportPlants(crossed);
    expect(plants.filter(inClearing)).toEqual([]);
    expect(plants.filter(({ y }) => Math.abs(y - 70) < 10).length).toBeGreaterThan(0);
  });

  it('are not buried by a terrain coarser than the one they were cut into', async () => {
    const landscape = await landscapeOf(crossed, 1);
    const terrain = cutTerrain({ landscape, resolution: 37 });
    const cover = landscape.parts.roads.flatMap((road) =>
      stationsOf(road).flatMap((station) =>
        [-0.5, -0.1, 0.3, 0.5].map(
          (left) => heightOn(terrain, ...leftOf(station, left * road.width)) - station.z,
        ),
      ),
    );
    expect(Math.max(...cover)).toBeLessThan(0);
  });
});
