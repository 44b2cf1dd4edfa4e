// A close shot of a liquid: a box is placed, filled, played, scrubbed and exported.
import { expect } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { test } from './editor';
import { changedShare, pixelsOf } from './pixels';

test('a box is placed, says that it is empty, and is filled, scrubbed and priced @slow', async ({
  editor,
}) => {
  const world = { format: 1, size: [40, 40], resolution: 129, timeline: { end: 1 }, layers: [] };
  await writeFile(editor.pathOf('Yard.json'), JSON.stringify(world));
  await editor.start({ file: 'Yard.json' });
  editor.side = 40;
  await editor.settled();
  await editor.showMap('map.r32');
  const { page } = editor;

  await editor.command('Place liquid box');
  await editor.stroke([-12, -12], [12, 12]);
  await expect(page.getByText(/Its box is empty/).first()).toBeVisible();
  await editor.command('Draw fill');
  await editor.stroke([-3, -3], [3, -3], [3, 3], [-3, 3], [-3, -2.8]);
  await expect(page.getByText(/The timeline takes about [\d.]+ s to simulate/)).toBeVisible();
  await editor.command('Navigate');

  const first = await pixelsOf(editor);
  await editor.button('Last frame').click();
  const water = await pixelsOf(editor);
  expect(changedShare(first, water)).toBeGreaterThan(0.005);
  await editor.look('liquid');
  await editor.button('First frame').click();
  expect(changedShare(first, await pixelsOf(editor))).toBe(0);

  await page.getByRole('combobox', { name: 'Purpose' }).selectOption('mud');
  expect(changedShare(first, await pixelsOf(editor))).toBeGreaterThan(0.005);
  await page.getByRole('combobox', { name: 'Quality' }).selectOption('fine');
  await editor.type('Head start', '30');
  await expect(editor.button('Simulate it')).toBeVisible();
});
