import { expect } from '@playwright/test';
import { encode } from 'fast-png';
import { writeFile } from 'node:fs/promises';
import { test, type Place } from './editor';

test('materials are painted, laid by a rule, and dressed in a texture set @slow', async ({ editor }) => {
  await editor.startBlank('129');
  const { page } = editor;
  const isWhite = async (place: Place) => (await editor.colourAt(place)).blue > 170;
  await editor.press('e');
  await editor.button('Snow').click();
  await editor.type('Brush size', '800');
  await editor.beginStroke([-1400, -500], [1400, -500]);
  await expect.poll(() => isWhite([0, -500])).toBe(true);
  await page.mouse.up();
  await editor.settled();
  await page.keyboard.down('Control');
  await editor.beginStroke([800, 200], [800, -1200]);
  await expect.poll(() => isWhite([800, -500])).toBe(false);
  await page.mouse.up();
  await page.keyboard.up('Control');

  await editor.button('Add rule').click();
  await page.getByRole('menuitem', { name: 'Any material, everywhere' }).click();
  await page.getByRole('combobox', { name: 'Material' }).selectOption('mud');
  const { at } = await editor.exportField('mud.r32', 'mud');
  expect([at(-800, -500), at(800, -500), at(0, 1200)].map(Math.round)).toEqual([0, 1, 1]);

  const red = Uint8Array.from({ length: 3 * 16 }, (_, i) => (i % 3 === 0 ? 200 : 20));
  await writeFile(editor.pathOf('clay_diff.png'), encode({ width: 4, height: 4, channels: 3, data: red }));
  await writeFile(
    editor.pathOf('clay_rough.png'),
    encode({ width: 4, height: 4, channels: 3, data: red.map(() => 255) }),
  );
  await writeFile(editor.pathOf('torn_diff.png'), 'not an image');
  const dressWith = async (name: string) => {
    await editor.button('Add texture set').click();
    await editor.withFile(name, () => page.getByRole('menuitem', { name: 'Mud textures' }).click());
  };
  await dressWith('torn_diff.png');
  await expect(page.getByText('Cannot use torn_diff.png as a texture: it is damaged')).toBeVisible();
  await dressWith('clay_rough.png');
  await expect(editor.button('Colour image: clay_diff.png')).toBeVisible();
  await editor.settled();
  const colour = await editor.colourAt([-1200, 900]);
  expect(colour.red).toBeGreaterThan(1.5 * colour.green);
  expect((await editor.history()).slice(-5)).toEqual([
    'Paint snow',
    'Erase material',
    'Add soil rule',
    'Change material',
    'Change mud textures',
  ]);
});
