import { describe, expect, it } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { liftOf, type Ridge } from '../../main/solvers/skyline/ridges';
import { gridCovering, xOf, yOf } from '../../shared/landscape/grid';
import { groundAt } from '../../shared/landscape/sampling';
import { rangeOf } from '../../shared/math/scalar';
import type { Land } from '../../shared/skyline/crest';
import { drawSkyline } from '../../shared/skyline/drawing';
import { sightingsOf } from '../../shared/skyline/outline';
import { atDistance, distanceOf } from '../../shared/skyline/skyline';
import type { Camera } from '../../shared/world/camera';
import { overviewCamera } from '../../shared/world/framing';
import type { Skyline } from '../../shared/world/kinds/skyline';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { drawingOf, missesOf, silhouetteOf, through, type Line } from '../support/skyline';

const engine = inlineEngine();
const cameraAt = (position: Camera['position'], target: Camera['target'], focalLength = 35): Camera => ({
  name: 'Camera',
  position,
  target,
  focalLength,
});
const LOW = cameraAt([0, -1900, 80], [0, 0, 240]);
const OUTSIDE = cameraAt([-300, -3000, 500], [0, 0, 450]);
const HILLS = [{ kind: 'noise', params: { height: 700, base: 0, featureSize: 1300, smallestFeature: 60 } }];

const PEAKS = through(
  [100, 470],
  [300, 330],
  [345, 360],
  [420, 345],
  [560, 215],
  [680, 310],
  [740, 285],
  [1100, 470],
);
const FOOTHILLS = through([250, 470], [420, 430], [600, 455], [800, 415], [950, 470]);

async function landOf(layers: Record<string, unknown>[], resolution = 257) {
  const { landscape, outcomes } = await evaluateWorld(engine, worldOf(layers, { resolution }));
  expect(outcomes.flatMap(({ error }) => error ?? [])).toEqual([]);
  const { grid, size, parts } = landscape;
  return { grid, size, ...parts, heightRange: rangeOf(parts.height) };
}
const layerOf = (skylines: Skyline[], more = {}) => ({ kind: 'skyline', params: { skylines }, ...more });

async function drawOn(below: Record<string, unknown>[], camera: Camera, ...lines: Line[]) {
  const before = await landOf(below);
  let [land, skylines] = [before, [] as Skyline[]];
  for (const line of lines) {
    ({ skylines } = drawSkyline(land, skylines, drawingOf(camera, line)));
    land = await landOf([...below, layerOf(skylines)]);
  }
  return { before, land, skylines };
}

const worstMiss = (land: Land, camera: Camera, line: Line, within?: number) =>
  Math.max(...missesOf(line, silhouetteOf(land, camera, within)));

describe('the outline from the camera', () => {
  it.each([
    ['the ground', LOW],
    ['beyond a corner, through a long lens', cameraAt([5000, 5000, 300], [0, 0, 350], 90)],
    ['the north, across the turn of the compass', cameraAt([0, 2600, 80], [0, 0, 300])],
  ])('is the one drawn on level ground, seen from %s', async (_, camera) => {
    const { land } = await drawOn([], camera, PEAKS);
    expect(worstMiss(land, camera, PEAKS)).toBeLessThan(3);
    expect(land.heightRange[0]).toBeGreaterThan(-1);
  });

  it('holds at another resolution, distance and breadth', async () => {
    const { skylines } = await drawOn([], LOW, PEAKS);
    const changed = { ...atDistance(skylines[0], 3000), breadth: 1.8 };
    const land = await landOf([layerOf([changed])], 513);
    expect(distanceOf(changed)).toBeCloseTo(3000, 1);
    expect(worstMiss(land, LOW, PEAKS)).toBeLessThan(3);
  });

  it('lowers hills in front and behind, and raises others, keeping their detail', async () => {
    const line = through([200, 440], [420, 425], [600, 270], [760, 420], [1000, 435]);
    const { before, land } = await drawOn(HILLS, OUTSIDE, line);
    const old = silhouetteOf(before, OUTSIDE);
    const rises = line.map(([x, y]) => old[x][1] - y);
    expect(Math.min(...rises)).toBeLessThan(-30);
    expect(Math.max(...rises)).toBeGreaterThan(30);
    expect(worstMiss(land, OUTSIDE, line)).toBeLessThan(3);

    // Cutting the hills off along the lines of sight would leave none of their bumps.
    const bump = ({ height }: Land, i: number) => 2 * height[i] - height[i - 257] - height[i + 257];
    const lowered = [...before.height.keys()]
      .slice(257, -257)
      .filter((i) => land.height[i] < before.height[i] - 40);
    const product = (a: Land, b: Land) => lowered.reduce((sum, i) => sum + bump(a, i) * bump(b, i), 0);
    expect(lowered.length).toBeGreaterThan(2000);
    expect(product(before, land) / Math.sqrt(product(before, before) * product(land, land))).toBeGreaterThan(
      0.7,
    );
  });

  it.each([
    ['exactly', OUTSIDE, 0],
    ['by a hand that trembles', OUTSIDE, 1.5],
    ['from above, along the far edge of the world', cameraAt([-300, -3000, 1400], [0, 0, 450]), 0],
  ])('is left exactly as it was when it is traced %s', async (_, camera, tremor) => {
    const traced = silhouetteOf(await landOf(HILLS), camera)
      .slice(250, 950)
      .map(([x, y]): Line[number] => [x, y + tremor * Math.sin(x / 5)]);
    const { before, land } = await drawOn(HILLS, camera, traced);
    expectSameBits(Array.from(land.height), Array.from(before.height));
  });

  it('is met beside a stretch that traces the ground', async () => {
    const line = silhouetteOf(await landOf(HILLS), OUTSIDE)
      .slice(250, 950)
      .map(([x, y]): Line[number] => [
        x,
        y - Math.max(0, 60 - Math.abs(x - 450) / 2) + Math.max(0, (x - 800) / 4),
      ]);
    expect(worstMiss((await drawOn(HILLS, OUTSIDE, line)).land, OUTSIDE, line)).toBeLessThan(3);
  });
});

