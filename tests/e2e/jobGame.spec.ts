// Real ground, eroded and forested, for a game.
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { decode } from 'fast-png';
import { valueNoise } from '../../shared/math/noise';
import { rangeOf } from '../../shared/math/scalar';
import { surveyFile } from '../support/heightmapFiles';
import { CLI } from '../support/hosts';
import { test, type Place } from './editor';

/** A valley that drains south, with a peak in the north-east and a void on its west side. */
const SURVEY = surveyFile(
  300,
  280,
  (column, row) => {
    if (Math.hypot(column - 60, row - 100) < 6) return NaN;
    const peak = 900 * Math.exp(-((column - 240) ** 2 + (row - 50) ** 2) / 2500);
    const bumps = 25 * valueNoise(column / 22, row / 22, 1) + 6 * valueNoise(column / 7, row / 7, 2);
    return 1500 - 0.5 * row + 0.012 * (column - 130) ** 2 + peak + bumps;
  },
  [8, 8],
);
const ROAD: Place[] = [
  [-700, -600],
  [0, -620],
  [700, -600],
];
const PAD: Place = [-500, 0];

test('real ground becomes a level for Unreal', { tag: '@slow' }, async ({ editor }) => {
  editor.readsPixels = false;
  test.slow();
  await editor.start({ window: { width: 1280, height: 760 } });
  const { page } = editor;
  editor.side = 2048;

  await test.step('drop a GeoTIFF, see it, and crop it', async () => {
    await expect(editor.button(/^Blank/)).toBeVisible();
    await editor.drop({ 'valley.tif': SURVEY });
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('300 × 280 samples · 8 m apart · 109 with no data');
    await expect(dialog.getByRole('img', { name: 'Hillshade' })).toContainText('↑ N');
    await expect(editor.field('Width')).toHaveValue('2392 m');
    await expect(editor.field('Highest')).toHaveValue(/^25\d\d m/);
    const map = (await dialog.getByRole('img', { name: 'Hillshade' }).boundingBox())!;
    await page.mouse.move(map.x + 0.06 * map.width, map.y + 0.02 * map.height);
    await page.mouse.down();
    await page.mouse.move(map.x + 0.7 * map.width, map.y + 0.7 * map.height, { steps: 2 });
    await page.mouse.up();
    await expect(editor.field('First column')).toHaveValue(/^1[78]$/);
    for (const field of ['Columns kept', 'Rows kept']) {
      await editor.type(field, '257');
      await expect(editor.field(field)).toHaveValue('257');
    }
    await page.getByRole('checkbox', { name: 'Water and forest' }).uncheck();
    await editor.look('1-import');
    await editor.button('New world').click();
    await editor.settled();
    const ground = await editor.showMap('imported.r32');
    expect(ground.at(750, 650)).toBeGreaterThan(2300);
    expect(Math.max(ground.at(-750, 650), ground.at(750, -650))).toBeLessThan(1700);
  });

  await test.step('erode by at most 5 m, and view the difference', async () => {
    await editor.command('Add Erosion');
    await page.getByRole('region', { name: 'Inspector' }).getByText('More').first().click();
    await editor.type('Greatest change', '5');
    const eroded = await editor.exportField('eroded.r32');
    const [, greatest] = rangeOf(eroded.values.map((z, i) => Math.abs(z - editor.relief!.values[i])));
    expect(greatest).toBeGreaterThan(2);
    expect(greatest).toBeLessThan(5.001);
    await editor.command('Show difference');
    await editor.settled();
    await editor.look('2-difference');
    await editor.command('Show difference');
  });

  await test.step('add rivers, and redraw a reach that still runs downhill', async () => {
    await editor.command('Add Water');
    await editor.type('Smallest lake', '20');
    await editor.command('Draw river');
    await editor.stroke([-120, 500], [60, 200], [-100, -100]);
    await editor.look('3-river');
    const [{ at }, flow] = [
      await editor.exportField('river.r32'),
      await editor.exportField('flow.r32', 'flow'),
    ];
    const depth = await editor.exportField('depth.r32', 'water');
    const surfaceNear = (x: number, y: number) => {
      const across = [-24, -16, -8, 0, 8, 16, 24].map((aside) => x + aside);
      const [channel] = across.sort((a, b) => flow.at(b, y) - flow.at(a, y));
      return at(channel, y) + depth.at(channel, y);
    };
    const levels = [surfaceNear(-108, 480), surfaceNear(55, 200), surfaceNear(-89, -80)];
    expect(levels).toEqual(levels.toSorted((a, b) => b - a));
    expect(Math.max(...[24, 32, 40, 48, 56, 64, 72].map((x) => flow.at(x, 200)))).toBeGreaterThan(0.1);
  });

  await test.step('draw a road, and flatten a pad', async () => {
    await editor.command('Draw road');
    await editor.stroke(ROAD[0], ...ROAD.slice(1));
    await editor.type('Width', '6');
    await editor.type('Grade limit', '10%');
    await editor.command('Set height');
    await editor.type('Brush size', '300');
    await editor.type('Brush height', String(Math.round(editor.relief!.at(...PAD))));
    await editor.viewport.focus();
    await editor.stroke([PAD[0] - 40, 0], [PAD[0] + 40, 0]);
    await editor.look('4-road');
    const { at } = await editor.exportField('built.r32');
    expect(Math.abs(at(PAD[0] - 40, 0) - at(PAD[0] + 40, 0))).toBeLessThan(0.05);
  });

  await test.step('set rock, snow and mud, and view each alone', async () => {
    await editor.command('Add Surface');
    for (const rule of ['Rock where it is steep', 'Mud where it is wet', 'Snow where it is high']) {
      await editor.button('Add rule').click();
      await page.getByRole('menuitem', { name: rule }).click();
    }
    await editor.type('From', '2200');
    for (const material of ['rock', 'mud', 'snow']) {
      await editor.button(`View ${material} alone`).click();
      await editor.settled();
    }
    await editor.look('5-snow');
    await editor.button('View snow alone').click();
    const snow = await editor.exportField('snow.r32', 'snow');
    expect([snow.at(760, 660) > 0.9, snow.at(0, 0)]).toEqual([true, 0]);
  });

  await test.step('grow a forest, and walk the road', async () => {
    await editor.command('Add Ecosystem');
    await page.getByRole('combobox', { name: 'Biome' }).selectOption('boreal');
    await page.getByRole('checkbox', { name: 'Understorey' }).uncheck();
    await editor.type('Wild forest', '100');
    await editor.type('Years', '150');
    await editor.look('6-forest');
    await editor.command('Navigate');
    await editor.settled();
    await page.mouse.move(...(await editor.onMap([300, -616])));
    await editor.viewport.focus();
    await editor.press('w');
    await expect(editor.statusBar).toContainText('Walking');
    await editor.settled();
    await editor.look('7-walk');
    await editor.press('Escape');
  });

  await test.step('export for Unreal, and get the same files from the command line', async () => {
    await editor.button('Export…').click();
    await page.getByRole('dialog').getByText('Game engine').click();
    await editor.type('Tiles across', '2');
    await editor.type('Tiles down', '2');
    await expect(page.getByRole('dialog')).toContainText('253 × 253 samples');
    await expect(page.getByRole('dialog').getByRole('note')).toContainText('the surface of 1 road');
    await editor.withFile('level', () => editor.button('Choose where…').click());
    await expect(page.getByText(/Exported level.*In Unreal, set .*Scale: X 812\.69/)).toBeVisible({
      timeout: 180_000,
    });
    await editor.look('8-exported');
    await editor.withFile('valley.fell', () => editor.press('ControlOrMeta+S'));
    await expect(page.getByText('Saved valley.fell.')).toBeVisible();
    execFileSync(
      process.execPath,
      [CLI, 'export', 'valley.fell', 'again/', '--preset=unreal', '--tiles=2x2'],
      { cwd: editor.folder, stdio: 'pipe' },
    );

    const names = await readdir(editor.pathOf('level'));
    expect(await readdir(editor.pathOf('again'))).toEqual(names);
    for (const name of names)
      expect(
        (await readFile(editor.pathOf(`level/${name}`))).equals(
          await readFile(editor.pathOf(`again/${name}`)),
        ),
        name,
      ).toBe(true);
    const [west, east] = await Promise.all(
      [0, 1].map(async (x) => decode(await readFile(editor.pathOf(`level/height_x${x}_y0.png`))).data),
    );
    expect(west.filter((_, i) => i % 127 === 126)).toEqual(east.filter((_, i) => i % 127 === 0));
    expect(new Set(east).size).toBeGreaterThan(5000);

    const plants = (await readFile(editor.pathOf('level/plants.csv'), 'utf8'))
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',').map(Number));
    const { layers } = await editor.savedWorld('valley.fell');
    const [{ points }] = layers.flatMap((layer) => (layer.kind === 'path' ? layer.params.curves : []));
    const countNear = (x: number, y: number, reach: number) =>
      plants.filter(([, east_, north]) => Math.hypot(east_ - x, north - y) < reach).length;
    expect(points.map(({ x, y }) => countNear(x, y, 3))).toEqual(points.map(() => 0));
    expect([countNear(...PAD, 50), countNear(PAD[0], 250, 50) > 20]).toEqual([0, true]);
  });
});
