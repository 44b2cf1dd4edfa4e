import { expect } from '@playwright/test';
import { test } from './editor';

test('groups, freezes and copies layers into another project @slow', async ({ editor }) => {
  editor.readsPixels = false;
  await editor.startBlank('129');
  for (const name of ['Add Noise', 'Add Noise', 'Add Erosion']) await editor.command(name);
  await editor.settled();
  const eroded = await editor.exportField('live.r32');
  await editor.button('Freeze…').click();
  await editor.page.getByRole('menuitem', { name: /as it is shown/ }).click();
  await expect(editor.layer('Erosion').getByLabel('frozen')).toBeVisible();

  await editor.layer('Noise').click();
  await editor.layer('Erosion').click({ modifiers: ['Shift'] });
  await expect(editor.layer('Noise 2')).toHaveAttribute('aria-selected', 'true');
  await editor.layer('Noise').click();
  await editor.layer('Noise 2').click({ modifiers: ['Shift'] });
  await editor.press('ControlOrMeta+G');
  await editor.type('Strength', '50');
  await editor.button('Fold Group').click();
  await expect(editor.layerNames).toHaveText(['Erosion', 'Group']);
  await editor.layer('Group').click();
  await editor.layer('Erosion').click({ modifiers: ['ControlOrMeta'] });
  await editor.press('ControlOrMeta+C');
  await expect(editor.page.getByText('Copied 3 layers.')).toBeVisible();

  await editor.startBlank('129');
  await editor.press('ControlOrMeta+V');
  await expect(editor.layerNames).toHaveText(['Erosion', 'Group', 'Noise 2', 'Noise']);
  expect((await editor.exportField('pasted.r32')).values).toEqual(eroded.values);
  expect(await editor.history()).toContain('Paste 3 layers');
});
