import { expect } from '@playwright/test';
import { findBlender } from '../../main/export/findBlender';
import { inspectBlend } from '../blender/inspect';
import { reportMissing } from '../support/programs';
import { test } from './editor';

// Off both axes and both diagonals, so that any mirroring or turning shows.
const HILL: [number, number] = [900, 500];
const WOOD: [number, number] = [-700, -1100];

const plantsIn = (csv: Buffer) =>
  String(csv)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => {
      const [species, x, y] = line.split(',');
      return { species, x: Number(x), y: Number(y) };
    });

test('sculpt a hill, paint a forest, save, reopen, and find it all in Blender', async ({ editor }) => {
  await editor.startBlank();
  for (const kind of ['Noise', 'Water', 'Surface']) {
    await editor.command(`Add ${kind}`);
    if (kind === 'Noise') await editor.type('Height', '120');
    if (kind === 'Water') await editor.type('Smallest lake', '1 km2');
  }
  await editor.settled();
  const before = {
    height: await editor.exportField('before.r32'),
    flow: await editor.exportField('flow-before.r32', 'flow'),
  };
  const rivers = editor.statusBar.getByText(/of rivers/);
  const riversBefore = await rivers.innerText();

  await test.step('a sculpted hill turns the rivers aside', async () => {
    await editor.press('1');
    await editor.type('Brush size', '1,4 km');
    await editor.type('Brush strength', '80');
    await editor.stroke([HILL[0] - 300, HILL[1]], [HILL[0] + 300, HILL[1]]);
    await expect(editor.layerNames).toHaveText(['Surface', 'Water', 'Sculpt', 'Noise']);
    await expect(rivers).not.toHaveText(riversBefore);

    const flow = await editor.exportField('flow-after.r32', 'flow');
    const riverSamples = [...before.flow.values.keys()].filter((i) => before.flow.values[i] > 0.015);
    const driedUp = riverSamples.filter((i) => flow.values[i] < before.flow.values[i] / 10);
    expect(driedUp.length).toBeGreaterThan(10);
  });

  await test.step('a painted forest grows, undoes and redoes', async () => {
    const meadow = await editor.colourAt(WOOD);
    await editor.press('5');
    // The tool's options take a second row in this window, so the map is fitted again.
    await editor.press('7');
    await editor.type('Brush size', '500 m');
    await editor.stroke([WOOD[0] - 400, WOOD[1]], [WOOD[0] + 400, WOOD[1]]);
    const plants = editor.statusBar.getByText(/plants/);
    const count = await plants.innerText();
    await editor.page.mouse.move(0, 0);
    await editor.settled();
    expect((await editor.colourAt(WOOD)).red).toBeLessThan(0.85 * meadow.red);

    await editor.press('Control+z');
    await expect(plants).toBeHidden();
    await editor.press('Control+z');
    await expect(rivers).toHaveText(riversBefore);
    await editor.press('Control+Shift+z');
    await editor.press('Control+y');
    await expect(plants).toHaveText(count);
    expect((await editor.history()).slice(-2)).toEqual(['Raise', 'Paint forest']);
  });

  await test.step('zooming in shows the trees themselves', async () => {
    await editor.page.mouse.move(...(await editor.onMap(WOOD)));
    for (let turn = 0; turn < 4; turn++) await editor.page.mouse.wheel(0, -300);
    await expect(editor.viewport).toHaveAttribute('data-plants-drawn', /^\d{4,}$/);
    await editor.settled();
  });

  const height = await editor.exportField('height.r32');
  const table = await editor.export('Plant table', 'plants.csv');
  const plants = plantsIn(table);
  expect(height.at(...HILL) - before.height.at(...HILL)).toBeGreaterThan(100);
  expect(height.at(-HILL[0], HILL[1])).toBe(before.height.at(-HILL[0], HILL[1]));
  expect(plants.length).toBeGreaterThan(10_000);
  expect(new Set(plants.map(({ species }) => species)).size).toBeGreaterThanOrEqual(3);
  expect(plants.filter(({ x, y }) => Math.abs(x - WOOD[0]) > 700 || Math.abs(y - WOOD[1]) > 300)).toEqual([]);

  await test.step('after a restart, the saved project gives the same heights and plants', async () => {
    await expect(editor.page).toHaveTitle('• Untitled – Fellform');
    await editor.withFile('Vallée.fell', () => editor.press('Control+s'));
    await expect(editor.page).toHaveTitle('Vallée – Fellform');

    await editor.start();
    await editor.button(/^Vallée/).click();
    await editor.settled();
    await expect(editor.layerNames).toHaveText(['Forest', 'Surface', 'Water', 'Sculpt', 'Noise']);
    await expect(editor.viewport).toHaveAttribute('data-plants-drawn', /^\d{4,}$/);
    const reopened = await editor.exportField('height-again.r32');
    expect(reopened.values.every((value, i) => value === height.values[i])).toBe(true);
    expect((await editor.export('Plant table', 'plants-again.csv')).equals(table)).toBe(true);
  });

  const { program: blender } = await findBlender();
  if (!blender) return reportMissing('Blender', 'the last step of the main job');

  await test.step('Blender finds the terrain the right way round, with the trees standing on it', async () => {
    await editor.export('Blender scene', 'Vallée.blend');
    const probes: [number, number][] = [
      [875, 500],
      [-875, 500],
      [875, -500],
      [500, 875],
    ];
    const scene = await inspectBlend(blender, editor.pathOf('Vallée.blend'), probes);
    expect(scene.terrain.bounds.min.slice(0, 2)).toEqual([-2000, -2000]);
    expect(scene.terrain.bounds.max.slice(0, 2)).toEqual([2000, 2000]);
    for (const [index, place] of probes.entries())
      expect(scene.probes[index]).toBeCloseTo(height.at(...place), 1);
    expect(scene.instances.count).toBe(plants.length);
    expect(scene.instances.greatestGap).toBeLessThan(0.05);
    expect(scene.instances.bounds!.max[0]).toBeLessThan(WOOD[0] + 700);
    expect(scene.instances.bounds!.max[1]).toBeLessThan(WOOD[1] + 300);
    expect(scene.objects.map(({ role }) => role)).toEqual(
      expect.arrayContaining(['rivers', 'sun', 'camera']),
    );
  });
});
