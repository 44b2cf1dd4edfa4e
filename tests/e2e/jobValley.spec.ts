// An alpine valley to match a painting: trace it, raise the range, choose a seed, dam a valley, and take that back.
import { expect } from '@playwright/test';
import { encode } from 'fast-png';
import { writeFile } from 'node:fs/promises';
import { gridCovering } from '../../shared/landscape/grid';
import { rangeOf } from '../../shared/math/scalar';
import { priorityFlood } from '../reference/priorityFlood';
import { missesOf, silhouetteOf, through, type Line } from '../support/skyline';
import { test, type Editor, type Exported, type Place } from './editor';

const SIDE = 12_000;
const SAMPLES = 513;
const CELL = SIDE / (SAMPLES - 1);
const GRID = gridCovering([SIDE, SIDE], CELL);
/** In a painting of 1200 × 800. */
const SKYLINE: Line = [
  [60, 470],
  [250, 345],
  [330, 372],
  [520, 235],
  [610, 300],
  [690, 318],
  [820, 262],
  [930, 360],
  [1140, 470],
];

function painting() {
  const data = new Uint8Array(3 * 1200 * 800);
  const tops = new Map(through(...SKYLINE));
  for (let i = 0; i < 1200 * 800; i++) {
    const y = Math.floor(i / 1200);
    data.set(
      y > (tops.get(i % 1200) ?? 470) ? [70, 60 + y / 12, 110 - y / 12] : [250, 170 + y / 8, 140],
      3 * i,
    );
  }
  return encode({ width: 1200, height: 800, channels: 3, data });
}

const placeOf = (sample: number): Place => [
  (sample % SAMPLES) * CELL - SIDE / 2,
  SIDE / 2 - Math.floor(sample / SAMPLES) * CELL,
];

/** The three highest points that each top all ground for 800 m around, from west to east. */
function summitsOf({ values, at }: Exported): Place[] {
  const summits: Place[] = [];
  const isSummit = ([x, y]: Place) => {
    for (let east = -800; east <= 800; east += CELL)
      for (let north = -800; north <= 800; north += CELL)
        if (at(x + east, y + north) > at(x, y)) return false;
    return true;
  };
  for (const sample of [...values.keys()].toSorted((a, b) => values[b] - values[a]))
    if (summits.length < 3 && isSummit(placeOf(sample))) summits.push(placeOf(sample));
  return summits.toSorted((a, b) => a[0] - b[0]);
}

/** How many places near one on a valley's floor lie a little above it. A steep gorge has few, and holds no lake. */
function floorAbove({ at }: Exported, [x, y]: Place): number {
  let count = 0;
  for (let east = -500; east <= 500; east += 50)
    for (let north = -500; north <= 500; north += 50) {
      const rise = at(x + east, y + north) - at(x, y);
      if (rise > 0 && rise < 40) count++;
    }
  return count;
}

/** The ends of a line across the wooded valley that has the highest walls and the broadest floor. */
function damSite(height: Exported, flow: Exported, canopy: Exported): [Place, Place] {
  let best = { room: 0, ends: [] as Place[] };
  for (const [sample, discharge] of flow.values.entries()) {
    const [x, y] = placeOf(sample);
    if (discharge < 0.06 || Math.max(Math.abs(x), Math.abs(y)) > 0.42 * SIDE) continue;
    if (canopy.at(x + 100, y) + canopy.at(x - 100, y) < 0.6) continue;
    const floor = floorAbove(height, [x, y]);
    for (let angle = 0; angle < Math.PI; angle += Math.PI / 8) {
      const ends = [-500, 500].map((reach): Place => [
        x + reach * Math.cos(angle),
        y + reach * Math.sin(angle),
      ]);
      const walls = Math.min(...ends.map((end) => height.at(...end))) - height.at(x, y);
      if (walls * floor > best.room) best = { room: walls * floor, ends };
    }
  }
  return [best.ends[0], best.ends[1]];
}

/** The largest connected body among some samples. A dam may pond a side valley too, at a level of its own. */
function largestBody(samples: number[]): number[] {
  const left = new Set(samples);
  let largest: number[] = [];
  for (const start of left) {
    left.delete(start);
    const body = [start];
    for (const sample of body)
      body.push(
        ...[-1, 1, -SAMPLES, SAMPLES].map((step) => sample + step).filter((next) => left.delete(next)),
      );
    if (body.length > largest.length) largest = body;
  }
  return largest;
}

async function missOfSkyline(editor: Editor, { values }: Exported) {
  const world = await editor.savedWorld('valley.fell');
  const ground = { grid: GRID, height: values };
  return Math.max(...missesOf(through(...SKYLINE), silhouetteOf(ground, world.references.picture!.camera)));
}

