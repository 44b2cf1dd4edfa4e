import { expect } from '@playwright/test';
import { test } from './editor';

test('a focus region is drawn, refined, sculpted in and removed', { tag: '@slow' }, async ({ editor }) => {
  await editor.startBlank('65');
  await editor.press('Z');
  await editor.stroke([-200, -200], [200, 200]);
  await editor.page
    .getByRole('group', { name: 'Tool options' })
    .getByRole('spinbutton', { name: 'Focus cell' })
    .click();
  await editor.page.keyboard.type('2 m');
  await editor.press('Enter');
  await expect(editor.page.getByText('Cells of 1.95 m, 32 times finer')).toBeAttached();

  await editor.command('Frame focus region');
  await editor.command('Raise');
  await editor.type('Brush size', '16 m');
  await editor.settled();
  const box = (await editor.viewport.boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const picture = async () => {
    await editor.page.mouse.move(box.x + 5, box.y + box.height - 5);
    await editor.settled();
    return editor.page.screenshot({ clip: { x: x - 20, y: y - 20, width: 40, height: 40 } });
  };
  const level = await picture();
  await editor.page.mouse.move(x - 15, y);
  await editor.page.mouse.down();
  await editor.page.mouse.move(x + 15, y, { steps: 3 });
  await editor.page.mouse.up();
  const sculpted = await picture();
  expect(sculpted.equals(level)).toBe(false);

  await editor.command('Remove focus region');
  expect((await picture()).equals(sculpted)).toBe(false);
  await editor.press('ControlOrMeta+Z');
  expect((await picture()).equals(sculpted)).toBe(true);
});
