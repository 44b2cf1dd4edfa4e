// A windy village meadow, from its hill to its handover. `jobForest.spec.ts` has its oak and its painted woods.
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { expect } from '@playwright/test';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { PAPER_RULES, WINDOW_OBJ } from '../support/buildings';
import { test, type Editor } from './editor';

/** The nodes of a glTF export of some layers alone. */
async function nodesOf(editor: Editor, name: string, layers: string[]) {
  const dialog = editor.page.getByRole('dialog');
  await editor.button('Export…').click();
  await dialog.getByText('glTF', { exact: true }).click();
  for (const box of await dialog.getByRole('group', { name: 'Layers to export' }).getByRole('checkbox').all())
    await box.setChecked(
      layers.includes(await box.evaluate((input) => input.closest('label')!.textContent.trim())),
    );
  await editor.withFile(editor.pathOf(name), () => editor.button('Choose where…').click());
  await expect(editor.page.getByRole('status').filter({ hasText: `Exported ${name}` })).toBeVisible();
  const nodes = (await new NodeIO().registerExtensions(ALL_EXTENSIONS).read(editor.pathOf(name)))
    .getRoot()
    .listNodes();
  return nodes
    .filter((node) => node.getMesh())
    .map((node) => {
      const [x, z, south] = node.getTranslation();
      const shape = node
        .getMesh()!
        .listPrimitives()
        .map((primitive) => primitive.getIndices()!.getCount());
      return { name: node.getName(), x, y: -south, z, shape: shape.join() };
    });
}

const housesIn = (nodes: Awaited<ReturnType<typeof nodesOf>>) =>
  nodes.filter(({ name }) => name.includes('building'));

test('a village is drawn, changed, recovered and handed over @slow', async ({ editor }) => {
  editor.readsPixels = false;
  test.slow();
  const layers = [
    { id: 'land', kind: 'noise', name: 'Land', params: { height: 4, featureSize: 400 } },
    { id: 'woods', kind: 'ecosystem', name: 'Woods', params: { biome: 'temperate', wild: 0.3 } },
    { id: 'grass', kind: 'grass', name: 'Grass' },
  ];
  await writeFile(
    editor.pathOf('Meadow.json'),
    JSON.stringify({ format: 1, size: [500, 500], resolution: 129, layers }),
  );
  await editor.start({ file: 'Meadow.json', window: { width: 1280, height: 760 } });
  editor.side = 500;
  await editor.settled();
  await editor.showMap('map.r32');
  const { page } = editor;
  const exported = (name: string) => nodesOf(editor, name, ['Settlement', 'Woods']);

  await test.step('sculpt a hill, and draw a stream and a lane', async () => {
    await editor.press('1');
    await editor.type('Brush size', '360');
    await editor.type('Brush strength', '15');
    await editor.stroke([-20, 0], [20, 0]);
    await editor.command('Draw river');
    await editor.stroke([-240, 170], [0, 140], [240, 170]);
    await editor.command('Add Settlement');
    await editor.stroke([-110, -20], [0, 10], [110, -20]);
    await expect(page.getByText(/^\d\d buildings$/)).toBeVisible();
    await editor.look('4-lane');
  });
  const first = housesIn(await exported('first.glb'));

  await test.step('reroll one house, lock it, and delete another', async () => {
    await editor.command('Pick building');
    await editor.stroke([first[2].x, first[2].y]);
    for (const action of ['Reroll', 'Lock'])
      await page
        .getByRole('group', { name: 'Picked building' })
        .getByRole('button', { name: action })
        .click();
    await editor.stroke([first.at(-1)!.x, first.at(-1)!.y]);
    await editor.press('Delete');
    await editor.look('4-rerolled');
    const houses = housesIn(await exported('rerolled.glb'));
    const changed = first.filter(
      ({ x, shape }) => !houses.some((house) => house.x === x && house.shape === shape),
    );
    expect(changed).toEqual([first[2], first.at(-1)]);
    expect(houses).toHaveLength(first.length - 1);
  });

  await test.step('add a gust, falling leaves and a flock, and lower the hill', async () => {
    await editor.command('Draw gust');
    await editor.stroke([-150, -80], [150, -80]);
    for (const name of ['falling leaves', 'starlings']) await editor.command(`Add ${name}`);
    await editor.look('5-moving');
    await expect(page.locator('.layer-row .error')).toHaveCount(0);
    await editor.layer('Sculpt').click();
    await editor.type('Strength', '20');
    await editor.look('6-lowered');
  });

  await test.step('lose power, recover, and open a copy elsewhere', async () => {
    await page.waitForTimeout(5000);
    await editor.kill();
    await editor.start();
    await editor.button('Recover').click();
    await editor.settled();
    await editor.withFile('village.fell', () => editor.press('ControlOrMeta+Shift+S'));
    await expect(editor.page).toHaveTitle(/^village/);
    await mkdir(editor.pathOf('pour Zoë'));
    await copyFile(editor.pathOf('village.fell'), editor.pathOf('pour Zoë/le pré.fell'));
    await editor.start({ file: editor.pathOf('pour Zoë/le pré.fell') });
    await editor.settled();
    expect((await editor.savedWorld('pour Zoë/le pré.fell')).layers).toHaveLength(9);
  });

  const nodes = await nodesOf(editor, 'village.glb', ['Settlement', 'Woods']);
  expect(new Set(nodes.map(({ name }) => name.split(' ')[0]))).toEqual(new Set(['Settlement', 'Woods']));
  const top = first.slice(0, -1).reduce((a, b) => (b.z > a.z ? b : a));
  expect(top.z - housesIn(nodes).find(({ x }) => x === top.x)!.z).toBeGreaterThan(2);
});

