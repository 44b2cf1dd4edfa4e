// The artist's jobs with plants: a forest for a game, and an oak and a rock for a meadow.
import { expect } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { redRock } from '../support/glbFiles';
import { test, type Editor } from './editor';

type Plants = Awaited<ReturnType<Editor['exportPlants']>>;

async function openHills(editor: Editor, side: number, names = ['Water', 'Surface']) {
  const hills = {
    id: 'hills',
    kind: 'noise',
    name: 'Hills',
    params: { height: side / 25, featureSize: side / 2 },
  };
  const rest = names.map((name) => ({ id: name, kind: name.toLowerCase(), name }));
  const world = { format: 1, size: [side, side], resolution: 257, layers: [hills, ...rest] };
  await writeFile(editor.pathOf('Hills.json'), JSON.stringify(world));
  await editor.start({ file: 'Hills.json', window: { width: 1280, height: 760 } });
  editor.side = side;
  await editor.settled();
  await editor.showMap('map.r32');
}

const near = (plants: Plants, x: number, y: number, reach: number) =>
  plants.filter((plant) => Math.hypot(plant.x - x, plant.y - y) < reach);

test('a forest is grown, read, cleared and given a hero, which outlast a change of the ground @slow', async ({
  editor,
}) => {
  editor.readsPixels = false;
  await openHills(editor, 1000);
  const { page } = editor;
  await editor.command('Add Ecosystem');
  await page.getByRole('combobox', { name: 'Biome' }).selectOption('boreal');
  await page.getByRole('checkbox', { name: 'Understorey' }).uncheck();
  for (const name of ['Scots pine', 'Juniper']) await page.getByRole('checkbox', { name }).uncheck();
  await editor.type('Wild forest', '100');
  await editor.type('Years', '150');
  await editor.settled();
  const grown = await editor.exportPlants('grown.csv');
  expect(new Set(grown.map(({ species }) => species))).toEqual(new Set(['spruce', 'birch', 'willow']));
  const census = (await page.locator('.census').innerText()).replaceAll(',', '');
  const [stems, hectares] = census.match(/\d+/g)!.map(Number);
  expect(Math.abs((stems * hectares) / grown.length - 1)).toBeLessThan(0.15);
  await expect(page.getByRole('img', { name: /by species and year/ }).locator('polyline')).toHaveCount(3);

  await editor.viewport.focus();
  await editor.press('6');
  await editor.type('Brush size', '80');
  await editor.stroke([-300, 200], [300, 200]);
  await editor.button('Hero plant').last().click();
  await editor.stroke([-100, 200]);
  await editor.stroke([-100, 200], [50, 205]);
  await editor.type('Height', '33');
  await editor.layer('Hills').click();
  await editor.type('Height', '70');
  await editor.settled();

  const ground = await editor.exportField('ground.r32');
  const sightline = (await editor.exportPlants('after.csv')).filter(
    ({ x, y }) => Math.abs(x) < 280 && Math.abs(y - 200) < 20,
  );
  expect(sightline).toMatchObject([
    { species: 'oak', x: expect.closeTo(50, -1), y: expect.closeTo(205, -1) },
  ]);
  expect(Math.abs(sightline[0].z - ground.at(sightline[0].x, sightline[0].y))).toBeLessThan(1);
  expect((await editor.history()).slice(-5)).toEqual([
    'Erase forest',
    'Place hero plant',
    'Move hero plant',
    'Change height',
    'Change height',
  ]);
});

test('the studio changes an oak, keeps it, and imports a rock to scatter @slow', async ({ editor }) => {
  await writeFile(editor.pathOf('Red rock.glb'), await redRock());
  await writeFile(editor.pathOf('broken.glb'), 'not a model at all, only text');
  await openHills(editor, 500);
  const { page } = editor;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await editor.command('Plant studio');
  const turntable = page.locator('.turntable');
  const picture = async () => {
    await expect(turntable).toHaveAttribute('aria-busy', 'false');
    return (await turntable.screenshot()).toString('base64');
  };
  const pictures = [await picture()];
  await expect(turntable).toContainText('26 m tall');
  await page.getByRole('slider', { name: 'Age' }).fill('0.3');
  pictures.push(await picture());
  await expect(turntable).toContainText(/^\d(\.\d)? m tall/);
  for (const [name, text] of [
    ['Branch angle', '65'],
    ['Droop', '90'],
  ]) {
    await editor.type(name, text);
    pictures.push(await picture());
  }
  expect(new Set(pictures).size).toBe(4);

  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.getByRole('textbox', { name: 'Rules of the plant' }).click();
  await editor.press('ControlOrMeta+Home');
  await page.keyboard.insertText('Q -> F(<img src=x>)\n');
  await expect(page.getByRole('log', { name: 'Problems' })).toContainText('Line 1:');
  await expect(
    page.locator('.cm-line').first().locator('.cm-lintRange-error, .cm-lintPoint-error'),
  ).toBeVisible();
  await editor.press('ControlOrMeta+Z');
  await expect(page.getByRole('log', { name: 'Problems' })).toContainText('No problems');

  await page.getByRole('tab', { name: 'Life' }).click();
  await page.getByRole('slider', { name: 'Point 1' }).press('ArrowUp');
  await editor.button('Save to library').click();
  await expect(page.getByRole('group', { name: 'My library' }).getByRole('option')).toHaveText(['Oak']);

  const importRock = async (name: string) => {
    await editor.button('New or import').click();
    await editor.withFile(name, () => page.getByRole('menuitem', { name: 'as a rock' }).click());
  };
  await importRock('broken.glb');
  await expect(page.getByText('broken.glb cannot be used: it is not a binary glTF file')).toBeVisible();
  await importRock('Red rock.glb');
  await expect(turntable).toContainText('1.7 m tall');
  await editor.button('Scatter it').click();
  await editor.settled();
  await editor.withFile('meadow.fell', () => editor.press('ControlOrMeta+Shift+S'));
  await expect(page).toHaveTitle(/^meadow/);

  const { species, layers } = await editor.savedWorld('meadow.fell');
  expect(species).toMatchObject([
    { id: 'oak', form: { sliders: { angle: 65, droop: 0.9 } } },
    { id: 'red-rock', role: 'rock' },
  ]);
  expect(species[0].traits.warmth[0][1]).toBeCloseTo(-0.96);
  expect(layers.at(-1)).toMatchObject({ kind: 'scatter', params: { things: [{ species: 'red-rock' }] } });
  await editor.start({ file: 'meadow.fell' });
  await editor.settled();
  expect(String(await editor.export('glTF', 'meadow.glb'))).toContain('red-rock');
});

