import { expect } from '@playwright/test';
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { readProject, writeProject } from '../../main/project/projectFile';
import { surveyFile } from '../support/heightmapFiles';
import { test, type Editor } from './editor';

const survey = surveyFile(33, 33, (column, row) => 500 + 2 * column + 40 * Math.sin(row / 9));

async function importSurvey(editor: Editor) {
  await editor.startBlank('65');
  await writeFile(editor.pathOf('ridge.tif'), survey);
  await editor.withFile('ridge.tif', () => editor.command('Add Heightmap'));
  await editor.button('Add as a layer').click();
  await expect(editor.layerNames).toHaveCount(1);
}

async function expectSound(editor: Editor, layers: number) {
  await expect(editor.layerNames).toHaveCount(layers);
  await editor.settled();
  await expect(editor.page.locator('.layer-row .error')).toHaveCount(0);
}

test('unsaved work outlives a power cut, and its file a change of hands @slow', async ({ editor }) => {
  editor.readsPixels = false;
  await importSurvey(editor);
  await editor.command('Add Noise');
  await editor.page.waitForTimeout(5000);
  await editor.kill();

  await editor.start();
  await editor.button('Recover').click();
  await expectSound(editor, 2);
  await expect(editor.page).toHaveTitle('• Untitled – Fellform');
  await editor.withFile('glen.fell', () => editor.press('ControlOrMeta+s'));
  await expect(editor.page).toHaveTitle('glen – Fellform');

  // Someone else saves over it, with a release in which Noise was computed differently.
  const theirs = await readProject(editor.pathOf('glen.fell'));
  await writeProject(editor.pathOf('glen.fell'), {
    ...theirs,
    preview: { ...theirs.preview!, revisions: { noise: 0 } },
  });
  await editor.command('Add Snow');
  await editor.press('ControlOrMeta+s');
  await expect(editor.page.getByRole('dialog', { name: 'Changed by someone else' })).toBeVisible();
  await editor.button('Overwrite').click();
  await expect(editor.page).toHaveTitle('glen – Fellform');

  await mkdir(editor.pathOf('pour André'));
  await copyFile(editor.pathOf('glen.fell1'), editor.pathOf('pour André/glen é.fell'));
  await editor.start({ file: editor.pathOf('pour André/glen é.fell') });
  await expectSound(editor, 2);
  await editor.button('Freeze the saved ground').click();
  await expectSound(editor, 3);
  for (let step = 0; step < 2; step++) await editor.menu('Edit', 'Undo');
  await expectSound(editor, 1);

  const whole = await readFile(editor.pathOf('glen.fell'));
  await editor.drop({ 'cut.fell': whole.subarray(0, whole.indexOf('assets/') + 100) });
  await editor.button('Don’t save').click();
  await expect(editor.page.getByRole('status').filter({ hasText: 'cut.fell is damaged' })).toContainText(
    'Import it again',
  );
  await expect(editor.layerNames).toHaveCount(3);
  await expect(editor.page).toHaveTitle('• cut salvaged – Fellform');
});

test('a reloaded page and a dropped connection get their document back @slow', async ({ editor, host }) => {
  editor.readsPixels = false;
  test.skip(host !== 'browser', 'The desktop shell has no connection to drop.');
  await importSurvey(editor);
  const { page } = editor;
  await page.addInitScript(() => {
    globalThis.WebSocket = class extends WebSocket {
      constructor(address: string | URL) {
        super(address);
        Reflect.set(globalThis, 'line', this);
      }
    };
  });
  page.on('dialog', (question) => void question.accept());
  await page.waitForTimeout(2000);
  await page.reload();
  await expectSound(editor, 1);
  expect(await editor.history()).toHaveLength(3);

  await page.evaluate(() => (Reflect.get(globalThis, 'line') as WebSocket).close());
  await expect(page.getByRole('alert')).toContainText('connection');
  await editor.command('Add Noise');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectSound(editor, 2);
  await editor.withFile('glen.fell', () => editor.press('ControlOrMeta+s'));
  await expect(page).toHaveTitle('glen – Fellform');
  expect((await readProject(editor.pathOf('glen.fell'))).assets.size).toBe(1);
  await page.reload();
  await expect(page).toHaveTitle('glen – Fellform');
});
