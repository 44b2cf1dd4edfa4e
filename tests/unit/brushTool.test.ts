import { beforeEach, describe, expect, it, vi } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { reliefOfLayer } from '../../main/session/layerRelief';
import { BRUSH_COMMANDS } from '../../renderer/commands/brushes';
import { FIRST_BRUSH_CHOICES } from '../../renderer/store/brushChoices';
import { ground } from '../../renderer/store/displayedGround';
import { currentWorld, goToStep, useDocument } from '../../renderer/store/document';
import { useEditor } from '../../renderer/store/editor';
import { useResults } from '../../renderer/store/results';
import { withPointAdded, withPointMoved, withPointRemoved } from '../../renderer/tools/brushes/falloffEdits';
import { brushTool } from '../../renderer/tools/brushTool';
import { SCULPT_KIT } from '../../renderer/tools/kits/sculpt';
import type { Pointer } from '../../renderer/tools/pointer';
import { pixelOf } from '../../renderer/tools/projection';
import { FALLOFFS, falloffSchema } from '../../shared/brushes/falloff';
import type { Stroke } from '../../shared/brushes/stroke';
import { groundAt } from '../../shared/landscape/sampling';
import { mix, rangeOf } from '../../shared/math/scalar';
import { patchesBetween } from '../../shared/protocol/view';
import { parseWorld, type World } from '../../shared/world/world';
import { greatestGap } from '../support/agreement';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { drag, lastNotice, openOnLevelGround, pointerAt, pointerOn } from '../support/pointers';

const engine = inlineEngine();

vi.mock('../../renderer/store/connection', () => ({
  engine: {
    request: (_: string, { world, layerId }: { world: World; layerId: string }) =>
      reliefOfLayer(engine, world, layerId),
  },
}));

const TOOL_NAMES = Object.keys(SCULPT_KIT) as (keyof typeof SCULPT_KIT)[];
const strokes = () => (currentWorld()!.layers.at(-1)!.params as { strokes?: Stroke[] }).strokes ?? [];
const steps = () => useDocument.getState().history!.steps.map(({ label }) => label);
const on = (x: number, y: number, more: Partial<Pointer> = {}) =>
  pointerOn([x, y, groundAt(ground.shown!, x, y)], more);

/** Shows the engine's answer to the document, as changed blocks. */
async function answer() {
  const { grid, size, parts } = (await evaluateWorld(engine, parseWorld(currentWorld()))).landscape;
  const revision = useResults.getState().revision + 1;
  useResults.setState({ revision });
  ground.receive({
    revision,
    final: true,
    size,
    grid,
    patches: patchesBetween(null, { ...ground.shown!, height: parts.height }),
  });
  return parts.height;
}

beforeEach(async () => {
  openOnLevelGround(worldOf([{ kind: 'noise' }]));
  useEditor.setState({ ...FIRST_BRUSH_CHOICES, tool: 'raise', brushRadius: 300 });
  await answer();
});

describe.each(TOOL_NAMES)('%s', (tool) => {
  it('previews what the engine computes, in a mirror and over an unanswered stroke', async () => {
    drag(brushTool, on(-300, -200), on(400, 100));
    await answer();
    useEditor.setState({ tool: 'clone', brushMirror: 'both' });
    drag(brushTool, on(900, 900, { ctrl: true }));
    useEditor.setState({ tool });
    brushTool.move(on(0, 0));
    await new Promise((resolve) => setTimeout(resolve, 20));
    const before = ground.shown!.height.slice();
    drag(brushTool, on(-500, 100), on(0, 150), on(200, -100));
    drag(brushTool, on(100, 300), on(300, -400));
    const previewed = ground.shown!.height.slice();
    expect(steps().slice(2)).toEqual([SCULPT_KIT[tool].label, SCULPT_KIT[tool].label]);
    expect(greatestGap(previewed, before)).toBeGreaterThan(1);
    const computed = await answer();
    expect(greatestGap(previewed, computed)).toBeLessThan(1e-3);
    expect(greatestGap(ground.shown!.height, computed)).toBe(0);
    expect(ground.shown!.heightRange).toEqual(rangeOf(computed));
  });
});

it.each([0, 0.5])(
  'the ground does not depend on the rate of events, with the stabiliser at %f',
  (stabiliser) => {
    const corners = [
      [400, 520, 0.3],
      [640, 380, 1],
      [820, 500, 0.6],
      [700, 560, 1],
    ];
    const heightWith = (eventsPerLeg: number) => {
      const legs = corners
        .slice(1)
        .flatMap((to, leg) =>
          Array.from({ length: eventsPerLeg }, (_, i) =>
            to.map((end, axis) => mix(corners[leg][axis], end, (i + 1) / eventsPerLeg)),
          ),
        );
      const [first, ...rest] = [corners[0], ...legs].map(([x, y, pressure]) => pointerAt(x, y, { pressure }));
      brushTool.down(first);
      for (const pointer of rest) brushTool.move(pointer);
      const height = ground.shown!.height.slice();
      brushTool.cancel();
      return height;
    };
    useEditor.setState({ stabiliser });
    const [sparse, dense] = [heightWith(1), heightWith(173)];
    expect(greatestGap(sparse, ground.shown!.height)).toBeGreaterThan(30);
    expect(greatestGap(sparse, dense)).toBeLessThan(0.05);
  },
);

