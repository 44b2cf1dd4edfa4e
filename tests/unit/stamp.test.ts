import { encode } from 'fast-png';
import { describe, expect, it, vi } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { ground } from '../../renderer/store/displayedGround';
import { currentWorld, useDocument } from '../../renderer/store/document';
import { useEditor } from '../../renderer/store/editor';
import { stampTool } from '../../renderer/tools/stamps/stampTool';
import { xOf, yOf } from '../../shared/landscape/grid';
import { valueAt } from '../../shared/landscape/sampling';
import { rangeOf, slopeOf } from '../../shared/math/scalar';
import { SHAPES, type Stamp } from '../../shared/world/kinds/stamp';
import { inlineEngine, worldOf } from '../support/engine';
import { drag, lastNotice, openOnLevelGround, pointerAt, pointerOn } from '../support/pointers';

vi.mock('../../renderer/store/connection', () => ({ engine: {} }));

const GENERATED = Object.keys(SHAPES).filter((shape) => shape !== 'heightmap') as Stamp['shape'][];
const engine = inlineEngine();

/** A stamp 2 km wide and 500 m high, on a 4 km plain at some level. */
async function pressed(params: Partial<Stamp>, level = 0, resolution = 129) {
  const layers = [
    { kind: 'noise', params: { height: 0, base: level } },
    { kind: 'stamp', params: { width: 2000, height: 500, ...params } },
  ];
  const { landscape, outcomes } = await evaluateWorld(
    engine,
    worldOf(layers, { size: [4000, 4000], resolution }),
  );
  const { height } = landscape.parts;
  return {
    height,
    error: outcomes[1].error,
    at: (x: number, y: number) => valueAt(landscape.grid, height, x, y),
  };
}

describe('stamps', () => {
  it.each(GENERATED)('make a %s as tall as asked, and touch nothing outside it', async (shape) => {
    const tall = shape === 'dunes' ? 40 : 500;
    const { height, at } = await pressed({ shape, height: tall }, 0, 257);
    const [low, high] = rangeOf(height);
    expect((shape === 'crater' ? high - low : high) / tall).toBeCloseTo(1, 1);
    for (let angle = 0; angle < 6.3; angle += 0.1)
      expect(at(1025 * Math.cos(angle), 1025 * Math.sin(angle))).toBe(0);
  });

  it.each(GENERATED)('keep the look of a %s that is moved and turned', async (shape) => {
    const [plain, moved] = [
      await pressed({ shape, stretch: 0.7 }),
      await pressed({ shape, stretch: 0.7, x: 500, y: -250, rotationDeg: 90 }),
    ];
    for (let x = -1000; x <= 1000; x += 125)
      for (let y = -750; y <= 750; y += 125)
        expect(moved.at(500 + y, -250 - x)).toBeCloseTo(plain.at(x, y), 1);
  });

  it('give a volcano a crater of the depth asked for', async () => {
    expect((await pressed({ shape: 'volcano', craterWidth: 0.3, craterDepth: 0.4 })).at(0, 0)).toBeCloseTo(
      300,
      0,
    );
  });

  it('give dunes slip faces at the angle of dry sand, away from the wind', async () => {
    const { at } = await pressed({ shape: 'dunes', height: 60, width: 4000, roughness: 0 }, 0, 513);
    const slopes = Array.from({ length: 200 }, (_, i) => (at(10 * i - 990, 0) - at(10 * i - 1000, 0)) / 10);
    expect(Math.min(...slopes)).toBeCloseTo(-slopeOf(33), 2);
    expect(Math.max(...slopes)).toBeLessThan(slopeOf(12));
  });

  it.each([
    ['add', 800, 300],
    ['carve', -200, 300],
    ['replace', 600, 100],
    ['merge', 600, 300],
  ] as const)('%s a mesa with the ground', async (blend, top, foot) => {
    const { at } = await pressed({ shape: 'mesa', blend, base: 100, softness: 0.02 }, 300);
    expect([at(0, 0), at(937.5, 0)]).toEqual([expect.closeTo(top, 2), expect.closeTo(foot, -1)]);
  });

  it.each([
    { width: 1 },
    { width: 1e7, height: 30_000 },
    { x: 1e7 },
    { height: 0 },
    { stretch: 0.05, craterWidth: 0, roughness: 1 },
  ])('stay finite with %o', async (params) => {
    for (const shape of GENERATED) expect((await pressed({ shape, ...params }, 0, 65)).error).toBeNull();
  });

  it('press a file’s heights in, north up and turned as asked, or say that there is none', async () => {
    const data = Uint16Array.from({ length: 64 * 64 }, (_, i) => 1000 * (63 - (i >> 6)));
    const file = {
      asset: engine.addAsset(encode({ width: 64, height: 64, depth: 16, channels: 1, data })),
      fileName: 'ramp.png',
    };
    const [upright, turned] = [
      await pressed({ shape: 'heightmap', file }),
      await pressed({ shape: 'heightmap', file, rotationDeg: 90 }),
    ];
    expect([upright.at(0, 500), upright.at(0, -500), turned.at(500, 0)]).toEqual(
      [375, 125, 375].map((z) => expect.closeTo(z, 0)),
    );
    expect(upright.at(900, 900)).toBe(0);
    expect((await pressed({ shape: 'heightmap' })).error).toBe('Choose a file for it');
  });
});

