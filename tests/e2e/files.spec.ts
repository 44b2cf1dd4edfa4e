import { expect } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { surveyFile } from '../support/heightmapFiles';
import { test } from './editor';

const survey = surveyFile(129, 97, (column, row) => 500 + 2 * column + 40 * Math.sin(row / 9));

test('a bad file is named with its cause, and the open project is untouched', async ({ editor }) => {
  editor.readsPixels = false;
  await editor.startBlank('65');
  await editor.command('Add Noise');
  await editor.withFile('good.fell', () => editor.press('Control+s'));
  await expect(editor.page).toHaveTitle('good – Fellform');
  const good = await readFile(editor.pathOf('good.fell'));

  const cases: [string, Uint8Array | null, RegExp][] = [
    ['missing.fell', null, /not exist|no such/i],
    ['empty.fell', new Uint8Array(), /empty/],
    ['cut.fell', good.subarray(0, 45), /cut off/],
    ['cut.tif', survey.subarray(0, survey.length / 2), /cut off/],
    ['words.png', strToU8('These are not heights.'), /text, but holds no table of heights/],
  ];
  for (const [name, bytes, cause] of cases) {
    if (bytes) await writeFile(editor.pathOf(name), bytes);
    await editor.withFile(name, () => editor.press('Control+o'));
    const alert = editor.page.getByRole('alert');
    await expect(alert).toContainText(name);
    await expect(alert).toContainText(cause);
    // A heightmap's fault is shown in the import dialog, where an option may mend it.
    await (name.endsWith('.fell') ? alert.getByRole('button') : editor.button('Cancel')).click();
    await expect(editor.layerNames).toHaveText(['Noise']);
    await expect(editor.page).toHaveTitle('good – Fellform');
  }
  expect(await editor.history()).toEqual(['New world', 'Change resolution', 'Add Noise']);
});

test('a dropped heightmap becomes a dressed world, which still draws if that layer fails @slow', async ({
  editor,
}) => {
  editor.readsPixels = false;
  await editor.start();
  await expect(editor.button(/^Blank/)).toBeVisible();
  await editor.drop({ 'ridge.tif': survey });
  await editor.button('New world').click();
  await editor.settled();
  await expect(editor.field('Width')).toHaveValue('3840 m');
  await expect(editor.statusBar).toContainText('plants');
  await editor.command('Add Noise');
  await editor.withFile('ridge.fell', () => editor.press('Control+s'));
  await expect(editor.page).toHaveTitle('ridge – Fellform');

  // The layer is pointed at an asset that the project does not hold.
  const entries = unzipSync(await readFile(editor.pathOf('ridge.fell')));
  const document = JSON.parse(strFromU8(entries['world.json']));
  document.layers[0].params.asset = 'f'.repeat(64);
  await writeFile(editor.pathOf('broken.fell'), zipSync({ 'world.json': strToU8(JSON.stringify(document)) }));

  await editor.start({ file: editor.pathOf('broken.fell') });
  await editor.settled();
  await expect(editor.layer(document.layers[0].name)).toContainText('ridge.tif');
  await expect(editor.page.locator('.layer-row .error')).toHaveCount(1);
  await expect(editor.statusBar).toContainText(/of rivers.*plants/);
});

test('unsaved changes are not lost without asking, nor by a save that fails', async ({ editor, host }) => {
  editor.readsPixels = false;
  await editor.startBlank('65');
  await editor.command('Add Noise');
  await editor.press('Alt+n');
  await editor.button(/^Blank/).click();
  await editor.button('Cancel').click();
  await editor.press('Escape');
  await expect(editor.layerNames).toHaveText(['Noise']);

  await editor.withFile('mine.fell', () => editor.menu('File', 'Save as…'));
  await expect(editor.page).toHaveTitle('mine – Fellform');
  await editor.field('Height').click();
  await editor.page.keyboard.type('123');
  await editor.press('Control+s');
  const saved = async () => strFromU8(unzipSync(await readFile(editor.pathOf('mine.fell')))['world.json']);
  await expect.poll(saved).toMatch(/"height": ?123/);
  await editor.command('Add Water');
  if (host === 'browser') {
    await editor.press('Control+Shift+s');
    await editor.button('Save').click();
    await expect(editor.page.getByRole('alert')).toHaveText('mine.fell already exists.');
    await editor.press('Escape');
  }

  await rm(editor.pathOf('mine.fell'));
  await mkdir(editor.pathOf('mine.fell'));
  await editor.press('Control+s');
  await expect(editor.page.getByRole('alert')).toContainText('mine.fell: it is a folder');
  await editor.button('Cancel').click();
  await expect(editor.page).toHaveTitle('• mine – Fellform');

  await editor.press('Alt+n');
  await editor.button(/^Blank/).click();
  await editor.button('Don’t save').click();
  await expect(editor.layerNames).toHaveCount(0);
  await expect(editor.page).toHaveTitle('Untitled – Fellform');
});
