import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { Runner } from '../../main/evaluate/runner';
import { analysisHandlers } from '../../main/session/analysisHandlers';
import { ANALYSIS_TASKS } from '../../main/session/analysisTasks';
import { MASK_COMMANDS, removeSource, RULE_COMMANDS } from '../../renderer/commands/masks';
import { followAnalysis, useAnalysis } from '../../renderer/store/analysis';
import { contourIntervalOf, FIRST_ANALYSIS_CHOICES } from '../../renderer/store/analysisChoices';
import { currentWorld, edit, openDocument } from '../../renderer/store/document';
import { selectedLayer, useEditor } from '../../renderer/store/editor';
import { useResults } from '../../renderer/store/results';
import { shownWorld } from '../../renderer/store/shownWorld';
import { addStroke } from '../../renderer/tools/strokeTarget';
import { columnOf, gridCovering, rowOf } from '../../shared/landscape/grid';
import { ticksOf } from '../../shared/landscape/measures';
import type { ByteMap } from '../../shared/protocol/analysis';
import { RULE_TYPES } from '../../shared/world/maskSources';
import { parseWorld } from '../../shared/world/world';
import { inlineEngine, inlineRunner, worldOf } from '../support/engine';
import { fieldOf } from '../support/terrain';

const request = vi.hoisted(() => vi.fn(async (_name: string, _body: unknown) => ({})));
vi.mock('../../renderer/store/connection', () => ({ engine: { request } }));

const LAYERS = [{ kind: 'noise' }, { kind: 'erosion' }, { kind: 'water' }, { kind: 'surface' }];
const handlersOf = (engine: Engine) => analysisHandlers({ engine, emit: () => undefined });

function bytesAt({ grid, bytes }: ByteMap, x: number, y: number) {
  const channels = bytes.length / (grid.columns * grid.rows);
  const at = channels * (rowOf(grid, y) * grid.columns + columnOf(grid, x));
  return [...bytes.subarray(at, at + channels)];
}

beforeEach(() => {
  openDocument({ world: worldOf(LAYERS, { resolution: 65 }), name: 'Test', path: null, notes: [] });
  useEditor.setState({ ...FIRST_ANALYSIS_CHOICES, selectedId: 'surface', tool: 'navigate' });
});

describe('shading', () => {
  const grid = gridCovering([4000, 4000], 100);

  test('a height is placed between round ends', () => {
    const shaded = ANALYSIS_TASKS.shadeField({
      grid,
      subject: 'height',
      field: fieldOf(grid, (x) => 0.49 * x),
    });
    expect(shaded.scale).toEqual({ kind: 'linear', low: -1000, high: 1000 });
    expect(bytesAt(shaded, 1000, 0)).toEqual([Math.round(255 * 0.745)]);
    expect(ticksOf(shaded.scale)).toEqual([-1000, -500, 0, 500, 1000]);
  });

  test('flow is placed by its logarithm', () => {
    const field = fieldOf(grid, (x) => 10 ** (-x / 1000));
    const shaded = ANALYSIS_TASKS.shadeField({ grid, subject: 'flow', field });
    const [a, b, c] = [-2000, -1000, 0].map((x) => bytesAt(shaded, x, 0)[0]);
    expect(a).toBe(255);
    expect(Math.abs(a - b - (b - c))).toBeLessThan(2);
    expect(ticksOf(shaded.scale)).toEqual([0.01, 0.1, 1, 10, 100]);
  });

  test.each(['height', 'slope', 'flow', 'difference'] as const)(
    '%s that is zero everywhere has a scale',
    (subject) => {
      const { scale } = ANALYSIS_TASKS.shadeField({ grid, subject, field: fieldOf(grid, () => 0) });
      expect(scale.high).toBeGreaterThan(scale.low);
    },
  );

  test('contours are a round step apart', () => {
    const intervals = [0, 40, 2300].map((relief) =>
      contourIntervalOf({ contourInterval: null }, [0, relief]),
    );
    expect(intervals).toEqual([0.1, 1, 50]);
  });
});

