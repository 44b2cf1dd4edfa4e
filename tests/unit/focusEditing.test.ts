import { beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { FOCUS_COMMANDS } from '../../renderer/commands/focus';
import { ground } from '../../renderer/store/displayedGround';
import { currentWorld, openDocument, useDocument } from '../../renderer/store/document';
import { focusedGround } from '../../renderer/store/focusedGround';
import { rig } from '../../renderer/tools/cameraRig';
import { FocusTool } from '../../renderer/tools/focusTool';
import { pickGround } from '../../renderer/tools/pick';
import type { Pointer } from '../../renderer/tools/pointer';
import { pixelOf, viewportPixels } from '../../renderer/tools/projection';
import type { Stroke } from '../../shared/brushes/stroke';
import { gridCovering } from '../../shared/landscape/grid';
import { groundAt } from '../../shared/landscape/sampling';
import type { FocusView } from '../../shared/protocol/focus';
import { inlineEngine, worldOf } from '../support/engine';
import { refined } from '../support/focus';

vi.mock('../../renderer/store/connection', () => ({ engine: {} }));

const size = [2048, 2048] as const;
const showLevelGround = (revision = 0, cell = 16) =>
  ground.receive({ revision, final: true, size, grid: gridCovering(size, cell), patches: [] });

beforeEach(() => {
  openDocument({ world: worldOf([], { size }), name: 'Test', path: null, notes: [] });
  ground.clear();
  showLevelGround();
  rig.showMap();
});

describe('the focus tool', () => {
  const over = (x: number, y: number, more: Partial<Pointer> = {}): Pointer => ({
    ...pixelOf([x, y, 0])!,
    ray: { origin: [x, y, 900], direction: [0, 0, -1] },
    pressure: 1,
    button: 'left',
    ctrl: false,
    shift: false,
    alt: false,
    ...more,
  });
  const drag = (from: Pointer, to = from, end: 'up' | 'cancel' = 'up') => {
    const tool = new FocusTool();
    tool.down(from);
    tool.move(to);
    tool[end]();
  };
  const focus = () => currentWorld()!.focus;
  const labels = () => useDocument.getState().history!.steps.map(({ label }) => label);

  it('drags out, moves and resizes the region, in one step each', () => {
    drag(over(300, 100), over(-100, -200));
    expect(focus()).toMatchObject({ x: 100, y: -50, width: 400, length: 300 });
    drag(over(50, -50), over(-50, 0));
    expect(focus()).toMatchObject({ x: 0, y: 0, width: 400, length: 300 });
    drag(over(200, 0), over(300, 80));
    expect(focus()).toMatchObject({ x: 50, y: 0, width: 500, length: 300 });
    drag(over(0, 0, { shift: true }), over(100, 100));
    expect(focus()).toMatchObject({ x: 50, y: 50, width: 100, length: 100 });
    expect(labels().slice(1)).toEqual(['Set', 'Move', 'Resize', 'Set'].map((verb) => `${verb} focus region`));
  });

  it('places a region with a click, stops at the world’s edge, and can be cancelled', () => {
    drag(over(10, 20));
    expect(focus()).toMatchObject({ x: 10, y: 20, width: 380 });
    drag(over(10, 20));
    drag(over(10, 20), over(500, 500), 'cancel');
    expect(labels()).toHaveLength(2);
    drag(over(824, 600), over(1500, 700));
    expect(focus()).toMatchObject({ x: 924, width: 200 });
  });

  it('frames the region', () => {
    drag(over(600, 600), over(700, 700));
    FOCUS_COMMANDS.frameFocus.run();
    const [west, east] = [600, 700].map((x) => pixelOf([x, 600, 0])!.x / viewportPixels.width);
    expect(west).toBeGreaterThan(0);
    expect(east).toBeLessThan(1);
    expect(east - west).toBeGreaterThan(0.6);
  });
});

describe('the region on show', () => {
  const dab = (radius: number, x: number, y: number): Stroke => ({
    brush: 'raise',
    radius,
    strength: 1,
    points: [[x, y, 1]],
  });
  const heightAt = (x: number, y: number) => (focusedGround.catchUp(), groundAt(ground.shown!, x, y));
  let view: FocusView;

  beforeAll(async () => {
    const mounds = { kind: 'sculpt', params: { strokes: [dab(5, 8, 8), dab(5, -88, 8)] } };
    ({ view } = await refined(
      inlineEngine(),
      worldOf([mounds], { size, focus: { width: 300, length: 100, cell: 1 } }),
    ));
  });
  beforeEach(() => {
    // The ground of these tests is unpainted.
    view.below.colour.fill(0);
    focusedGround.receive(0, view);
  });

  it('is what the pointer meets, even at a glancing angle', () => {
    const [x, , z] = pickGround(ground.shown!, size, { origin: [-40, 8, 0.4], direction: [1, 0, 0] })!;
    expect(Math.abs(x - 8)).toBeLessThan(2);
    expect(z).toBeCloseTo(0.4, 4);
  });

  it('gives way to the plain ground under a brush, and stays elsewhere', () => {
    ground.draw('height', dab(60, 0, 0));
    const { grid, height } = ground.shown!;
    expect(heightAt(8, 8)).toBeCloseTo(groundAt({ grid, height }, 8, 8), 5);
    expect(heightAt(8, 8)).toBeGreaterThan(4);
    expect(heightAt(-88, 8)).toBeCloseTo(0.5, 5);
    ground.abandon();
    expect(heightAt(8, 8)).toBeCloseTo(0.5, 5);
  });

  it('shows a stroke smaller than a cell at once, until it has been refined or abandoned', () => {
    ground.draw('height', dab(2, 40, 8));
    expect(heightAt(40, 8)).toBeCloseTo(0.2, 5);
    ground.abandon();
    expect(heightAt(40, 8)).toBe(0);
    ground.draw('height', dab(2, 40, 8));
    focusedGround.catchUp();
    ground.finish(1);
    showLevelGround(1);
    expect(heightAt(40, 8)).toBeCloseTo(0.2, 5);
    focusedGround.receive(1);
    expect(heightAt(40, 8)).toBe(0);
  });

  it('is not laid over another rung', () => {
    showLevelGround(1, 32);
    expect(heightAt(8, 8)).toBe(0);
  });
});