it('the stabiliser takes the wobble out of a line', () => {
  openOnLevelGround(worldOf([]));
  const wobble = (stabiliser: number) => {
    useEditor.setState({ tool: 'smooth', stabiliser, brushRadius: 50 });
    drag(
      brushTool,
      pointerAt(300, 400),
      ...Array.from({ length: 40 }, (_, i) => pointerAt(315 + 15 * i, i % 2 ? 410 : 390)),
    );
    const [top, bottom] = rangeOf(
      strokes()
        .at(-1)!
        .points.map(([x, y]) => pixelOf([x, y, 0])!.y),
    );
    return bottom - top;
  };
  expect(wobble(0.5)).toBeLessThan(0.2 * wobble(0));
});

it('a pen weakens a stroke only while its pressure is used', () => {
  const pen = { pressure: 0.4 };
  drag(brushTool, on(0, 0, pen), on(500, 0, pen));
  useEditor.setState({ usesPressure: false });
  drag(brushTool, on(0, 0, pen), on(500, 0, pen));
  expect(strokes().map(({ points }) => rangeOf(points.map((point) => point[2])))).toEqual([
    [0.4, 0.4],
    [1, 1],
  ]);
});

it.each([
  ['ramp', 'two ends'],
  ['grab', 'as you drag'],
  ['clone', 'Ctrl+click'],
  ['eraseSculpting', 'no sculpting'],
] as const)('a bare click with %s says why nothing happened', (tool, reason) => {
  const before = ground.shown!.height.slice();
  useEditor.setState({ tool });
  drag(brushTool, on(0, 0));
  expect([lastNotice(), steps().length, brushTool.isIdle]).toEqual([
    expect.stringContaining(reason),
    1,
    true,
  ]);
  expectSameBits(ground.shown!.height, before);
});

it('a stroke that leaves the window for the sky, and comes back, is a valid one', async () => {
  drag(brushTool, on(0, 0), pointerAt(9000, -9000), pointerAt(-500, 5000), on(500, 0));
  expect(strokes()).toHaveLength(1);
  expect((await answer()).every(Number.isFinite)).toBe(true);
});

it('Ctrl+click picks the height to set, and makes no step', () => {
  useEditor.setState({ tool: 'setHeight' });
  drag(brushTool, on(0, -1500, { ctrl: true }));
  drag(brushTool, on(600, 0));
  expect(strokes()).toMatchObject([{ height: expect.closeTo(groundAt(ground.shown!, 0, -1500), 1) }]);
});

it('Ctrl has grab lift the ground instead of carrying it', () => {
  useEditor.setState({ tool: 'grab' });
  const press = on(0, -1000, { ctrl: true });
  drag(brushTool, press, pointerAt(press.x + 30, press.y - 40));
  expect([strokes()[0].points.length, strokes()[0].lift! > 100]).toEqual([1, true]);
});

it('a clone’s source keeps its distance between strokes, and is not carried into another document', () => {
  openOnLevelGround(worldOf([]));
  useEditor.setState({ tool: 'clone' });
  drag(brushTool, on(1000, 1000, { ctrl: true }));
  drag(brushTool, on(0, 0));
  drag(brushTool, on(-300, 200));
  expect(strokes().map(({ source }) => source)).toEqual([
    [1000, 1000],
    [700, 1200],
  ]);
  openOnLevelGround(worldOf([]));
  useEditor.setState({ tool: 'clone' });
  drag(brushTool, on(0, 0));
  expect(lastNotice()).toContain('Ctrl+click');
});

it('mirrored paint is separate strokes in one step', () => {
  openOnLevelGround(worldOf([]));
  useEditor.setState({ tool: 'plant', brushFalloff: FALLOFFS.cone });
  BRUSH_COMMANDS.mirrorEastWest.run();
  BRUSH_COMMANDS.mirrorNorthSouth.run();
  drag(brushTool, on(700, 400));
  expect(strokes().map(({ points: [[x, y]] }) => [x, y])).toEqual([
    [700, 400],
    [-700, 400],
    [700, -400],
    [-700, -400],
  ]);
  expect(parseWorld(currentWorld())).toEqual(currentWorld());
  goToStep(0);
  expect([steps(), currentWorld()!.layers]).toEqual([['New world', 'Paint forest'], []]);
});

it('no edit leaves a falloff invalid', () => {
  let falloff = withPointMoved(FALLOFFS.soft, 0, [0.5, 7]);
  for (const distance of [-1, 0, 0.5, 0.5, 0.5, 0.51, 0.2, 0.99, 1, 0.3, 0.7, 0.8, 0.1]) {
    falloff = withPointAdded(falloff, [distance, 0.5])?.falloff ?? falloff;
    expect(falloffSchema.safeParse(falloff).success).toBe(true);
  }
  expect(falloff).toHaveLength(8);
  for (const index of [0, 7, 3, 1]) {
    falloff = withPointRemoved(withPointMoved(falloff, index, [2, -1]), index === 3 ? 0 : index);
    expect(falloffSchema.safeParse(falloff).success).toBe(true);
  }
});
