import { join } from 'node:path';
import { expect, it } from 'vitest';
import { exportWorld } from '../../main/export/exportWorld';
import { findBlender } from '../../main/export/findBlender';
import { groundAt } from '../../shared/landscape/sampling';
import { inlineEngine } from '../support/engine';
import { refined } from '../support/focus';
import { scratchFolder } from '../support/scratchFolder';
import { inspectBlend, runBlender } from './inspect';
import { focusedWorld } from './focusedWorld';

const blender = (await findBlender()).program!;

const COUNT_OPEN_EDGES = `
import bmesh, bpy
mesh = bmesh.new()
mesh.from_mesh(next(obj for obj in bpy.data.objects if obj.get("fellform") == "terrain").data)
print("OPEN", sum(not edge.is_contiguous for edge in mesh.edges), "LOOSE", sum(not v.link_faces for v in mesh.verts))
`;

it.skipIf(!blender)(
  'a focus region is one watertight mesh with the terrain, and plants stand on it',
  async () => {
    const [engine, world, file] = [inlineEngine(), focusedWorld(), join(scratchFolder(), 'focus.blend')];
    const { width, height } = await exportWorld(engine, world, file);
    const { plain, ground } = await refined(engine, world);
    const probes = Array.from({ length: 24 }, (_, i): [number, number] => [11.3 * i - 70, 2.1 * i - 40.4]);
    const facts = await inspectBlend(blender, file, probes);

    expect(facts.probes).toEqual(probes.map(([x, y]) => expect.closeTo(groundAt(ground, x, y), 3)));
    expect(
      Math.max(...probes.map(([x, y], i) => Math.abs(facts.probes[i]! - groundAt(plain, x, y)))),
    ).toBeGreaterThan(0.2);
    expect(facts.instances.greatestGap).toBeLessThan(0.01);
    expect(facts.terrain.images).toContain('focus.png');
    expect(facts.missingImages).toEqual([]);

    const { stdout } = await runBlender(blender, [file, '--python-expr', COUNT_OPEN_EDGES]);
    expect(stdout).toContain(`OPEN ${2 * (width! + height! - 2)} LOOSE 0`);
  },
);
