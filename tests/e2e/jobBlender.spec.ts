// The end of the volcanic island's job: key a shot, send it to Blender, move the crater, and send it again.
import { expect } from '@playwright/test';
import { readFile, writeFile } from 'node:fs/promises';
import { findBlender } from '../../main/export/findBlender';
import { inspectBlend, runBlender } from '../blender/inspect';
import { reportMissing } from '../support/programs';
import { test } from './editor';

const blender = (await findBlender()).program!;
if (!blender) reportMissing('Blender', 'the island’s export');

const ADD_WORK = `
import bpy
bpy.context.scene.collection.objects.link(bpy.data.objects.new("My lamp", bpy.data.lights.new("My lamp", "AREA")))
next(o for o in bpy.data.objects if o.get("fellform") == "ocean").data.materials[0] = bpy.data.materials.new("My sea")
bpy.ops.wm.save_mainfile()`;

/** Prints which roles differ between two frames, the lava's greatest heat, and the sea's material. */
const WATCH = `
import bpy, json
def state(frame):
    bpy.context.scene.frame_set(frame)
    found = {}
    for item in bpy.context.evaluated_depsgraph_get().object_instances:
        role = (item.parent if item.is_instance else item.object).original.get("fellform")
        shape = sum(v.co.z for v in item.object.data.vertices) if role in ("ocean", "lava", "flock") else None
        found.setdefault(role, []).append((item.matrix_world.copy(), shape))
    return found
first, last = state(0), state(200)
objects = {o.get("fellform"): o for o in bpy.data.objects}
melt = objects["lava"].evaluated_get(bpy.context.evaluated_depsgraph_get()).data.attributes["melt"].data
print("WATCHED", json.dumps({
    "moving": sorted(role for role in first if first[role] != last[role]),
    "heat": max(value.vector.y for value in melt),
    "gulls": len(objects["flock"].data.vertices),
    "smokeBands": len(last["particles"]) - 1,
    "sea": objects["ocean"].data.materials[0].name,
    "lens": bpy.context.scene.camera.data.lens,
}))`;

test('an island goes to Blender, and is updated there', { tag: '@slow' }, async ({ editor }) => {
  editor.readsPixels = false;
  test.skip(!blender, 'Blender is not installed');
  test.slow();
  const island = JSON.parse(await readFile('resources/templates/island.json', 'utf8'));
  const cameras = island.cameras.map((camera: object) => ({ ...camera, focalLength: 35 }));
  const layers = island.layers.filter(({ id }: { id: string }) => !['smoke', 'gulls'].includes(id));
  await writeFile(
    editor.pathOf('Island.json'),
    JSON.stringify({ ...island, resolution: 129, cameras, layers }),
  );
  await editor.start({ file: 'Island.json', window: { width: 1100, height: 720 } });
  await editor.settled();
  const { page } = editor;
  const file = editor.pathOf('island.blend');

  await test.step('add smoke, which finds the vent, and 60 gulls', async () => {
    await editor.command('Add smoke');
    await expect(page.getByRole('combobox', { name: 'Comes from' })).toHaveValue('vents');
    await editor.command('Add gulls');
    await editor.type('Count', '60');
    await editor.look('7-gulls');
    await expect(page.locator('.layer-row .error')).toHaveCount(0);
    await editor.button('World').click();
  });

  await test.step('key a camera move under a low sun, save, and export', async () => {
    await editor.type('Sun height', '8');
    await editor.viewport.focus();
    await editor.press('J');
    await editor.button('Last frame').click();
    await editor.press('Home');
    await editor.press('J');
    await editor.withFile('island.fell', () => editor.press('ControlOrMeta+Shift+S'));
    await expect(page.getByText('Saved island.fell.')).toBeVisible();
    await editor.look('8-keyed');
    await editor.export('Blender scene', 'island.blend', undefined, 3000);
  });

  const before = await inspectBlend(blender, file, [
    [0, 0],
    [600, 0],
  ]);
  expect(before.terrain.bounds.max[0] - before.terrain.bounds.min[0]).toBe(4000);
  expect(before.objects.flatMap(({ collections }) => collections)).toEqual(
    expect.arrayContaining(['Water', 'Palms', 'Ocean', 'Lava', 'Smoke', 'Gulls']),
  );
  expect(before.instances.greatestGap).toBeLessThan(0.01);
  await runBlender(blender, [file, '--python-expr', ADD_WORK]);

  await test.step('move the crater, and export again', async () => {
    // The list has to have heard of its own scrolling before it takes the focus.
    await editor.layer('Volcano').click({ trial: true });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await editor.layer('Volcano').click();
    await page.getByRole('region', { name: 'Inspector' }).getByText('More').first().click();
    await editor.type('East', '500');
    await editor.viewport.focus();
    await editor.press('ControlOrMeta+Shift+E');
    await expect.poll(() => readFile(`${file}1`).then(Boolean, () => false), { timeout: 180_000 }).toBe(true);
    await expect(editor.button('Export…')).toBeEnabled();
    await editor.look('9-moved');
  });

  const after = await inspectBlend(blender, file, [
    [0, 0],
    [600, 0],
  ]);
  expect(after.probes[1]).toBeGreaterThan(before.probes[1]! + 150);
  expect(after.objects.map(({ name }) => name)).toContain('My lamp');
  expect(after.instances.greatestGap).toBeLessThan(0.01);
  const { stdout } = await runBlender(blender, [file, '--python-expr', WATCH]);
  const watched = JSON.parse(/^WATCHED (.*)$/m.exec(stdout)![1]);
  expect(watched).toMatchObject({
    moving: ['camera', 'flock', 'lava', 'ocean', 'plants'],
    sea: 'My sea',
    lens: 35,
    gulls: 60,
  });
  expect(watched.smokeBands).toBe(6);
  expect(watched.heat).toBeGreaterThan(1000);
});
