import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { exportWorld } from '../../main/export/exportWorld';
import { findBlender } from '../../main/export/findBlender';
import { inlineEngine, worldOf } from '../support/engine';
import { scratchFolder } from '../support/scratchFolder';
import { inspectBlend } from './inspect';

const blender = (await findBlender()).program!;

describe.skipIf(!blender)('a road in Blender', () => {
  it('is named after its layer, in its place, with its picture', async () => {
    const points = [
      { x: -150, y: 40, z: 0 },
      { x: 150, y: 40, z: 27 },
    ];
    const world = worldOf(
      [{ kind: 'sculpt' }, { kind: 'path', name: 'Ramp', params: { curves: [{ points }] } }],
      {
        size: [400, 400],
        resolution: 65,
      },
    );
    const file = join(scratchFolder(), 'road.blend');
    await exportWorld(inlineEngine(), world, file);
    const { objects, missingImages } = await inspectBlend(blender, file);
    const built = objects.filter(({ collections }) => collections.includes('Ramp'));
    expect(built.map(({ name, role }) => `${name}: ${role}`).sort()).toEqual([
      'Ramp asphalt: road',
      'Ramp banks: banks',
      'Ramp bridges: bridges',
    ]);
    const { bounds, images } = built.find(({ role }) => role === 'road')!;
    expect(bounds!.max).toEqual([150, 44, 27].map((metres) => expect.closeTo(metres, 2)));
    expect(images).toHaveLength(1);
    expect(missingImages).toEqual([]);
  });
});
