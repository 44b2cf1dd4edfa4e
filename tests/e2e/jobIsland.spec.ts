// A volcanic island: draw its coast, stamp a volcano, sketch ridges, erode its flanks, and retouch it.
import { expect } from '@playwright/test';
import { rangeOf } from '../../shared/math/scalar';
import { test, type Exported, type Place } from './editor';

const VENT: Place = [-150, 150];
const RIDGES = [
  { from: [520, -330], via: [900, -520], to: [1330, -640], height: 420 },
  { from: [-560, -620], via: [-720, -950], to: [-800, -1330], height: 330 },
] as const;

const around = ([x, y]: readonly number[], radius: number, angle: number): Place => [
  x + radius * Math.cos(angle),
  y + radius * Math.sin(angle),
];
const ring = (centre: readonly number[], radius: number, count = 24) =>
  Array.from({ length: count }, (_, i) => around(centre, radius, (2 * Math.PI * i) / count));
const COAST = Array.from({ length: 28 }, (_, i) => {
  const angle = (2 * Math.PI * i) / 28;
  return around([0, 0], 1560 + 130 * Math.sin(3 * angle) + 70 * Math.sin(5 * angle), angle);
});

const heightsAt = ({ at }: Exported, places: Place[]) => places.map((place) => at(...place));
const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test('a volcanic island', { tag: '@slow' }, async ({ editor }) => {
  editor.readsPixels = false;
  test.slow();
  await editor.startBlank('513');
  const { page } = editor;
  const pick = async (key: string) => {
    await editor.viewport.focus();
    await editor.press(key);
  };

  await test.step('draw a closed coastline, and drag one of its points', async () => {
    await pick('Shift+S');
    await editor.stroke(COAST[0], ...COAST.slice(1));
    await expect(editor.layerNames).toHaveText(['Water', 'Sketch']);
    await expect(page.getByRole('checkbox', { name: 'Closed' })).toBeChecked();
    const drawn = await editor.showMap('drawn.r32');
    const scaled = (factor: number) =>
      heightsAt(
        drawn,
        COAST.map(([x, y]) => [factor * x, factor * y]),
      );
    expect(Math.min(...scaled(0.93))).toBeGreaterThan(0);
    expect(Math.max(...scaled(1.07))).toBeLessThan(0);

    const cape: Place = [1850, 60];
    expect(drawn.at(1750, 40)).toBeLessThan(0);
    await editor.stroke(COAST[0], cape);
    expect((await editor.showMap('dragged.r32')).at(1750, 40)).toBeGreaterThan(0);
    await editor.look('1-coast');
  });

  await test.step('stamp a 900 m volcano, and sketch two ridges with typed heights', async () => {
    const island = editor.relief!;
    await pick('Shift+T');
    await editor.stroke(VENT, around(VENT, 1400, 0));
    await editor.type('Height', '900');
    const stamped = await editor.showMap('stamped.r32');
    const added = stamped.values.map((z, i) => z - island.values[i]);
    expect(Math.abs(rangeOf(added)[1] - 900)).toBeLessThan(9);
    expect(stamped.at(...VENT)).toBeLessThan(rangeOf(stamped.values)[1] - 80);

    await pick('s');
    for (const { from, via, to, height } of RIDGES) {
      await editor.stroke([...from], [...via], [...to]);
      await editor.type('Height', String(height));
      await editor.viewport.focus();
    }
    await editor.withFile('island.fell', () => editor.press('ControlOrMeta+S'));
    await expect(page.getByText('Saved island.fell.')).toBeVisible();
    const sketched = await editor.showMap('sketched.r32');
    const { layers } = await editor.savedWorld('island.fell');
    const ridges = layers
      .flatMap((layer) => (layer.kind === 'sketch' ? layer.params.curves : []))
      .filter(({ kind }) => kind === 'ridge');
    expect(ridges.map(({ points }) => Math.max(...points.map(({ z }) => z ?? 0)))).toEqual(
      RIDGES.map(({ height }) => height),
    );
    for (const { x, y, z } of ridges.flatMap(({ points }) => points))
      if (z !== null)
        expect(Math.abs(sketched.at(x, y) - z)).toBeLessThan(0.01 * rangeOf(sketched.values)[1]);
    await editor.look('2-ridges');
  });

  await test.step('erode with rain from the east, and mask the young cone', async () => {
    const young = editor.relief!;
    await editor.command('Add Erosion');
    await page.getByRole('region', { name: 'Inspector' }).getByText('More').first().click();
    await editor.type('One-sided rain', '80');
    await editor.type('Rain from', '90');
    await editor.viewport.focus();
    await editor.command('Draw mask region');
    const cone = ring(VENT, 520);
    await editor.stroke(cone[0], ...cone.slice(1));
    await page.getByRole('combobox', { name: 'Combine' }).selectOption({ label: 'Not here' });
    const [eroded, wear] = [await editor.showMap('eroded.r32'), await editor.exportField('wear.r32', 'wear')];
    expect(heightsAt(eroded, ring(VENT, 200))).toEqual(heightsAt(young, ring(VENT, 200)));
    expect(
      Math.min(
        ...heightsAt(
          eroded,
          COAST.map(([x, y]) => [0.88 * x, 0.88 * y]),
        ),
      ),
    ).toBeGreaterThan(0);
    const flanks = [800, 900, 1000].flatMap((radius) => ring(VENT, radius, 90));
    const [east, west] = [1, -1].map((side) =>
      meanOf(
        heightsAt(
          wear,
          flanks.filter(([x, y]) => side * (x - VENT[0]) > 300 && y > 0),
        ),
      ),
    );
    expect(east).toBeGreaterThan(5);
    expect(east).toBeGreaterThan(1.2 * west);
    await editor.look('3-eroded');
  });

  await test.step('notch the rim and flatten a beach, on a sculpt layer', async () => {
    const before = editor.relief!;
    const notch = around(VENT, 165, -Math.PI / 2);
    await pick('2');
    await editor.type('Brush size', '220');
    await editor.type('Brush strength', '100');
    await editor.viewport.focus();
    await editor.stroke(around(VENT, 60, -Math.PI / 2), around(VENT, 330, -Math.PI / 2));
    const beach = [9, 10, 11].map((i): Place => [0.96 * COAST[i][0], 0.96 * COAST[i][1]]);
    await editor.command('Set height');
    await editor.type('Brush size', '360');
    await editor.type('Brush height', '2');
    await editor.viewport.focus();
    await editor.stroke(beach[0], beach[1], beach[2]);
    await expect(editor.layerNames.nth(1)).toHaveText('Sculpt');
    const retouched = await editor.exportField('retouched.r32');
    expect(before.at(...notch) - retouched.at(...notch)).toBeGreaterThan(30);
    for (const z of heightsAt(retouched, beach)) expect(Math.abs(z - 2)).toBeLessThan(2);
    expect(retouched.at(...around(VENT, 165, Math.PI / 2))).toBe(
      before.at(...around(VENT, 165, Math.PI / 2)),
    );

    for (const kind of ['Surface', 'Ecosystem']) await editor.command(`Add ${kind}`);
    await pick('v');
    await editor.look('4-map');
    await editor.press('Home');
    await editor.look('4-island');
  });
});