describe('a range on level ground', () => {
  it('wanders in depth, and has spurs', async () => {
    const { land, skylines } = await drawOn([], LOW, through([200, 360], [1000, 360]));
    const [near, far] = rangeOf(
      sightingsOf(LOW.position, skylines[0].points).map(({ distance }) => distance),
    );
    expect(far / near).toBeGreaterThan(1.08);
    // Beside the crest, a wall would be as level as the line that was drawn.
    const top = land.heightRange[1];
    const beside = skylines[0].points.map(([x, y]) => groundAt(land, x, y - top));
    const [low, high] = rangeOf(beside.slice(50, -50));
    expect(high - low).toBeGreaterThan(0.2 * top);
  });

  it('stands on the plain when it is drawn from above, and digs nothing', async () => {
    const camera = overviewCamera([4000, 4000], [0, 0], 1.5);
    const line = through([450, 400], [600, 320], [750, 400]);
    const { land, skylines } = await drawOn([], camera, line);
    const mountain = { ...land, height: land.height.map((z) => (z > 5 ? z : NaN)) };
    expect(skylines[0].clearsSky).toBe(false);
    expect(land.heightRange[1]).toBeGreaterThan(200);
    expect(land.heightRange[0]).toBeGreaterThan(-5);
    expect(worstMiss(mountain, camera, line.slice(20, -20))).toBeLessThan(3);
  });

  it('obeys strength, and pins the ground that it leaves', async () => {
    const { land, skylines } = await drawOn([], LOW, PEAKS);
    const half = await landOf([layerOf(skylines, { strength: 0.5 })]);
    expect(half.heightRange[1]).toBeCloseTo(land.heightRange[1] / 2, 2);
    const points = land.pins!.flatMap((line) => Array.from(line.points));
    const heights = points.filter((_, i) => i % 3 === 2);
    expect(Math.max(...heights) / land.heightRange[1]).toBeGreaterThan(0.97);
    heights.forEach((z, i) => expect(z).toBeCloseTo(groundAt(land, points[3 * i], points[3 * i + 1]), 1));
    expect((await landOf([layerOf([{ ...skylines[0], pinned: false }])])).pins).toEqual([]);
  });
});

describe('several strokes', () => {
  it.each([
    ['near one first', [FOOTHILLS, PEAKS], 0],
    ['far one first', [PEAKS, FOOTHILLS], 1],
  ])('give ranges one behind another, each with its outline: %s', async (_, lines, nearer) => {
    const { land, skylines } = await drawOn([], LOW, ...lines);
    const [near, far] = [skylines[nearer], skylines[1 - nearer]];
    expect(distanceOf(far) / distanceOf(near)).toBeGreaterThan(1.25);
    expect(worstMiss(land, LOW, PEAKS)).toBeLessThan(3);
    const seen = sightingsOf(LOW.position, near.points);
    for (const at of [0.15, 0.35, 0.5, 0.65, 0.85]) {
      const within = 1.04 * seen[Math.round(at * seen.length)].distance;
      expect(worstMiss(land, LOW, [FOOTHILLS[Math.round(at * FOOTHILLS.length)]], within)).toBeLessThan(3);
    }
  });

  it('put the one that stops against the other behind it, although it is mostly the lower', async () => {
    const ending = through([300, 400], [600, 390], [720, 250], [800, 280], [830, 331]);
    const { skylines } = await drawOn([], LOW, PEAKS, ending);
    expect(distanceOf(skylines[1])).toBeGreaterThan(distanceOf(skylines[0]));
  });

  it('mend a line that is drawn again, and with Shift one that is redrawn afar', async () => {
    const { land, skylines } = await drawOn([], LOW, PEAKS);
    const again = PEAKS.slice(100, 500).map(([x, y]): Line[number] => [x, y - 3]);
    expect(drawSkyline(land, skylines, drawingOf(LOW, again)).skylines).toHaveLength(1);
    const blunt = through([460, 308], [640, 278]);
    const mended = drawSkyline(land, skylines, drawingOf(LOW, blunt, true)).skylines;
    const expected = [...PEAKS.slice(0, 360), ...blunt, ...PEAKS.slice(541)];
    expect(worstMiss(await landOf([layerOf(mended)]), LOW, expected)).toBeLessThan(3);
  });
});