test('meadow and woodland are painted, sampled and burnt, and the brush says why nothing grows @slow', async ({
  editor,
}) => {
  editor.readsPixels = false;
  await openHills(editor, 500, ['Surface']);
  const { page } = editor;
  const paint = async (seed: string, y: number) => {
    await page.getByRole('combobox', { name: 'What to paint' }).selectOption({ label: seed });
    await editor.stroke([-170, y], [170, y]);
  };
  await editor.press('5');
  await editor.type('Brush size', '130');
  await paint('Meadow', 0);
  await paint('Temperate', 150);

  await editor.button('Sample a patch').first().click();
  await editor.stroke([0, 150]);
  await expect(page.getByRole('combobox', { name: 'What to paint' })).toHaveValue('patch:Sample 1');
  await paint('Sample 1', -150);
  await editor.button('Burn').click();
  await editor.stroke([150, -150]);

  const rows = String(await editor.export('Plant table', 'painted.csv'))
    .trim()
    .split(/\r?\n/)
    .slice(1);
  const plants = rows
    .map((row) => row.split(','))
    .map(([species, x, y, z, height]) => ({ species, x: +x, y: +y, z: +z, height: +height }));
  const speciesNear = (x: number, y: number) => near(plants, x, y, 35).map(({ species }) => species);
  expect(speciesNear(0, 0)).toEqual(expect.arrayContaining(['grass', 'flowers']));
  expect(speciesNear(0, 0)).not.toContain('oak');
  expect(speciesNear(0, 150)).toContain('oak');
  expect(speciesNear(-50, -150)).toContain('oak');
  expect(speciesNear(150, -150)).toContain('snag');
  const treeHeight = (from: number, to: number) => {
    const trees = plants.filter(
      ({ species, x, y }) =>
        ['oak', 'beech', 'birch'].includes(species) && Math.abs(x) < 150 && y > from && y < to,
    );
    return trees.reduce((sum, { height }) => sum + height, 0) / trees.length;
  };
  expect(treeHeight(203, 230)).toBeLessThan(0.7 * treeHeight(130, 170));

  await editor.type('Tree line', '-500');
  await editor.settled();
  await editor.viewport.focus();
  await editor.press('5');
  await page.getByRole('combobox', { name: 'What to paint' }).selectOption({ label: 'One species' });
  await page.mouse.move(...(await editor.onMap([0, 150])));
  await expect(page.locator('.bare-label')).toHaveText('Too cold · Shift grows it anyway');
  await page.keyboard.down('Shift');
  await editor.stroke([0, 150]);
  await page.keyboard.up('Shift');
  expect(near(await editor.exportPlants('anyway.csv'), 0, 150, 65).length).toBeGreaterThan(100);
});

test('a fire and a landslide are started at a place and a year @slow', async ({ editor }) => {
  editor.readsPixels = false;
  await openHills(editor, 1000);
  await editor.command('Start a fire');
  await editor.stroke([-200, 0]);
  await editor.type('Radius', '150');
  await editor.settled();
  expect(
    (await editor.exportField('burnt.r32', 'burnt')).values.filter((share) => share > 0.5).length,
  ).toBeGreaterThan(1500);
  await editor.type('Year', '5');
  await editor.command('Start a landslide');
  await editor.stroke([250, 250]);
  expect((await editor.exportField('healed.r32', 'burnt')).at(-200, 0)).toBe(0);
  expect(await editor.history()).toEqual([
    'Open',
    'Place fire',
    'Change radius',
    'Change year',
    'Place landslide',
  ]);
});
