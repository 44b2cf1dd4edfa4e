import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { readdir, readFile } from 'node:fs/promises';
import { test } from './editor';

test('a move and a sunset are keyed, played, and saved as a sequence @slow', async ({ editor }) => {
  await editor.startBlank('65');
  const { page } = editor;
  const playhead = page.getByRole('slider', { name: 'Playhead' });
  const keysOf = (name: string) => page.getByRole('listbox', { name: `Keys of ${name}` }).getByRole('option');

  await editor.press('J');
  await editor.press('Shift+J');
  await editor.button('Last frame').click();
  await editor.press('Home');
  await editor.press('J');
  await editor.type('Sun height', '3');
  await expect(keysOf('Sun')).toHaveCount(2);

  await test.step('Space plays, and does not press the button that was clicked last', async () => {
    await editor.button('First frame').click();
    await editor.press('Space');
    await expect(playhead).not.toHaveAttribute('aria-valuenow', '0');
    await editor.press('Space');
    await expect(page.locator('[data-playing]')).toHaveCount(0);
  });

  await test.step('a key is dragged, and Delete takes a key', async () => {
    const ruler = (await playhead.boundingBox())!;
    await keysOf('Camera 1').last().hover();
    await page.mouse.down();
    await page.mouse.move(ruler.x + ruler.width / 2, ruler.y + 50, { steps: 2 });
    await page.mouse.up();
    await expect(keysOf('Camera 1').last()).toHaveAccessibleName('Frame 120');
    await editor.press('Delete');
    await expect(keysOf('Camera 1')).toHaveCount(1);
    await editor.press('ControlOrMeta+Z');
    await expect(keysOf('Camera 1')).toHaveCount(2);
  });

  await editor.button(/^Range and frame rate/).click();
  await editor.type('Start frame', '239');
  await page.mouse.click(400, 10);
  await editor.press('F9');
  await page.getByText('Image sequence').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Picture size' }).selectOption('Custom');
  await editor.type('Picture width', '96');
  await editor.type('Picture height', '54');
  await dialog.getByRole('combobox', { name: 'Quality' }).selectOption('low');
  await editor.withFile('dusk.png', () => editor.button('Choose where…').click());
  await expect(page.getByText('Saved 2 pictures as dusk_####.png.')).toBeVisible({ timeout: 60_000 });

  const names = (await readdir(editor.folder)).filter((name) => name.includes('dusk'));
  expect(names).toEqual(['dusk_0239.png', 'dusk_0240.png']);
  const { width, height, data } = decode(await readFile(editor.pathOf(names[1])));
  expect([width, height]).toEqual([96, 54]);
  expect(new Set(data).size).toBeGreaterThan(30);

  await editor.press('F9');
  await editor.withFile('dusk.png', () => editor.button('Choose where…').click());
  await expect(page.getByText('2 pictures of dusk_####.png are already in that folder.')).toBeVisible();
});
