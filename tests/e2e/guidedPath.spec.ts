import { expect } from '@playwright/test';
import { test } from './editor';

test('a first run is guided from a sketch to Blender, and is not asked again @slow', async ({ editor }) => {
  editor.readsPixels = false;
  await editor.start();
  await editor.button('Guide me').click();
  await editor.page.getByRole('combobox', { name: 'Resolution' }).selectOption('65');
  await editor.settled();
  const step = editor.page.getByRole('complementary', { name: 'Guide' }).locator('[aria-current]');
  await expect(step).toContainText('Sketch a ridge');
  await editor.command('Map view');
  await editor.stroke([-1200, -600], [0, -300], [800, -700]);
  for (const title of ['Erode it', 'Plant it']) {
    await expect(step).toContainText(title);
    await step.getByRole('button').click();
  }
  await expect(step.getByRole('button')).toHaveText('Open in Blender');
  await expect(editor.layerNames).toHaveText(['Ecosystem', 'Surface', 'Water', 'Erosion', 'Sketch', 'Hills']);

  await editor.start();
  await expect(editor.button(/^Blank/)).toBeVisible();
  await expect(editor.button('Guide me')).toBeHidden();
});
