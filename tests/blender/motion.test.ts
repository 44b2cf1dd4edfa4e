import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { exportWorld } from '../../main/export/exportWorld';
import { findBlender } from '../../main/export/findBlender';
import { groundAt } from '../../shared/landscape/sampling';
import { length, subtract, type Vec3 } from '../../shared/math/vector';
import { seaAt } from '../../shared/motion/ocean';
import { airAt, windAt } from '../../shared/motion/wind';
import { inlineEngine, worldOf } from '../support/engine';
import { CONE, covered, filmOf, pointsOf, ventAt } from '../support/moving';
import { correlationOf, meanOf } from '../support/terrain';
import { runBlender } from './inspect';

interface Moment {
  /** Where a vertex rests, its cell, and where it is. */
  sea: number[][];
  lava: Vec3[];
  /** The joints of a blade, or the foot and the top of a plant, then a tuft's lean, and the instance's origin. */
  grass: Vec3[][];
  plants: Vec3[][];
}

const blender = (await findBlender()).program!;
const engine = inlineEngine();
const FRAMES = [0, 24, 220];
const winds = [
  { kind: 'gust', points: pointsOf([-200, -40], [-200, 40]), radius: 15, start: -3 },
  { kind: 'whirlwind', points: pointsOf([-215, 10], [-170, 10]), radius: 12 },
  { kind: 'blast', points: pointsOf([-190, -10]), radius: 60, speed: 20 },
  { kind: 'breeze', points: pointsOf([-180, 30], [-220, 20]), radius: 10 },
];
const wood = { brush: 'paint', radius: 50, strength: 1, points: [[150, 0, 1]] };
const keys = [0, 10].map((seconds) => ({ seconds, fromDeg: 270, speed: 9 + 0.3 * seconds }));
const world = worldOf(
  [
    ...CONE,
    {
      kind: 'ecosystem',
      params: {
        wild: 0,
        strokes: [wood],
        species: { pine: false, birch: false, willow: false, juniper: false },
      },
    },
    { kind: 'grass' },
    { kind: 'wind', params: { curves: winds } },
    { kind: 'ocean', params: { swellHeight: 0.5 } },
    { kind: 'waves', params: { height: 0.6 } },
    ventAt(40, 0, { flowRate: 100, headStart: 0.4, pace: 10 }),
  ],
  {
    size: [1000, 1000],
    edge: 'horizon',
    wind: { speed: 9 },
    timeline: { tracks: { wind: { motion: 'linear', keys } } },
    cameras: [{ id: 'eye', position: [-200, 0, -100], target: [-900, 0, 0] }],
  },
);
const { landscape } = await evaluateWorld(engine, world);
const { parts } = landscape;

describe.skipIf(!blender)('in Blender', () => {
  let moments: Moment[];
  beforeAll(async () => {
    const folder = await mkdtemp(join(tmpdir(), 'fellform-motion-'));
    const { files } = await exportWorld(engine, world, join(folder, 'moving.blend'));
    const script = join(import.meta.dirname, 'inspect_motion.py');
    const { stdout } = await runBlender(blender, [
      files[0],
      '--python',
      script,
      '--',
      JSON.stringify(FRAMES),
    ]);
    moments = JSON.parse(/^MOTION (.*)$/m.exec(stdout)![1]);
    await rm(folder, { recursive: true });
  });

  it('the sea is within 1 cm of the formula, in the shallows and out to the horizon', () => {
    for (const [index, { sea }] of moments.entries()) {
      const seconds = FRAMES[index] / 24;
      const near = sea.filter(([x, y]) => Math.hypot(x, y) < 5000);
      const errors = near.map(([x, y, , cell, ...moved]) =>
        length(
          subtract(
            seaAt(parts.ocean!, [x, y], seconds, { cell, windSpeed: 9 + 0.3 * seconds }),
            moved as never,
          ),
        ),
      );
      expect(Math.max(...errors)).toBeLessThan(0.01);
      expect(near.filter((vertex) => Math.abs(vertex[6]) > 0.3).length).toBeGreaterThan(30);
      expect(Math.max(...sea.map(([x, y]) => Math.hypot(x, y)))).toBeGreaterThan(10_000);
    }
  });

  it('its waves travel with the wind', () => {
    const open = moments[1].sea.filter(([x, , , cell]) => x < -380 && cell < 10);
    const heights = Float32Array.from(open, (vertex) => vertex[6]);
    const likeness = (east: number) =>
      correlationOf(
        heights,
        Float32Array.from(open, ([x, y, , cell]) => seaAt(parts.ocean!, [x - east, y], 0, { cell })[2]),
      );
    expect(likeness(10)).toBeGreaterThan(0.6);
    expect(likeness(-10)).toBeLessThan(0.2);
  });

  it('the lava’s front advances downhill, where the editor has it, and plants die as it comes', async () => {
    const film = await filmOf(world, engine);
    const fronts = moments.map(({ lava }) =>
      lava.reduce((front, point) => (point[0] > front[0] ? point : front)),
    );
    expect(fronts[2][2]).toBeLessThan(fronts[0][2] - 20);
    for (const [index, { lava }] of moments.entries()) {
      const wanted = covered(film, FRAMES[index] / 4);
      const ground = { grid: landscape.grid, height: parts.height };
      const gaps = wanted.map(({ x, y, rise }) =>
        Math.min(...lava.map((point) => length(subtract(point, [x, y, groundAt(ground, x, y) + rise])))),
      );
      expect(Math.max(...gaps)).toBeLessThan(0.01);
    }
    const reached = covered(film, 45);
    const standing = ({ plants }: Moment) =>
      plants.filter(
        ([foot, top]) =>
          top[2] > foot[2] + 0.01 && reached.some(({ x, y }) => Math.hypot(x - foot[0], y - foot[1]) < 1.5),
      );
    expect(standing(moments[0]).length).toBeGreaterThan(5);
    expect(standing(moments[2])).toEqual([]);
  });

  it('grass bends the way of the wind and the more where it is stronger, and keeps its roots and its length', () => {
    const lengthOf = (joints: Vec3[]) =>
      joints.slice(1, 5).reduce((sum, joint, i) => sum + length(subtract(joint, joints[i])), 0);
    const [first, { grass }] = moments;
    const air = airAt(world, parts.winds!, 1);
    const tufts = grass
      .map((joints, i) => ({ joints, before: first.grass[i], wind: windAt(air, joints[6][0], joints[6][1]) }))
      .filter(({ joints }) => length(subtract(joints[0], joints[6])) < 0.05);
    expect(tufts.length).toBeGreaterThan(100);
    for (const { joints, before } of tufts) {
      expect(joints[6]).toEqual(before[6]);
      expect(Math.abs(lengthOf(joints) / lengthOf(before) - 1)).toBeLessThan(0.01);
    }
    const column = (read: (tuft: (typeof tufts)[number]) => number) => Float32Array.from(tufts, read);
    for (const axis of [0, 1])
      expect(
        correlationOf(
          column(({ wind }) => wind[axis]),
          column(({ joints }) => joints[5][axis]),
        ),
      ).toBeGreaterThan(0.7);
  });

  it('trees lean downwind, and sway', () => {
    const leans = moments
      .slice(0, 2)
      .map(({ plants }) => Float32Array.from(plants, ([foot, top]) => top[0] - foot[0]));
    expect(meanOf(leans[0])).toBeGreaterThan(0.2);
    expect(meanOf(leans[0].map((lean, i) => Math.abs(lean - leans[1][i])))).toBeGreaterThan(0.1);
  });
});
