import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { exportWorld } from '../../main/export/exportWorld';
import { findBlender } from '../../main/export/findBlender';
import { LiquidShoot } from '../../main/motion/liquid/liquidFilm';
import { length, subtract, type Vec3 } from '../../shared/math/vector';
import { BOX_STEPS, fromBox, reelOf } from '../../shared/motion/liquid';
import { inlineEngine } from '../support/engine';
import { liquidWorld, SEA } from '../support/liquids';
import { at } from '../support/swarms';
import { runBlender } from './inspect';

const blender = (await findBlender()).program!;
const FRAMES = [3, 17];

it.skipIf(!blender)(
  'Blender has the editor’s surface, specks and log in each frame, after a second export too',
  async () => {
    const [engine, folder] = [inlineEngine(), await mkdtemp(join(tmpdir(), 'fellform-liquid-'))];
    const worldOf = (x: number, end: number) =>
      liquidWorld({ purpose: 'pool', x, y: 5, turnDeg: 25, curves: [at('log', x, 6, { lift: 1 })] }, SEA, {
        timeline: { end },
      });
    const [world, file] = [worldOf(8, 0.75), join(folder, 'pool.blend')];
    await exportWorld(engine, worldOf(0, 0.25), file);
    await exportWorld(engine, world, file);
    const { stdout } = await runBlender(blender, [
      file,
      '--python',
      join(import.meta.dirname, 'inspect_liquid.py'),
      '--',
      ...FRAMES.map(String),
    ]);
    await rm(folder, { recursive: true });
    const found: { places: Vec3[]; triangles: number; specks: number; log: Vec3 }[] = JSON.parse(
      /^LIQUID (.*)$/m.exec(stdout)![1],
    );

    const [liquid] = (await evaluateWorld(engine, world)).landscape.parts.liquids!;
    const { frames } = await new LiquidShoot(engine, liquid, reelOf(world.timeline)).whole();
    for (const [i, { places, triangles, specks, log }] of found.entries()) {
      const frame = frames[FRAMES[i]];
      const wanted = (vertex: number) =>
        fromBox(
          liquid.box,
          ...([0, 1, 2].map((axis) => frame.places[3 * vertex + axis] / BOX_STEPS) as unknown as Vec3),
        );
      expect([places.length, triangles, specks]).toEqual([
        frame.places.length / 3,
        frame.triangles.length / 3,
        frame.specks.length / 4,
      ]);
      expect(
        Math.max(...places.map((place, vertex) => length(subtract(place, wanted(vertex))))),
      ).toBeLessThan(0.01);
      expect(length(subtract(log, [frame.poses[0], frame.poses[1], frame.poses[2]]))).toBeLessThan(0.1);
    }
    expect(found[1].specks).toBeGreaterThan(0);
  },
);
