import { expect } from '@playwright/test';
import { rangeOf } from '../../shared/math/scalar';
import { test } from './editor';

test(
  'a painted range grows to the height asked for, and a spring starts a river on it',
  { tag: '@slow' },
  async ({ editor }) => {
    editor.readsPixels = false;
    await editor.startBlank();
    await editor.press('u');
    await editor.type('Brush size', '1.6 km');
    await editor.viewport.focus();
    await editor.stroke([-900, 700], [0, 900], [900, 700]);
    await expect(editor.layerNames).toHaveText(['Uplift']);

    await editor.type('Peak height', '600');
    await editor.settled();
    const grown = await editor.exportField('grown.r32');
    expect(rangeOf(grown.values)[1] / 600).toBeCloseTo(1, 1);
    expect(grown.at(0, 900)).toBeGreaterThan(150);
    expect(grown.at(0, -1500)).toBe(0);

    await editor.type('Age', '1');
    await editor.settled();
    expect(rangeOf((await editor.exportField('young.r32')).values)[1]).toBeLessThan(400);
    await editor.press('Control+z');

    await editor.command('Add Water');
    await editor.settled();
    const before = rangeOf((await editor.exportField('before.r32', 'flow')).values)[1];
    await editor.viewport.focus();
    await editor.press('p');
    await editor.page.mouse.click(...(await editor.onMap([0, 500])));
    await expect(editor.page.locator('.spring-pin')).toHaveText(['1']);
    await editor.type('Spring 1', '3');
    await editor.settled();
    const after = rangeOf((await editor.exportField('after.r32', 'flow')).values)[1];
    expect(before).toBeLessThan(0.5);
    expect(after).toBeGreaterThan(2.9);

    for (const kind of ['Erosion', 'Rain', 'Scree', 'Climate', 'Snow', 'Surface'])
      await editor.command(`Add ${kind}`);
    await editor.settled();
    await expect(editor.page.locator('.layer-row .error')).toHaveCount(0);
    await editor.layer('Water').click();
    await editor.press('Home');
    await editor.settled();
    await editor.look('range');
    expect(await editor.history()).toEqual(
      expect.arrayContaining(['Paint uplift', 'Place spring', 'Change spring 1']),
    );
  },
);