describe('the stamp tool', () => {
  const stamp = () => currentWorld()!.layers[0].params as Stamp;
  const pull = (from: number[], to: number[], shift = false) =>
    drag(stampTool, pointerOn([from[0], from[1], 0]), pointerOn([to[0], to[1], 0], { shift }));

  it('carries its base up a slope, and is not misled by its own top', () => {
    openOnLevelGround(worldOf([], { size: [4000, 4000] }));
    useEditor.setState({ tool: 'mesa' });
    pull([0, 0], [500, 0]);
    const { grid, height } = ground.shown!;
    const placeOf = (i: number) => [xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns))];
    height.forEach((_, i) => (height[i] = Math.hypot(...placeOf(i)) < 400 ? 200 : 0));
    const onTop = (x: number) => pointerOn([x, 0, valueAt(grid, height, stamp().x, 0)]);
    drag(stampTool, onTop(0), onTop(300));
    expect(stamp()).toMatchObject({ x: expect.closeTo(300, 0), base: 0 });
    height.forEach((_, i) => (height[i] = 0.2 * (placeOf(i)[0] - 300)));
    drag(stampTool, onTop(300), onTop(1300));
    expect(stamp().base).toBeCloseTo(200, 0);
  });

  it('drags one out, and moves, stretches, scales, raises and turns it, a step each', () => {
    openOnLevelGround(worldOf([], { size: [4000, 4000] }));
    useEditor.setState({ tool: 'volcano' });
    pull([500, 0], [1000, 0]);
    expect(stamp()).toMatchObject({ shape: 'volcano', x: 500, width: 1000, height: 200 });
    pull([500, 0], [0, 0]);
    pull([0, -500], [0, -1000]);
    pull([500, 0], [1000, 0]);
    expect(stamp()).toMatchObject({ width: 2000, stretch: 1, height: 200 });
    pull([707, -707], [353.5, -353.5]);
    pull([-353.5, -353.5], [-340, 370], true);
    expect(stamp()).toMatchObject({ x: expect.closeTo(0), width: 1000, height: 100, rotationDeg: 90 });
    const { x, y } = pointerOn([0, 0, 0]);
    drag(stampTool, pointerAt(x, y - 34), pointerAt(x, y - 2000));
    expect(stamp().height).toBeGreaterThan(5000);
    const steps = useDocument.getState().history!.steps.slice(1);
    expect(steps.map(({ label }) => label)).toEqual(
      ['Stamp', 'Move', 'Stretch', 'Widen', 'Scale', 'Turn', 'Raise'].map((verb) => `${verb} Volcano`),
    );
  });

  it('places one by a click, and none after Escape, in the sky or without its file', () => {
    openOnLevelGround(worldOf([], { size: [4000, 4000] }));
    useEditor.setState({ tool: 'heightmap' });
    drag(stampTool, pointerOn([0, 0, 0]));
    expect(lastNotice()).toBe('Choose a file to stamp first.');
    useEditor.setState({ tool: 'mesa' });
    drag(stampTool, pointerAt(600, -900));
    expect(lastNotice()).toBe('Click on the ground to place a stamp.');
    stampTool.down(pointerOn([0, 0, 0]));
    stampTool.move(pointerOn([900, 0, 0]));
    stampTool.cancel();
    expect(currentWorld()!.layers).toEqual([]);
    drag(stampTool, pointerOn([0, 0, 0]));
    expect(stamp()).toMatchObject({ shape: 'mesa', width: 1400, blend: 'replace' });
  });
});
