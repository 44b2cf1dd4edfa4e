// However a stroke comes to be drawn, it leaves the same bits.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { readProject, writeProject } from '../../main/project/projectFile';
import { applyStrokes, Drawing } from '../../shared/brushes/apply';
import { FALLOFFS } from '../../shared/brushes/falloff';
import { MIRRORS, SCULPT_BRUSHES, type Brush, type Stroke } from '../../shared/brushes/stroke';
import { gridCovering } from '../../shared/landscape/grid';
import type { World } from '../../shared/world/world';
import { greatestGap } from '../support/agreement';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { scratchFolder } from '../support/scratchFolder';
import { fieldOf } from '../support/terrain';

const NEEDS: Partial<Record<Brush, Partial<Stroke>>> = {
  level: { height: 77.7 },
  terrace: { step: 100 / 3 },
  grab: { lift: 12.3 },
  clone: { source: [-150.1, 100 / 3] },
};

/** Its path spirals outwards, so that it comes back to the same rows, both near its own track and far from it. */
function strokeOf(brush: Brush, radius: number, more: Partial<Stroke> = {}): Stroke {
  const points = Array.from({ length: 18 }, (_, i): Stroke['points'][number] => [
    90 + 24 * i * Math.cos(i / 2),
    20 + 6 * i * Math.sin(i / 2),
    1 - i / 70,
  ]);
  return { brush, radius, strength: 0.6, points, ...NEEDS[brush], ...more };
}

describe.each(SCULPT_BRUSHES)('%s, drawn point by point, equals the whole stroke', (brush) => {
  const grid = gridCovering([1000, 250], 2.5);
  const before = fieldOf(grid, (x, y) => 200 + 0.3 * x + 40 * Math.sin(x / 60 + 1) * Math.cos(y / 45));
  const backdrop = { before, below: before.map((height) => height / 2), key: 3 };

  it.each([
    ['narrow and mirrored', strokeOf(brush, 35, { mirror: 'both' })],
    ['wide', strokeOf(brush, 190)],
  ])('%s', (_, stroke) => {
    const [live, whole] = [before.slice(), before.slice()];
    const upTo = (count: number): Stroke => ({ ...stroke, points: stroke.points.slice(0, count) });
    const drawing = new Drawing(grid, live, upTo(1), backdrop);
    for (let count = 1; count <= stroke.points.length; count++) drawing.catchUp(upTo(count));
    applyStrokes(grid, whole, [stroke], undefined, backdrop);
    expect(greatestGap(whole, before)).toBeGreaterThan(0.1);
    expectSameBits(live, whole);
  });
});

it('a project that uses every brush, with falloffs and mirrors, reopens to the same bits', async () => {
  const falloffs = Object.values(FALLOFFS);
  const strokes = SCULPT_BRUSHES.map((brush, i) =>
    strokeOf(brush, 200 + 100 / (i + 3), {
      falloff: falloffs[i % falloffs.length],
      mirror: MIRRORS[i % MIRRORS.length],
    }),
  );
  const sculpted = (some: Stroke[]) =>
    worldOf([{ kind: 'noise' }, { kind: 'sculpt', params: { strokes: some } }]);
  const heightOf = async (world: World) =>
    (await evaluateWorld(inlineEngine(), world)).landscape.parts.height;
  const world = sculpted(strokes);
  const path = join(scratchFolder(), 'brushes.fell');
  await writeProject(path, { world, assets: new Map() });
  const reopened = (await readProject(path)).world;

  expect(reopened.layers[1].params).toEqual({ strokes });
  const height = await heightOf(world);
  expectSameBits(await heightOf(reopened), height);
  // The comparison would notice a loss.
  for (const lost of ['falloff', 'mirror']) {
    const plainer = sculpted(strokes.map((stroke) => ({ ...stroke, [lost]: undefined })));
    expect(greatestGap(await heightOf(plainer), height)).toBeGreaterThan(1);
  }
});
