// Remakes a strip of frames of each liquid's template, from the editor and from Cycles, and the templates' thumbnails.
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { findBlender } from '../../main/export/findBlender';
import { runBlender } from '../blender/inspect';
import { test } from '../e2e/editor';
import { CLI } from '../support/hosts';
import { saveStrip } from './strip';

const FRAMES = { waterfall: [10, 25, 40], mudslide: [24, 60, 110], pool: [47, 57, 136], surf: [22, 36, 50] };

const RENDER = `
import bpy, sys
scene, (folder, *frames) = bpy.context.scene, sys.argv[sys.argv.index("--") + 1:]
scene.render.resolution_x, scene.render.resolution_y, scene.cycles.samples = 432, 243, 8
scene.render.use_persistent_data = True
for frame in frames:
    scene.frame_set(int(frame))
    scene.render.filepath = f"{folder}/{frame}.png"
    bpy.ops.render.render(write_still=True)`;

for (const [name, frames] of Object.entries(FRAMES)) {
  const write = async (path: string) => {
    const template = JSON.parse(await readFile(`resources/templates/${name}.json`, 'utf8'));
    await writeFile(path, JSON.stringify({ ...template, timeline: { end: frames[2] / 24 } }));
    return path;
  };

  test(`${name} in the editor`, async ({ editor }) => {
    await editor.start({
      file: await write(editor.pathOf('Liquid.json')),
      quality: 'medium',
      window: { width: 1100, height: 620 },
    });
    const pictures: Buffer[] = [];
    for (const frame of frames) {
      await editor.page.getByLabel('Frame', { exact: true }).fill(String(frame));
      await editor.press('Enter');
      await editor.settled();
      pictures.push(await editor.page.screenshot({ clip: (await editor.viewport.boundingBox())! }));
      if (frame !== frames[1]) continue;
      await editor.withFile('saved.fell', () => editor.press('Control+Shift+S'));
      await expect(editor.page).toHaveTitle(/^saved/);
      await expect(editor.page.getByText('Saved saved.fell')).toBeHidden();
      await writeFile(
        `resources/templates/${name}.jpg`,
        unzipSync(await readFile(editor.pathOf('saved.fell')))['thumbnail.jpg'],
      );
    }
    await saveStrip(editor, pictures, 3, `docs/pictures/${name}-strip.jpg`);
  });

  test(`${name} in Cycles`, async ({ editor }) => {
    const [project, scene] = [await write(editor.pathOf('Liquid.json')), editor.pathOf('liquid.blend')];
    execFileSync(process.execPath, [CLI, 'export', project, scene], { stdio: 'pipe' });
    await runBlender((await findBlender()).program!, [
      scene,
      '--python-expr',
      RENDER,
      '--',
      editor.pathOf('.'),
      ...frames.map(String),
    ]);
    const pictures = await Promise.all(frames.map((frame) => readFile(editor.pathOf(`${frame}.png`))));
    await editor.start();
    await saveStrip(editor, pictures, 3, `docs/pictures/${name}-cycles.jpg`);
  });
}