test('rules are typed beside the view, insert a file, and keep their last good result @slow', async ({
  editor,
}) => {
  editor.readsPixels = false;
  const curves = [
    {
      kind: 'street',
      points: [
        { x: 0, y: 0 },
        { x: 11, y: 0 },
      ],
    },
  ];
  const layers = [
    {
      id: 'town',
      kind: 'settlement',
      name: 'Town',
      params: { lotWidth: 10, lotDepth: 10, unevenness: 0, density: 1, curves },
    },
  ];
  await writeFile(
    editor.pathOf('Town.json'),
    JSON.stringify({ format: 1, size: [80, 80], resolution: 65, layers }),
  );
  await writeFile(editor.pathOf('window.obj'), WINDOW_OBJ);
  await editor.start({ file: 'Town.json', window: { width: 1280, height: 760 } });
  const { page } = editor;
  await editor.layer('Town').click();
  await editor.withFile('window.obj', () => editor.command('Import a building part'));
  await expect(page.getByText('The rules can now use')).toBeVisible();
  await editor.button('Edit the rules').click();
  await page.getByRole('textbox', { name: 'Rules of the buildings' }).click();
  await editor.look('rules');
  await editor.press('ControlOrMeta+A');
  await page.keyboard.insertText(`slider unused "Spare" 0 1 0\n${PAPER_RULES}\nA -> B(1)`);
  await expect(page.getByRole('log', { name: 'Problems' })).toContainText('drawn plain');
  await page.keyboard.insertText('\nFirstFloor -> FirstFloor');
  await expect(page.getByRole('log', { name: 'Problems' })).toContainText('Line 9: "FirstFloor" never ends');
  await editor.button('Close the rules').click();
  await editor.look('last-good');
  await expect(editor.layer('Town')).toContainText('Line 9 of the rules');
  await expect(editor.field('Spare')).toBeVisible();
  await editor.withFile('town.fell', () => editor.press('ControlOrMeta+Shift+S'));
  await expect(page).toHaveTitle(/^town/);
  expect((await editor.savedWorld('town.fell')).layers[0].params).toMatchObject({
    lastGoodRules: expect.stringMatching(/window.obj"\)\nA -> B\(1\)$/),
  });

  // A walker who sets off towards a house stops at its back wall.
  editor.side = 80;
  await editor.viewport.focus();
  await editor.press('7');
  await page.mouse.move(...(await editor.onMap([5, -30])));
  await editor.press('w');
  await expect(editor.statusBar).toContainText('Walking');
  await page.keyboard.down('Shift');
  await page.keyboard.down('w');
  await expect(editor.statusBar).toContainText(/y [−-]13\.\d/);
  await page.waitForTimeout(1000);
  await expect(editor.statusBar).toContainText(/y [−-]13\.\d/);
});