describe('a poor stroke', () => {
  const FAR_OFF = cameraAt([0, -9000, 300], [0, 0, 300]);
  it.each([
    [/doubles back/, LOW, through([200, 400], [700, 250], [500, 200], [900, 400])],
    [/across the view/, LOW, through([600, 400], [602, 200])],
    [/straight above/, cameraAt([0, -1, 5000], [0, 0, 0]), PEAKS],
    [/beyond the world/, cameraAt([0, -3000, 300], [0, -6000, 300]), PEAKS],
    [/below the ground/, FAR_OFF, through([400, 700], [800, 700])],
  ])('is refused: %s', async (why, camera, line) => {
    const land = await landOf([]);
    expect(() => drawSkyline(land, [], drawingOf(camera, line))).toThrow(why);
  });

  it.each([
    ['slips back a little', LOW, through([300, 420], [600, 250], [592, 262], [900, 420]), null],
    ['runs from right to left', LOW, PEAKS.toReversed(), null],
    ['leaves the window', LOW, through([-300, 420], [600, -100], [1500, 420]), null],
    [
      'is wider than the world',
      FAR_OFF,
      through([0, 380], [600, 330], [1200, 380]),
      expect.stringMatching(/left out/),
    ],
    ['is drawn from under the ground', cameraAt([0, 0, -50], [0, 2000, 300]), PEAKS, null],
  ])('is used when it %s', async (_, camera, line, note) => {
    const drawn = drawSkyline(await landOf([]), [], drawingOf(camera, line));
    expect(drawn.note).toEqual(note);
    expect((await landOf([layerOf(drawn.skylines)], 65)).heightRange[1]).toBeGreaterThan(200);
  });

  it('in a document gives finite ground, though it has no width or lies on its camera', async () => {
    const { skylines } = await drawOn([], LOW, PEAKS);
    const point: Camera['position'] = [0, 0, 300];
    for (const points of [
      [point, point],
      [LOW.position, LOW.position],
      [LOW.position, point],
    ])
      await landOf([layerOf([{ ...skylines[0], points }])], 65);
  });
});

it('lifts the ground by the highest of its ridges, whatever the quadtree leaves out', () => {
  const grid = gridCovering([1000, 700], 10);
  const knots = Array.from({ length: 40 }, (_, i) => ({
    x: 450 * Math.sin(i * 2.4),
    y: 300 * Math.cos(i * 1.7),
    lift: 20 + ((i * 37) % 90),
    reach: 60 + ((i * 53) % 240),
  }));
  const misses = liftOf(
    grid,
    knots.map((knot): Ridge => [knot, knot]),
  ).map((value, i) => {
    const [x, y] = [xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns))];
    const cones = knots.map(
      (knot) => knot.lift * Math.max(0, 1 - Math.hypot(x - knot.x, y - knot.y) / knot.reach) ** 2,
    );
    return Math.abs(value - Math.max(...cones));
  });
  expect(rangeOf(misses)[1]).toBeLessThan(1e-4);
});

describe('under the Erode stage', () => {
  const strokes = [
    {
      brush: 'paint',
      radius: 900,
      strength: 1,
      points: [
        [-900, 400, 1],
        [900, 400, 1],
      ],
    },
  ];

  it.each([
    ['erosion', {}],
    ['uplift', { strokes }],
  ])('a pinned outline outlasts %s, and a free one does not', async (kind, params) => {
    const { skylines } = await drawOn([], LOW, PEAKS);
    const missWhen = async (pinned: boolean) =>
      worstMiss(await landOf([layerOf([{ ...skylines[0], pinned }]), { kind, params }]), LOW, PEAKS);
    expect(await missWhen(true)).toBeLessThan(3);
    expect(await missWhen(false)).toBeGreaterThan(6);
  });
});
