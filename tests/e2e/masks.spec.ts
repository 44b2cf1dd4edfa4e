import { expect } from '@playwright/test';
import { encode } from 'fast-png';
import { writeFile } from 'node:fs/promises';
import { test } from './editor';

test('an image and a region make a mask, which is shown on the terrain @slow', async ({ editor }) => {
  await editor.startBlank('129');
  const { page } = editor;
  const legend = page.getByRole('region', { name: 'Legend' });
  const isLit = async (x: number, y: number) => {
    await editor.settled();
    const { red, blue } = await editor.colourAt([x, y]);
    return red > 200 && blue < 130;
  };
  await editor.command('Add Noise');
  await editor.type('Height', '50');
  const northHalf = Uint8Array.from({ length: 64 }, (_, i) => (i < 32 ? 255 : 0));
  await writeFile(editor.pathOf('north.png'), encode({ width: 8, height: 8, channels: 1, data: northHalf }));
  await editor.button('Add to mask').click();
  await editor.withFile('north.png', () => page.getByRole('menuitem', { name: 'Add mask image' }).click());
  await expect(editor.field('White level')).toBeInViewport();
  await editor.viewport.focus();
  await editor.press('n');
  await expect(legend).toContainText('From 0 to 100%');
  expect([await isLit(-1200, 1000), await isLit(1200, 1000), await isLit(1200, -1000)]).toEqual([
    true,
    true,
    false,
  ]);

  await editor.button('Draw mask region').click();
  await editor.stroke([600, -1500], [1800, -1500], [1800, 1500], [600, 1500], [600, -1400]);
  expect([await isLit(-1200, 1000), await isLit(1200, 1000), await isLit(1200, -1000)]).toEqual([
    false,
    true,
    false,
  ]);
  await editor.look('mask');
  const { at } = await editor.exportField('masked.r32');
  expect(at(1200, 1000)).toBeGreaterThan(5);
  expect([at(-1200, 1000), at(1200, -1000)]).toEqual([0, 0]);

  await legend.getByRole('combobox').selectOption('height');
  await editor.press('b');
  await expect(page.getByRole('status').filter({ hasText: 'Before' })).toContainText('without “Noise”');
  await expect(legend).toContainText('Everywhere 0 m');
  await editor.press('c');
  await expect(page.getByRole('region', { name: 'Contours' })).toBeVisible();

  await editor.command('Add moisture rule');
  await expect(page.locator('.before')).toBeHidden();
  await expect(page.locator('.error-box')).toContainText('needs a Water layer below it');
});
