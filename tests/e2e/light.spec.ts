import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import { surveyFile } from '../support/heightmapFiles';
import { CLI } from '../support/hosts';
import { test } from './editor';

const CELL = 30;
const MESA = { radius: 300, height: 250 };
const SUN_DEG = 17;

test('a mesa casts a shadow of the analytic length, which follows the dragged sun @slow', async ({
  editor,
}) => {
  const mesa = surveyFile(129, 129, (column, row) =>
    CELL * Math.hypot(column - 64, row - 64) <= MESA.radius ? MESA.height : 0,
  );
  await writeFile(editor.pathOf('mesa.tif'), mesa);
  execFileSync(
    process.execPath,
    [CLI, 'new', 'mesa.fell', '--heightmap', 'mesa.tif', '--template', 'blank'],
    { cwd: editor.folder },
  );
  editor.side = 128 * CELL;
  await editor.start({ file: 'mesa.fell' });
  await editor.type('Clouds', '0');
  await editor.type('Sun height', String(SUN_DEG));
  await editor.viewport.focus();
  await editor.press('7');

  const tip = MESA.radius + MESA.height / Math.tan(SUN_DEG * RADIANS_PER_DEGREE);
  const expectShadowFrom = async (bearingDeg: number) => {
    await editor.settled();
    const bearing = bearingDeg * RADIANS_PER_DEGREE;
    const behind = async (metres: number) =>
      (await editor.colourAt([-metres * Math.sin(bearing), -metres * Math.cos(bearing)])).red;
    const sunlit = await behind(-tip);
    expect(await behind(tip - 120)).toBeLessThan(0.75 * sunlit);
    expect(await behind(tip + 120)).toBeGreaterThan(0.92 * sunlit);
  };
  await expectShadowFrom(245);

  // In the map view the dial has north at its top.
  await editor.press('Y');
  const box = (await editor.viewport.boundingBox())!;
  const onDial = (bearingDeg: number): [number, number] => {
    const out = 0.33 * Math.min(box.width, box.height) * Math.tan(((90 - SUN_DEG) / 2) * RADIANS_PER_DEGREE);
    const bearing = bearingDeg * RADIANS_PER_DEGREE;
    return [
      box.x + box.width / 2 + out * Math.sin(bearing),
      box.y + box.height / 2 - out * Math.cos(bearing),
    ];
  };
  await editor.page.mouse.move(...onDial(245));
  await editor.page.mouse.down();
  await editor.page.mouse.move(...onDial(150), { steps: 2 });
  await editor.page.mouse.up();
  await editor.press('V');
  await expectShadowFrom(150);
  expect((await editor.history()).slice(-2)).toEqual(['Change sun height', 'Move sun']);
});
