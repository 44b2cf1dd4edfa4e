import { afterEach, describe, expect, it, vi } from 'vitest';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { ground } from '../../renderer/store/displayedGround';
import { NO_RESULTS, useResults } from '../../renderer/store/results';
import { rig } from '../../renderer/tools/cameraRig';
import { NavigationTool } from '../../renderer/tools/navigationTool';
import { pixelOf, roundLengthWithin } from '../../renderer/tools/projection';
import { walkTool } from '../../renderer/tools/walk/walkTool';
import { outlandAt } from '../../shared/landscape/outland';
import { riverMesh } from '../../shared/landscape/waterMesh';
import { rangeOf } from '../../shared/math/scalar';
import { add, normalise, type Vec3 } from '../../shared/math/vector';
import type { World } from '../../shared/world/world';
import { worldOf } from '../support/engine';
import { openOnLevelGround } from '../support/pointers';
import { fieldOf } from '../support/terrain';

/** One tree, 20 m high and 0.5 m in radius, 10 m north of the origin. */
vi.mock('../../renderer/store/connection', () => ({
  engine: {
    request: async (name: string) =>
      name === 'plants' ? [Float32Array.of(0.1, 10, 20, 0, 0, 0)] : { shapes: [{ trunkRadius: 0.025 }] },
  },
}));

/** A wall across the way, 5 m north of the origin. */
vi.mock('../../renderer/store/referenceFiles', () => ({
  loadBlockout: async () => ({ triangles: Float32Array.of(-50, 5, 0, 50, 5, 0, 0, 5, 30) }),
}));

const navigation = new NavigationTool();

function open(heightAt: (x: number, y: number) => number, more: Partial<World> = {}) {
  openOnLevelGround({ ...worldOf([]), ...more });
  const height = fieldOf(ground.shown!.grid, heightAt);
  Object.assign(ground.shown!, { height, heightRange: rangeOf(height) });
}

function lookFrom(position: Vec3, towards: Vec3 = [0, 1, 0]) {
  rig.show({ name: '', position: [...position], target: [...add(position, towards)], focalLength: 35 });
}

function flood(level: number) {
  const positions = Float32Array.of(-2000, -2000, level, 2000, -2000, level, 0, 2000, level);
  const standing = { positions, indices: Uint32Array.of(0, 1, 2) };
  useResults.setState({
    water: { standing, rivers: riverMesh([4000, 4000], []), seaWall: null, seaLevel: null, riverMetres: 0 },
  });
}

function hold(code: string, seconds: number, frames = 50) {
  walkTool.key(code, true);
  for (let frame = 0; frame < frames; frame++) navigation.advance(seconds / frames);
  walkTool.key(code, false);
}

afterEach(() => {
  walkTool.stop();
  useResults.setState(NO_RESULTS);
});

describe('the camera', () => {
  const plateau = (_: number, y: number) => (y < 1000 ? 500 : 0);

  it('zooms up to the cut side, and neither into it nor over it', () => {
    open(plateau);
    lookFrom([0, -3000, 200]);
    for (let notch = 0; notch < 60; notch++) navigation.zoom(rig.rayThrough(0, 0), -300);
    expect(rig.position[1]).toBeLessThan(-2000.5);
    expect(rig.position[1]).toBeGreaterThan(-2002);
    expect(rig.position[2]).toBeCloseTo(200);
  });

  it('slides along the cut side', () => {
    open(plateau);
    lookFrom([0, -2100, 200]);
    rig.move([300, 9000, 0]);
    expect([rig.position[0], rig.position[2]]).toEqual([expect.closeTo(300), 200]);
    expect(rig.position[1]).toBeLessThan(-2000.5);
  });

  it('goes over a ridge in one long move, not through it', () => {
    open((_, y) => Math.max(0, 100 - 3 * Math.abs(y)));
    lookFrom([0, -1500, 20]);
    rig.move([0, 3000, 0]);
    expect(rig.position).toEqual([0, expect.closeTo(1500), expect.closeTo(102, -0.3)]);
  });

  it('takes its clearance from a cliff beside it', () => {
    open((x) => (x > 0 ? 3000 : 0));
    lookFrom([5, 0, 1500]);
    // The cliff leans, and is 10.6 m away at this height.
    expect(rig.clearance).toBeGreaterThan(10);
    expect(rig.clearance).toBeLessThan(22);
  });

  it('stays above a lake, and above the land around a world with a horizon', () => {
    open((x, y) => 0.1 * x + 0.05 * y, { edge: 'horizon' });
    lookFrom([2600, 300, -900]);
    expect(rig.position[2]).toBeCloseTo(outlandAt(ground.shown!, [4000, 4000], 2600, 300) + 1.7);
    flood(80);
    lookFrom([0, 0, 10]);
    expect(rig.position[2]).toBeCloseTo(81.7);
  });

  it('stays above the sea, which has no mesh', () => {
    open(() => -50);
    flood(-100);
    useResults.setState(({ water }) => ({ water: { ...water!, seaLevel: 12 } }));
    lookFrom([0, 0, 0]);
    expect(rig.position[2]).toBeCloseTo(13.7);
  });

  it('keeps its pivot in place when the ground stops an orbit', () => {
    open(() => 0);
    lookFrom([0, -500, 200], [0, 1, -0.3]);
    const before = pixelOf([40, 0, 0])!;
    rig.orbit([40, 0, 0], 0.4, 1);
    expect(rig.position[2]).toBeCloseTo(1.7, 2);
    expect(pixelOf([40, 0, 0])).toEqual({ x: expect.closeTo(before.x), y: expect.closeTo(before.y) });
  });

  it('tells of the artist’s moves only', () => {
    open(() => 0);
    const listener = vi.fn();
    const unsubscribe = rig.onSteered(listener);
    lookFrom([0, 0, 90]);
    rig.followGround();
    expect(listener).not.toHaveBeenCalled();
    rig.move([1, 0, 0]);
    expect(listener).toHaveBeenCalledOnce();
    unsubscribe();
  });
});