describe('the engine', () => {
  test('answers from the cache, and says what is missing', async () => {
    const run = vi.fn(inlineRunner.run.bind(inlineRunner));
    const engine = new Engine({ run } as Runner);
    const mask = { base: 1, sources: [{ type: 'moisture' }] };
    const world = worldOf([...LAYERS.slice(0, -1), { kind: 'surface', mask }]);
    await evaluateWorld(engine, world);
    run.mockClear();
    const { shadeField } = handlersOf(engine);
    for (const subject of ['mask', 'flow', 'grass'] as const)
      await shadeField({ world, subject, layerId: 'surface' });
    await shadeField({ world, subject: 'difference', layerId: 'erosion' });
    expect(run.mock.calls.map(([task]) => task)).not.toContain('runLayer');
    await expect(shadeField({ world, subject: 'snowDepth', layerId: null })).rejects.toThrow(
      'No layer gives snow depth',
    );
    await expect(shadeField({ world, subject: 'mask', layerId: null })).rejects.toThrow('Select a layer');
  });

  test('gives the difference that one layer makes', async () => {
    const world = worldOf([
      { kind: 'noise' },
      { kind: 'noise', id: 'drop', params: { base: -5, height: 0 } },
    ]);
    const { range } = await handlersOf(inlineEngine()).shadeField({
      world,
      subject: 'difference',
      layerId: 'drop',
    });
    for (const end of range) expect(end).toBeCloseTo(-5, 3);
  });
});

describe('editing a mask', () => {
  const paint = (brush: 'paint' | 'erase', x: number) =>
    edit('Paint', (world) =>
      addStroke(world, selectedLayer()!, 'mask', { brush, radius: 300, strength: 1, points: [[x, 0, 1]] }),
    );
  const tint = () => handlersOf(inlineEngine()).shadeMask({ world: currentWorld()!, layerId: 'surface' });
  const addNowhereRule = () => {
    RULE_COMMANDS.height.run();
    edit('Raise', (world) => {
      const copy = structuredClone(world);
      Object.assign(copy.layers.at(-1)!.mask!.sources[0], { from: 20_000 });
      return copy;
    });
  };

  test.each([1, 4000, 1e6])('every rule starts valid on a world of %d m', (side) => {
    edit('Resize', (world) => ({ ...world, size: [side, side] }));
    for (const type of RULE_TYPES) RULE_COMMANDS[type].run();
    const { layers } = parseWorld({ ...currentWorld(), size: [4000, 4000] });
    expect(layers.at(-1)!.mask!.sources.map(({ type }) => type)).toEqual(RULE_TYPES);
  });

  test('painting that is begun on a rule overrules it, also when the mask is inverted', async () => {
    addNowhereRule();
    paint('paint', 1000);
    expect(bytesAt(await tint(), 1000, 0)).toEqual([255, 255, 0, 255]);
    expect(bytesAt(await tint(), 0, 0)).toEqual([0, 128, 0, 255]);
    MASK_COMMANDS.invertMask.run();
    paint('erase', -1000);
    const inverted = await tint();
    expect([-1000, 0, 1000].map((x) => bytesAt(inverted, x, 0)[0])).toEqual([0, 255, 0]);
  });

  test('a rule that is added to painting limits it, so the tint promises nothing of a stroke', async () => {
    paint('paint', 1000);
    addNowhereRule();
    expect(bytesAt(await tint(), 1000, 0)).toEqual([0, 255, 0, 0]);
  });

  test('the mask goes with its last part', () => {
    RULE_COMMANDS.slope.run();
    removeSource(selectedLayer()!, 0);
    expect(selectedLayer()!.mask).toBeNull();
  });
});

describe('the page', () => {
  const hiddenWith = (selectedId: string | null) =>
    shownWorld(currentWorld()!, { ...useEditor.getState(), showsBefore: true, selectedId }).layers.flatMap(
      ({ id, visible }) => (visible ? [] : [id]),
    );

  test('shows the world before the selected layer, or before the erosion', () => {
    expect([hiddenWith('water'), hiddenWith(null)]).toEqual([['water'], ['erosion']]);
  });

  test('asks for a mask at once, but for a field only when the evaluation has finished', async () => {
    const subjectsAsked = async () => {
      await new Promise(setImmediate);
      return request.mock.calls.splice(0).map(([, body]) => (body as { subject: string }).subject);
    };
    useResults.setState({ status: 'done' });
    useEditor.setState({ showsSubject: true, subject: 'mask' });
    const stop = followAnalysis();
    expect(await subjectsAsked()).toEqual(['mask']);
    RULE_COMMANDS.slope.run();
    useResults.setState({ status: 'computing' });
    expect(await subjectsAsked()).toEqual(['mask']);
    useEditor.setState({ subject: 'grass' });
    expect(await subjectsAsked()).toEqual([]);
    expect(useAnalysis.getState().field).toMatchObject({ answer: null, waiting: true });
    useResults.setState({ status: 'done' });
    expect(await subjectsAsked()).toEqual(['grass']);
    expect(useAnalysis.getState().field.waiting).toBe(false);
    stop();
  });
});
