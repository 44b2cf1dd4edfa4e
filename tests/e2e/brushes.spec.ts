import { expect } from '@playwright/test';
import { test } from './editor';

test('mirrored pads are joined by a ramp, and the eraser shows its work before it is lifted @slow', async ({
  editor,
}) => {
  await editor.startBlank('129');
  await editor.command('Set height');
  await editor.type('Brush size', '900 m');
  await editor.type('Brush height', '300 m');
  await editor.button('Falloff, mirror and stabiliser').click();
  await editor.page.getByRole('combobox', { name: 'Falloff' }).selectOption('Hard');
  await editor.page.getByRole('combobox', { name: 'Mirror' }).selectOption('East to west');
  await editor.page.getByRole('group', { name: 'Falloff curve' }).click({ position: { x: 130, y: 10 } });
  await expect(editor.page.getByRole('combobox', { name: 'Falloff' })).toHaveValue('custom');
  await editor.press('Escape');
  await expect(editor.page.getByRole('dialog')).toBeHidden();
  await editor.stroke([1000, 1000]);

  await editor.press('X');
  await editor.press('Shift+G');
  await editor.stroke([1000, -1000]);
  await expect(editor.page.getByText('A ramp needs two ends')).toBeVisible();
  await editor.stroke([1000, -1000], [1000, 1000]);
  const { at } = await editor.exportField('pads.r32');
  expect([at(-1000, 1000), at(-1000, 0)]).toEqual([expect.closeTo(300, 0), 0]);
  expect(Math.abs(at(1000, 0) - 150)).toBeLessThan(15);

  await editor.command('Erase sculpting');
  await editor.type('Brush size', '1.8 km');
  const flank = async () => (await editor.colourAt([540, 450])).red;
  const [before, level] = [await flank(), (await editor.colourAt([-1000, -600])).red];
  expect(Math.abs(before - level)).toBeGreaterThan(20);
  await editor.beginStroke([700, 550], [700, 400]);
  await expect.poll(async () => Math.abs((await flank()) - level)).toBeLessThan(10);
  await editor.page.mouse.up();
  expect((await editor.history()).slice(-3)).toEqual(['Set height', 'Ramp', 'Erase sculpting']);
});
