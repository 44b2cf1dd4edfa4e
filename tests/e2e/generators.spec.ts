import { expect } from '@playwright/test';
import { test } from './editor';

test('a generator is reshaped by a height curve, by pointer and by keys @slow', async ({ editor }) => {
  editor.readsPixels = false;
  await editor.startBlank('129');
  const { page } = editor;
  await editor.command('Add ridged noise');
  await editor.settled();
  await editor.menu('Layer', 'Filters', 'Add height curve filter');
  const graph = page.getByRole('group', { name: 'Height curve' });
  const points = graph.getByRole('slider');
  const dragTo = async (across: number, down: number) => {
    await points.nth(1).hover();
    const box = (await graph.boundingBox())!;
    await page.mouse.down();
    await page.mouse.move(box.x + across * box.width, box.y + down * box.height, { steps: 3 });
  };

  await dragTo(0.3, 0.5);
  await page.mouse.up();
  await expect(points.nth(1)).toHaveAttribute('aria-valuenow', '50');
  await dragTo(0.7, 0.9);
  await editor.press('Escape');
  await page.mouse.up();
  await editor.press('ArrowUp');
  await expect(points.nth(1)).toHaveAttribute('aria-valuenow', '52');
  await editor.press('Enter');
  await expect(points.nth(2)).toBeFocused();
  await editor.look('curve');
  await editor.press('Delete');
  await expect(points).toHaveCount(3);
  expect((await editor.history()).slice(2)).toEqual([
    'Add ridged noise',
    'Add height curve filter',
    ...Array.from({ length: 4 }, () => 'Change height curve'),
  ]);

  await editor.command('Add mask generator');
  await page.getByRole('combobox', { name: 'Pattern' }).selectOption({ label: 'Marble' });
  await expect(editor.field('Veins')).toBeVisible();
});