describe('a walk', () => {
  it('starts where a ray meets the ground, follows it at eye height, and then asks for no frames', async () => {
    open((_, y) => 0.25 * y);
    lookFrom([0, -500, 900]);
    await walkTool.start([{ origin: [30, 40, 900], direction: [0, 0, -1] }]);
    hold('KeyW', 10);
    expect(rig.position).toEqual([30, 60, 16.7].map((value) => expect.closeTo(value)));
    expect(navigation.advance(0.1)).toBe(false);
  });

  it('starts along a road, the way that is nearer to where it looked', async () => {
    open(() => 0);
    const points = Float32Array.from([-4, 0, 4].flatMap((x) => [x, x, 0.1, 0]));
    const bounds = { west: -9, east: 9, south: -9, north: 9 };
    useResults.setState({
      roads: [{ layerId: 'a', surface: 'dirt', width: 4, clearing: 1, points, bounds }],
    });
    lookFrom([0, 0, 900], [-0.1, -1, 0]);
    await walkTool.start([]);
    expect(rig.forward).toEqual([-Math.SQRT1_2, -Math.SQRT1_2, 0].map((value) => expect.closeTo(value)));
  });

  it('floats in deep water, stays in the world, and ends when a view is chosen', async () => {
    open(() => 0);
    flood(30);
    lookFrom([0, -1990, 900]);
    await walkTool.start([]);
    hold('KeyS', 10);
    expect(rig.position).toEqual([0, -1999.7, 30.5].map((value) => expect.closeTo(value)));
    rig.frameAll();
    expect(walkTool.isWalking).toBe(false);
  });

  it.each([
    [true, 4.7],
    [false, 25],
  ])('meets a blockout only if that is visible (%s)', async (visible, north) => {
    const blockout = { asset: 'wall', fileName: 'wall.glb', cameras: [], opacity: 1, visible };
    open(() => 0, { references: { blockout } });
    lookFrom([0, -100, 12]);
    // Aimed at the wall, the walk starts on its near side. Without it, the ray goes on to the ground at its foot.
    await walkTool.start([{ origin: [0, -5, 10], direction: visible ? [0, 1, 0] : normalise([0, 1, -1]) }]);
    hold('KeyW', 10);
    expect(rig.position[1]).toBeCloseTo(north);
  });

  it('waits for the trunks, and goes round them', async () => {
    open(() => 0);
    useResults.setState({ forest: { key: 'one tree', plants: 1, species: [builtInSpecies()[0]] } });
    lookFrom([0, 0, 900]);
    await walkTool.start([]);
    hold('KeyW', 10);
    expect(rig.position[1]).toBe(0);
    await new Promise((resolve) => setTimeout(resolve));
    hold('KeyW', 10, 1);
    expect(rig.position[0]).toBeCloseTo(0.1 - 0.5 - 0.3, 1);
    expect(rig.position[1]).toBeGreaterThan(17);
  });
});

it('gives a scale bar round lengths', () => {
  expect([0.3, 1, 4.9, 73, 1999].map(roundLengthWithin)).toEqual([0.2, 1, 2, 50, 1000]);
});
