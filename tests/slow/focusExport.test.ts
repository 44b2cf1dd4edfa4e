import { readFile } from 'node:fs/promises';
import { NodeIO } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import { expect, it } from 'vitest';
import { exportWorld } from '../../main/export/exportWorld';
import { focusMesh } from '../../main/export/focusMesh';
import { terrainMesh } from '../../main/export/gltf/terrainMesh';
import { cutTerrain, heightOn } from '../../main/export/terrain';
import { groundAt } from '../../shared/landscape/sampling';
import { focusedWorld } from '../blender/focusedWorld';
import { SIZE } from '../blender/smallWorld';
import { at, engine, exportPlants } from '../support/exporting';
import { openEdges, refined } from '../support/focus';

const world = focusedWorld();

it.each([
  ['the rung’s own lattice', 129, world.focus!],
  ['another lattice', 90, world.focus!],
  ['the world’s uneven edge', 129, { ...world.focus!, x: 300, y: -170 }],
])('the terrain is watertight, with a region on %s', async (_, resolution, region) => {
  const { view, parts, plain, ground } = await refined(engine, { ...world, focus: region });
  const terrain = cutTerrain({
    landscape: { grid: plain.grid, size: SIZE, parts },
    resolution,
    focus: { region, view },
  });
  const [outer, inner] = [terrainMesh(terrain), focusMesh(terrain, terrain.focus!)];
  const rim = 2 * (terrain.xs.length + terrain.ys.length - 2);
  expect(openEdges([outer])).not.toHaveLength(rim);
  const open = openEdges([outer, inner]);
  expect(open).toHaveLength(rim);
  expect(open.flat().every(([x, y]) => Math.abs(x) === SIZE[0] / 2 || Math.abs(y) === SIZE[1] / 2)).toBe(
    true,
  );
  expect(heightOn(terrain, region.x, region.y)).toBeCloseTo(groundAt(ground, region.x, region.y), 1);

  const { rect, fine } = terrain.focus!.window;
  const corner = 3 * (rect.top * terrain.xs.length + rect.left);
  for (const axis of [0, 1, 2]) expect(inner.normals[axis]).toBeCloseTo(outer.normals[corner + axis], 6);
  expect(fine.cell).toBeLessThan(1.3);
});

it('plants stand on the refined ground', async () => {
  const { plain, ground } = await refined(engine, world);
  const { plants } = await exportPlants(world);
  expect(plants.filter(({ x, y, z }) => Math.abs(z - groundAt(plain, x, y)) > 0.1).length).toBeGreaterThan(
    20,
  );
  const inland = plants.filter(({ y }) => y > -170);
  expect(Math.max(...inland.map(({ x, y, z }) => Math.abs(z - groundAt(ground, x, y))))).toBeLessThan(0.02);
});

it('a glTF file has the region in its terrain, with a picture of its own', async () => {
  await exportWorld(engine, world, at('w.glb'), { plantBudget: 50 });
  const bytes = new Uint8Array(await readFile(at('w.glb')));
  const { issues } = await validateBytes(bytes);
  expect(issues.messages.filter(({ severity }: { severity: number }) => severity <= 1)).toEqual([]);
  const root = (await new NodeIO().registerExtensions([KHRLightsPunctual]).readBinary(bytes)).getRoot();
  const terrain = root.listMeshes().find((mesh) => mesh.getName().endsWith('terrain'))!;
  const pictures = terrain
    .listPrimitives()
    .map((part) => part.getMaterial()!.getBaseColorTexture()!.getName());
  expect(pictures).toEqual(['Ground', 'Focus region']);
});
