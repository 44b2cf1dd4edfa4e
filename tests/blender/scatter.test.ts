import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { exportWorld } from '../../main/export/exportWorld';
import { findBlender } from '../../main/export/findBlender';
import { orientationOf, upOf } from '../../shared/landscape/lying';
import { RADIANS_PER_DEGREE } from '../../shared/math/scalar';
import { inlineEngine, worldOf } from '../support/engine';
import { scratchFolder } from '../support/scratchFolder';
import { inspectBlend } from './inspect';
import { groundOf } from './smallWorld';

const blender = (await findBlender()).program!;
const engine = inlineEngine();

const ID = `rock-${'x'.repeat(43)}`;
const world = worldOf(
  [
    { kind: 'noise', params: { height: 60, featureSize: 200, smallestFeature: 80 } },
    { kind: 'scatter', name: 'Talus', params: { elsewhere: 1, things: [{ species: ID }] } },
  ],
  {
    size: [200, 200],
    resolution: 65,
    species: [
      {
        id: ID,
        name: '"); raise SystemExit(3) # 岩',
        role: 'rock',
        form: { model: 'rock' },
        traits: { height: 0.8 },
      },
    ],
  },
);

it.skipIf(!blender).each(['blend', 'glb'])(
  'a project’s own rocks lie on the slope in a .%s file',
  async (ending) => {
    const folder = scratchFolder();
    const report = await exportWorld(engine, world, join(folder, `rocks.${ending}`));
    const { instances, objects } = await inspectBlend(blender, report.files[0]);
    expect(instances.count).toBe(report.plants);
    expect(instances.greatestGap).toBeLessThan(0.002);
    expect(objects.some(({ name }) => name.startsWith('Talus rock-x'))).toBe(true);

    await exportWorld(engine, world, join(folder, 'rocks.csv'));
    const rows = (await readFile(join(folder, 'rocks.csv'), 'utf8'))
      .split('\n')
      .map((line) => line.split(',').map(Number));
    const ground = await groundOf(engine, world);
    const tilts = instances.sample.map(({ x, y, qx, qy, qz, qw }) => {
      const degrees = rows.find(([, east, north]) => Math.hypot(east - x, north - y) < 0.002)![5];
      const up = upOf(ground, x, y, 1);
      const agreement = orientationOf(up, degrees * RADIANS_PER_DEGREE).map(
        (value, i) => value * [qx, qy, qz, qw][i],
      );
      expect(Math.abs(agreement.reduce((sum, value) => sum + value))).toBeCloseTo(1, 4);
      return Math.acos(up[2]) / RADIANS_PER_DEGREE;
    });
    expect(tilts.filter((tilt) => tilt > 10).length).toBeGreaterThan(50);
  },
);