test('an alpine valley to match a painting', { tag: '@slow' }, async ({ editor }) => {
  editor.readsPixels = false;
  test.slow();
  await editor.startBlank(String(SAMPLES));
  const { page } = editor;

  await test.step('trace the painting’s skyline over a locked camera', async () => {
    for (const side of ['Width', 'Length']) await editor.type(side, '12 km');
    editor.side = SIDE;
    await editor.settled();
    await editor.viewport.focus();
    await editor.command('View from the ground');
    await writeFile(editor.pathOf('painting.png'), painting());
    await editor.withFile('painting.png', () => editor.command('Reference picture…'));
    await expect(page.getByText('Camera locked')).toBeVisible();
    await editor.viewport.focus();
    await editor.press('k');
    const box = (await page.getByRole('img', { name: 'Reference picture' }).boundingBox())!;
    for (const [index, [x, y]] of SKYLINE.entries()) {
      await page.mouse.move(box.x + (x * box.width) / 1200, box.y + (y * box.height) / 800, { steps: 3 });
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await editor.look('1-traced');
    await editor.withFile('valley.fell', () => editor.press('ControlOrMeta+S'));
    await expect(page.getByText('Saved valley.fell.')).toBeVisible();
    await editor.press('Shift+L');
  });
  const sketched = await editor.showMap('sketched.r32');
  expect(await missOfSkyline(editor, sketched)).toBeLessThan(3);
  const summits = summitsOf(sketched);

  await test.step('paint uplift along the range, and drag its age', async () => {
    await editor.press('u');
    await editor.type('Brush size', '7 km');
    await editor.viewport.focus();
    await editor.stroke(...(summits.map(([x, y]) => [x, y - 2000]) as [Place, Place, Place]));
    const old = await editor.exportField('old.r32');
    const age = (await editor.field('Age').boundingBox())!;
    await page.mouse.move(age.x + 0.9 * age.width, age.y + age.height / 2);
    await page.mouse.down();
    await page.mouse.move(age.x - 0.5 * age.width, age.y + age.height / 2, { steps: 4 });
    await page.mouse.up();
    const young = await editor.exportField('young.r32');
    const volumeOf = ({ values }: Exported) => values.reduce((sum, z) => sum + z, 0);
    expect(volumeOf(young)).toBeGreaterThan(1.1 * volumeOf(sketched));
    // The outline bounds the range's bulk, so age shows in its forms.
    const aged = young.values.filter((z, i) => Math.abs(z - old.values[i]) > 50);
    expect(aged.length / young.values.length).toBeGreaterThan(0.1);
    for (const ground of [young, old])
      for (const summit of summits)
        expect(Math.abs(ground.at(...summit) - sketched.at(...summit))).toBeLessThan(
          0.01 * rangeOf(sketched.values)[1],
        );
    expect((await editor.history()).filter((step) => step === 'Change age')).toHaveLength(1);
    for (const kind of ['Erosion', 'Water', 'Surface', 'Ecosystem']) await editor.command(`Add ${kind}`);
  });

  await test.step('compare four seeds, and keep one', async () => {
    await editor.viewport.focus();
    await editor.press('v');
    await editor.press('Home');
    await editor.command('Compare seeds…');
    const pictures = page.getByRole('dialog').locator('canvas');
    await expect(pictures).toHaveCount(4);
    await editor.look('3-seeds');
    const drawn = await pictures.evaluateAll((canvases) =>
      canvases.map((canvas) => (canvas as HTMLCanvasElement).toDataURL()),
    );
    expect(new Set(drawn).size).toBe(4);
    await editor.button('Seed 3').click();
    expect((await editor.history()).at(-1)).toBe('Keep seed 3');
    await editor.viewport.focus();
    await editor.press('Shift+K');
    await editor.press('Shift+K');
    await editor.look('3-from-the-camera');
    await editor.press('Shift+L');
  });
  const before = await editor.showMap('before.r32');
  expect(await missOfSkyline(editor, before)).toBeLessThan(3);
  const waterBefore = await editor.exportField('water-before.r32', 'water');
  const canopyBefore = await editor.exportField('canopy-before.r32', 'canopy');
  const plantsBefore = await editor.exportPlants('before.csv');

  await test.step('dam a valley with one stroke', async () => {
    const ends = damSite(before, await editor.exportField('flow.r32', 'flow'), canopyBefore);
    await editor.viewport.focus();
    await editor.press('1');
    await editor.type('Brush size', '600');
    await editor.type('Brush strength', '100');
    await editor.viewport.focus();
    await editor.stroke(...ends);
    await editor.look('4-dammed');
    const [height, water] = [
      await editor.exportField('dammed.r32'),
      await editor.exportField('lake.r32', 'water'),
    ];
    const flooded = largestBody(
      [...water.values.keys()].filter((i) => water.values[i] > 10 && waterBefore.values[i] === 0),
    );
    const [lowest, highest] = rangeOf(flooded.map((i) => height.values[i] + water.values[i]));
    expect(flooded.length * CELL ** 2).toBeGreaterThan(30_000);
    expect(highest - lowest).toBeLessThan(0.01);
    const spillLevel = priorityFlood(GRID, height.values)[flooded[0]];
    // The outlet's bed is cut a little below the lake.
    expect(Math.abs(lowest - spillLevel)).toBeLessThan(3);
    const drowned = (plants: typeof plantsBefore) => plants.filter(({ x, y }) => water.at(x, y) > 20).length;
    expect(drowned(plantsBefore)).toBeGreaterThan(100);
    expect(drowned(await editor.exportPlants('dammed.csv'))).toBe(0);
  });

  await test.step('undo the dam, its lake and the loss of its trees at once', async () => {
    await editor.viewport.focus();
    await editor.press('ControlOrMeta+Z');
    await editor.look('5-undone');
    const isSame = ({ values }: Exported, other: Exported) =>
      values.every((value, i) => value === other.values[i]);
    expect(isSame(await editor.exportField('undone.r32'), before)).toBe(true);
    expect(isSame(await editor.exportField('water-undone.r32', 'water'), waterBefore)).toBe(true);
    expect(JSON.stringify(await editor.exportPlants('undone.csv')) === JSON.stringify(plantsBefore)).toBe(
      true,
    );
  });
});
