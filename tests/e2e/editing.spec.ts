import { expect } from '@playwright/test';
import { test } from './editor';

test('brushes obey their modifiers, and Escape abandons a stroke', async ({ editor }) => {
  await editor.startBlank('129');
  const { page } = editor;
  await editor.press('1');
  await editor.press(']');
  await expect(editor.field('Brush size')).toHaveValue('720 m');

  const level = await editor.colourAt([150, 880]);
  await editor.beginStroke([0, 700], [0, 1300]);
  await editor.settled();
  expect((await editor.colourAt([150, 880])).red, 'the stroke shows before it ends').toBeLessThan(
    level.red - 15,
  );
  await editor.press('Escape');
  await page.mouse.up();
  await expect(editor.layerNames).toHaveCount(0);

  await editor.stroke([-1000, -300], [-1000, 300]);
  await page.keyboard.down('Control');
  await editor.stroke([1000, -300], [1000, 300]);
  await page.keyboard.up('Control');
  await editor.press('4');
  await editor.type('Brush strength', '100%');
  await editor.stroke([-1000, 1200], [-1000, 400]);
  await page.keyboard.down('Shift');
  await editor.stroke([1000, -1500]);
  await page.keyboard.up('Shift');

  const height = await editor.exportField('height.r32');
  expect(height.at(0, 1000)).toBe(0);
  expect(height.at(-1000, -100)).toBeGreaterThan(50);
  expect(height.at(1000, -100)).toBeLessThan(-50);
  expect(height.at(-1000, 350)).toBe(0);
  expect(await editor.history()).toEqual([
    'New world',
    'Change resolution',
    'Raise',
    'Lower',
    'Flatten',
    'Smooth',
  ]);

  await editor.layer('Sculpt').click();
  await editor.press('l');
  await editor.stroke([0, 0]);
  await expect(page.getByRole('status').filter({ hasText: '“Sculpt” is locked.' })).toBeVisible();
});

test('a painted mask limits a layer to where it was painted @slow', async ({ editor }) => {
  editor.readsPixels = false;
  await editor.startBlank('129');
  await editor.command('Add Noise');
  await editor.type('Height', '50');
  await editor.press('Shift+M');
  await editor.settled();
  await editor.stroke([-1200, 800], [-600, 800]);
  const masked = await editor.exportField('masked.r32');
  expect(masked.at(-900, 800)).toBeGreaterThan(5);
  expect(masked.at(900, -800)).toBe(0);

  await editor.button('Invert mask').click();
  const inverted = await editor.exportField('inverted.r32');
  expect(inverted.at(-900, 800)).toBeLessThan(masked.at(-900, 800) / 2);
  expect(inverted.at(900, -800)).toBeGreaterThan(5);
});

test('the stack and the inspector make one named step for each gesture @slow', async ({ editor }) => {
  editor.readsPixels = false;
  await editor.startBlank('65');
  const { page } = editor;
  await editor.press('Control+k');
  await page.keyboard.type('add noi');
  await expect(page.getByRole('menuitem')).toHaveCount(1);
  await editor.press('Enter');

  const box = (await editor.field('Height').boundingBox())!;
  await page.mouse.move(box.x + 20, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + 72, box.y + 10, { steps: 12 });
  await page.mouse.up();
  await expect(editor.field('Height')).toHaveValue('1000 m');
  await editor.type('Feature size', '1,5 km');
  await expect(editor.field('Feature size')).toHaveValue('1500 m');
  await editor.type('Feature size', 'large');
  await expect(page.getByRole('status').filter({ hasText: '“large” is not a value' })).toBeVisible();
  await editor.button('Reset Feature size').click();
  await expect(editor.field('Feature size')).toHaveValue('2000 m');

  // Typing a name must set off none of the shortcuts in it, and markup must stay text.
  const name = '<b>hl 1</b>';
  await editor.press('F2');
  await page.keyboard.type(name);
  await editor.press('Enter');
  await editor.press('Control+d');
  await editor.command('Add Erosion');
  await editor.command('Add Sculpt');
  await expect(editor.layerNames).toHaveText(['Sculpt', 'Erosion', `${name} 2`, name]);
  await page.getByRole('checkbox', { name: 'Erode my strokes' }).check();
  await expect(editor.layerNames).toHaveText(['Erosion', 'Sculpt', `${name} 2`, name]);

  // Dropped at the very top, a layer rises only as far as its stage allows.
  await editor.layer(name).dragTo(editor.layer('Erosion'), { targetPosition: { x: 100, y: 3 }, steps: 6 });
  await expect(editor.layerNames).toHaveText(['Erosion', name, 'Sculpt', `${name} 2`]);

  expect(await editor.history()).toEqual([
    'New world',
    'Change resolution',
    'Add Noise',
    'Change height',
    'Change feature size',
    'Change feature size',
    'Rename Noise',
    `Duplicate ${name}`,
    'Add Erosion',
    'Add Sculpt',
    'Erode strokes',
    `Move ${name}`,
  ]);
  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('row', { name: 'Add Noise' }).click();
  await page.getByRole('tab', { name: 'Layers' }).click();
  await expect(editor.layerNames).toHaveText(['Noise']);
});

test('the editor takes input while the stack computes, and the work can be stopped', async ({ editor }) => {
  await editor.start();
  await editor.button(/^Alpine/).click();
  await editor.page.getByRole('combobox', { name: 'Resolution' }).selectOption('2049');
  const progress = editor.page.getByRole('progressbar', { name: 'Computing' });
  await expect(progress).toBeVisible();
  await editor.layer('Climate').click();
  await expect(editor.field('Freezing level')).toBeVisible();
  await expect(progress).toBeVisible();
  await editor.button('Cancel computing').click();
  await expect(editor.button('Stopped. Resume')).toBeVisible();

  await editor.button('World').click();
  await editor.page.getByRole('combobox', { name: 'Resolution' }).selectOption('129');
  await editor.settled();
  await expect(editor.statusBar).toContainText(/km of rivers.*plants/);
});
