// The artist's jobs with things that move: lava and an ocean for an island, and grass and wind for a meadow.
import { expect } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { test, type Editor } from './editor';
import { changedShare, pixelsOf } from './pixels';

async function open(editor: Editor, side: number, layers: { kind: string; params?: object }[]) {
  const named = layers.map((layer) => ({ id: layer.kind, name: layer.kind, ...layer }));
  const world = {
    format: 1,
    size: [side, side],
    resolution: 129,
    atmosphere: { cloudCover: 0 },
    layers: named,
  };
  await writeFile(editor.pathOf('World.json'), JSON.stringify(world));
  await editor.start({ file: 'World.json', window: { width: 1100, height: 720 } });
  editor.side = side;
  await editor.settled();
  await editor.showMap('map.r32');
}

const glowing = (pixels: number[][]) =>
  pixels.filter(([red, green, blue]) => red > 150 && red > 1.5 * green && red > 2 * blue).length;

test('lava is placed, played, scrubbed and frozen, and an ocean is raised by the one wind @slow', async ({
  editor,
}) => {
  await open(editor, 1000, [
    { kind: 'noise', params: { height: 0, base: -30 } },
    { kind: 'stamp', params: { shape: 'volcano', height: 170, width: 800, roughness: 0.2 } },
    { kind: 'surface' },
  ]);
  const { page } = editor;
  await editor.press('Shift+V');
  await editor.stroke([60, 0]);
  await editor.type('Head start', '0,5');
  await editor.command('Navigate');
  await editor.button('World').click();
  const first = await pixelsOf(editor);
  expect(glowing(first)).toBeGreaterThan(50);
  await editor.look('5-lava');

  await editor.viewport.focus();
  await editor.press('Space');
  await expect(page.getByRole('slider', { name: 'Playhead' })).not.toHaveAttribute('aria-valuenow', '0');
  await editor.press('Space');
  await editor.button('Last frame').click();
  expect(glowing(await pixelsOf(editor))).toBeGreaterThan(1.3 * glowing(first));
  await editor.button('First frame').click();
  expect(changedShare(first, await pixelsOf(editor))).toBe(0);

  await editor.command('Add Ocean');
  const summary = page.getByText(/trains, with a significant height/);
  await expect(summary).toContainText('2.1 m');
  await editor.type('Wind speed', '15');
  await expect(summary).toContainText('5.0');
  await editor.look('6-ocean');
  const rough = await pixelsOf(editor);
  await editor.button('Last frame').click();
  expect(changedShare(rough, await pixelsOf(editor))).toBeGreaterThan(0.1);
  await editor.button('Add a train, and paint where it runs').click();
  await editor.stroke([-420, -300], [-420, 300]);

  await editor.button('Export…').click();
  await expect(page.getByRole('dialog')).toContainText('About 67 kB');
  await page.getByText('Blender scene').click();
  await expect(page.getByRole('dialog')).toContainText(/About \d+ MB/);
  await editor.button('Cancel').click();

  await editor.layer('Lava').click();
  await editor.button('Freeze this frame as basalt').click();
  await expect(editor.layer('Basalt')).toBeVisible();
  await editor.command('Navigate');
  expect(glowing(await pixelsOf(editor))).toBe(0);
  await editor.withFile('island.fell', () => editor.press('ControlOrMeta+Shift+S'));
  await expect(page).toHaveTitle(/^island/);
  await editor.start({ file: 'island.fell' });
  await editor.settled();
  expect((await editor.exportField('basalt.r32', 'basalt')).at(80, 0)).toBeGreaterThan(0.9);
  const { layers } = await editor.savedWorld('island.fell');
  expect(layers.find(({ kind }) => kind === 'waves')?.mask).toMatchObject({
    base: 0,
    strokes: [{ brush: 'paint' }],
  });
});

test('grass is painted, a gust is drawn across it, the wind is keyed, and a walker parts it @slow', async ({
  editor,
}) => {
  await open(editor, 120, [{ kind: 'surface', params: { palette: 'desert', grass: 0 } }]);
  const { page } = editor;
  await editor.press('Shift+R');
  await editor.type('Brush size', '90');
  await editor.stroke([-10, 0], [10, 0]);
  const [sown, bare] = [await editor.colourAt([0, 0]), await editor.colourAt([-55, 50])];
  expect([sown.green > sown.red, bare.green > bare.red]).toEqual([true, false]);

  await editor.viewport.focus();
  await editor.press('Shift+B');
  await editor.stroke([-50, 0], [50, 0]);
  await editor.type('Wind speed', '0');
  await editor.command('Navigate');
  await editor.button('World').click();
  await editor.settled();
  const still = await editor.colourAt([-2, 4]);
  await page.getByLabel('Frame', { exact: true }).fill('96');
  await editor.press('Enter');
  await editor.settled();
  expect((await editor.colourAt([-2, 4])).green).toBeGreaterThan(still.green + 10);

  await editor.command('Key wind');
  await editor.button('Last frame').click();
  await editor.type('Wind speed', '12');
  await expect(page.getByRole('listbox', { name: 'Keys of Wind' }).getByRole('option')).toHaveCount(2);

  // From above, short blades hide little of the ground at low quality.
  await editor.layer('Grass').click();
  await editor.type('Height', '1.4');
  await editor.button('First frame').click();
  await editor.viewport.focus();
  await editor.press('Shift+W');
  await page.keyboard.down('PageDown');
  // However slow a frame is, it tilts the head only so far, so both are waited for.
  await page.waitForTimeout(1500);
  for (let frame = 0; frame < 12; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.keyboard.up('PageDown');
  const parted = await pixelsOf(editor);
  await editor.press('Escape');
  await expect.poll(async () => changedShare(parted, await pixelsOf(editor))).toBeGreaterThan(0.1);
});
