import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { maskField } from '../../main/layers/maskField';
import { fillPlants } from '../../main/plants/fillPlants';
import { paintedField } from '../../main/solvers/fields/paint';
import { distanceField } from '../../main/solvers/masks/distance';
import { curvatureField } from '../../main/solvers/masks/landform';
import { PLANT_STRIDE } from '../../shared/landscape/forest';
import { gridCovering, type Field } from '../../shared/landscape/grid';
import { DRY, FIELD_NAMES, type Parts } from '../../shared/landscape/landscape';
import { slopeAt, valueAt } from '../../shared/landscape/sampling';
import { joined } from '../../shared/math/joined';
import { RADIANS_PER_DEGREE, rangeOf, slopeOf, smoothstep } from '../../shared/math/scalar';
import { KIND_NAMES } from '../../shared/world/layer';
import { drawnRegion, layerMaskSchema } from '../../shared/world/mask';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { everyOther, fieldOf, landscapeOf, meanOf, rmsDifference } from '../support/terrain';
import { MOTION_PARTS } from '../../shared/motion/motion';
import { NEEDED_BELOW } from '../support/moving';

type Shape = (x: number, y: number) => number;

const size = [4000, 4000] as const;
const grid = gridCovering(size, 25);
const ONLY_PINE = { spruce: false, pine: true, birch: false, willow: false, juniper: false };
const level: Shape = () => 0;
const cone: Shape = (x, y) => 2000 - Math.hypot(x, y);

function maskOver(shape: Shape, mask: object, parts: Partial<Parts> = {}, on = grid) {
  const below = { grid: on, size, parts: { height: fieldOf(on, shape), ...parts } };
  const field = maskField({ mask: layerMaskSchema.parse({ base: 1, ...mask }), below, key: 5, images: {} });
  return { field, at: (x: number, y: number) => valueAt(on, field, x, y) };
}

const ruleOver = (shape: Shape, rule: object, parts: Partial<Parts> = {}, on = grid) =>
  maskOver(shape, { sources: [rule] }, parts, on);

function expectField(field: Field, shape: Shape, tolerance = 1e-4) {
  const expected = fieldOf(grid, shape);
  expect(rangeOf(field.map((value, i) => Math.abs(value - expected[i])))[1]).toBeLessThan(tolerance);
  expect(field.every(Number.isFinite)).toBe(true);
}

const circle = (radius: number, more: object = {}, east = 0) => ({
  closed: true,
  points: Array.from({ length: 24 }, (_, i) => ({
    x: east + radius * Math.cos((i * Math.PI) / 12),
    y: radius * Math.sin((i * Math.PI) / 12),
  })),
  ...more,
});
const dab = (brush: string, x: number, y = 0) => ({ brush, radius: 300, strength: 1, points: [[x, y, 1]] });

describe('rules', () => {
  test('height takes a band, which is half way at each end', () => {
    const { field } = ruleOver((x) => x, { type: 'height', from: -500, to: 1000, softness: 400 });
    expectField(field, (x) => smoothstep(-700, -300, x) * smoothstep(1200, 800, x));
  });

  test('slope is exact on a plane, up to its edges', () => {
    const plane: Shape = (x, y) => slopeOf(35) * (0.6 * x - 0.8 * y);
    expectField(ruleOver(plane, { type: 'slope', from: 35, softness: 10, span: 300 }).field, () => 0.5, 1e-3);
    expectField(ruleOver(plane, { type: 'slope', from: 0, to: 34, softness: 0 }).field, () => 0);
  });

  test('an end at the limit of its range does not fade', () => {
    expectField(ruleOver(level, { type: 'slope', from: 0, to: 20, softness: 10 }).field, () => 1);
  });

  test('aspect runs clockwise, through north, and takes no level ground', () => {
    const north = ruleOver(cone, { type: 'aspect', from: 315, to: 45, softness: 20 }).at;
    expect([north(0, 900), north(900, 0), north(0, -900), north(-900, 0)]).toEqual([1, 0, 0, 0]);
    expect(north(-900, 900)).toBeCloseTo(0.5, 2);
    const east = ruleOver(cone, { type: 'aspect', from: 45, to: 135 }).at;
    expect([east(900, 0), east(-900, 0)]).toEqual([1, 0]);
    expect(ruleOver(cone, { type: 'aspect', from: 0, to: 360 }).at(0, 900)).toBe(1);
    expectField(ruleOver(level, { type: 'aspect', from: 0, to: 360 }).field, () => 0);
  });

  test('curvature is the bend of a paraboloid over the span, and tells ridges from hollows', () => {
    const height = fieldOf(grid, (x, y) => -(x * x + y * y) / 8000);
    expectField(
      curvatureField({ grid, height }, 400),
      () => Math.atan(400 / 2000) / RADIANS_PER_DEGREE,
      0.02,
    );
    const { at } = ruleOver((x) => 200 * Math.cos((x * Math.PI) / 500), { type: 'curvature' });
    expect([at(0, 0), at(500, 0)]).toEqual([1, 0]);
  });

  test.each(['slope', 'aspect', 'curvature'])('%s is the same on a finer rung, ripples and all', (type) => {
    const hills: Shape = (x, y) => 300 * Math.sin(x / 300) * Math.cos(y / 400);
    const rippled: Shape = (x, y) => hills(x, y) + 4 * Math.sin((x * Math.PI) / 25);
    const fine = gridCovering(size, 12.5);
    const coarse = ruleOver(hills, { type, span: 200 }).field;
    const finer = ruleOver(rippled, { type, span: 200 }, {}, fine).field;
    expect(rangeOf(coarse)).toEqual([0, 1]);
    expect(meanOf(everyOther(fine, finer).map((value, i) => Math.abs(value - coarse[i])))).toBeLessThan(0.02);
  });

  test.each([25, 12.5])('flow is found from the ground, and is as wide as asked on %d m cells', (cell) => {
    const valley: Shape = (x, y) => 0.5 * Math.abs(x) + 0.05 * y;
    // The valley gathers 4 km of width, so 8 km² has been shed half way down it.
    const halfWay = 8e6 / (365.25 * 86_400);
    const rule = { type: 'flow', from: halfWay, softness: 1, width: 200 };
    const { at } = ruleOver(valley, rule, {}, gridCovering(size, cell));
    expect([at(0, 700), at(0, -700), at(300, -700)]).toEqual([0, 1, 0]);
    expect(at(100, -1000)).toBeCloseTo(0.5, 1);
  });

  test('flow and moisture are read from below where they are given', () => {
    const flow = fieldOf(grid, (x) => 10 ** (x / 1000));
    const rule = { type: 'flow', from: 0.1, to: 10, softness: 10, width: 0 };
    expectField(ruleOver(level, rule, { flow }).field, (x) => smoothstep(1500, 500, Math.abs(x)));
    const moisture = fieldOf(grid, (x) => 0.5 + x / 4000);
    const wet = ruleOver(level, { type: 'moisture', from: 0.75, softness: 0.1 }, { moisture });
    expectField(wet.field, (x) => smoothstep(800, 1200, x));
  });

  test('distances are exact', () => {
    const marks = [
      [0, 0],
      [1500, -725],
      [-2000, 2000],
      [1525, 300],
    ];
    const nearest: Shape = (x, y) => Math.min(...marks.map(([a, b]) => Math.hypot(x - a, y - b)));
    const marked = Uint8Array.from(fieldOf(grid, (x, y) => Number(nearest(x, y) === 0)));
    expectField(distanceField(grid, marked), nearest, 1e-3);
  });

  test('distance to water tells a lake from the sea, and finds a river that is under a cell wide', () => {
    const surface: Shape = (x, y) => (x < -1500 ? 0 : Math.hypot(x, y) < 500 ? 40 : DRY);
    const water = fieldOf(grid, (x, y) => Number(surface(x, y) !== DRY));
    const points = Float32Array.of(1500, 2000, 2, 9, 1, 1, 0, 1500, -2000, 2, 1, 1, 1, 0);
    const waters = { seaLevel: 0, level: fieldOf(grid, surface), rivers: [{ points }] } as never;
    const near = (of: string) =>
      ruleOver(level, { type: 'water', of, to: 300, softness: 400 }, { water, waters });
    expectField(near('lakes').field, (x, y) => smoothstep(1000, 600, Math.hypot(x, y)), 0.06);
    expectField(near('sea').field, (x) => smoothstep(-1000, -1400, x), 0.06);
    expectField(near('rivers').field, (x) => smoothstep(500, 100, Math.abs(x - 1500)), 0.06);
    expect([-1800, 0, 1500].map((x) => near('any').at(x, 0))).toEqual([1, 1, 1]);
  });
});

describe('regions', () => {
  test('fade across their outline by the feather', () => {
    const { field } = maskOver(level, { regions: [circle(1000, { feather: 400 })] });
    expectField(field, (x, y) => smoothstep(1200, 800, Math.hypot(x, y)), 0.005);
  });

  test('add and cut in order, and a first cut is made in everything', () => {
    const cut = circle(500, { combine: 'subtract' });
    const ring = maskOver(level, { base: 0, regions: [circle(1000), cut, circle(200)] }).at;
    expect([0, 350, 750, 1500].map((x) => ring(x, 0))).toEqual([1, 0, 1, 0]);
    const hole = maskOver(level, { base: 0, regions: [cut] }).at;
    expect([hole(0, 0), hole(1500, 0)]).toEqual([0, 1]);
  });

  test('may cross themselves, leave the world, or have no size', () => {
    const corners = [
      [-3000, -900],
      [900, 900],
      [900, -900],
      [-3000, 900],
    ];
    const eight = { closed: true, points: corners.map(([x, y]) => ({ x, y })) };
    const { at, field } = maskOver(level, { regions: [eight, circle(0), circle(100, {}, 9000)] });
    expect([at(-1990, 0), at(700, 0), at(-1000, 1500)]).toEqual([1, 1, 0]);
    expect(field.every(Number.isFinite)).toBe(true);
  });

  test('are closed and feathered when drawn', () => {
    const points = circle(500).points.map((point) => ({ ...point, z: null }));
    const region = drawnRegion({ points, closed: false }, { size, groundAt: level, seaLevel: null });
    expect(region).toMatchObject({ closed: true, feather: 100, combine: 'add' });
  });
});

describe('the whole mask', () => {
  const ramp: Shape = (x) => x;
  const east = { type: 'height', from: 10, softness: 0 };
  const middle = { type: 'height', from: -1000, to: 1000, softness: 0 };
  const across = (mask: object) => [-1500, -500, 500, 1500].map((x) => maskOver(ramp, mask).at(x, 0));

  test.each([
    [{}, [0, 0, 1, 0]],
    [{ combine: 'add' }, [0, 1, 1, 1]],
    [{ combine: 'subtract' }, [0, 0, 0, 1]],
    [{ combine: 'add', invert: true }, [1, 0, 1, 1]],
    [{ invert: true }, [0, 0, 0, 1]],
    [{ amount: 0.5 }, [0, 0, 1, 0.5]],
    [{ enabled: false }, [0, 0, 1, 1]],
  ])('combines a second source that is %o', (how, expected) => {
    expect(across({ sources: [east, { ...middle, ...how }] })).toEqual(expected);
  });

  test('acts everywhere when all that it holds is off', () => {
    expect(across({ base: 0, sources: [{ ...east, enabled: false }] })).toEqual([1, 1, 1, 1]);
  });

  test('has its painting under the rest, or on top', () => {
    const painted = { base: 0, strokes: [dab('paint', -500), dab('paint', 500), dab('erase', 1500)] };
    expect(across({ ...painted, sources: [east] })).toEqual([0, 0, 1, 0]);
    expect(across({ ...painted, sources: [east], painting: { onTop: true } })).toEqual([0, 1, 1, 0]);
    expect(across({ ...painted, sources: [east], painting: { enabled: false } })).toEqual([0, 0, 1, 1]);
  });

  test('is feathered in metres, and inverted', () => {
    const { field } = maskOver(ramp, { sources: [east], feather: 800, invert: true });
    expectField(field, (x) => smoothstep(412, -388, x), 0.07);
  });

  test('takes a generator above its threshold', () => {
    const share = (threshold: number) => meanOf(ruleOver(level, { type: 'generator', threshold }).field);
    expect(share(0.3) - share(0.7)).toBeGreaterThan(0.4);
  });
});

describe('on a layer', () => {
  const hills = { kind: 'noise', params: { height: 900, featureSize: 2000 } };
  /** It adds a metre, so the change in height is its weight. */
  const metre = (mask: object, more: object = {}) => ({
    kind: 'noise',
    id: 'metre',
    params: { base: 1, height: 0 },
    mask: { base: 1, ...mask },
    ...more,
  });

  test('a mask that is only painted keeps its bits, and its inverse is the rest', async () => {
    const mask = { base: 0, strokes: [dab('paint', 500)] };
    const { grid: rung, parts } = await landscapeOf(worldOf([metre(mask)]), 0);
    expectSameBits(parts.height, paintedField(rung, layerMaskSchema.parse(mask)));
    const inverse = (await landscapeOf(worldOf([metre({ ...mask, invert: true })]), 0)).parts.height;
    expect(
      rmsDifference(
        inverse,
        parts.height.map((value) => 1 - value),
      ),
    ).toBeLessThan(1e-6);
  });

  test.each(KIND_NAMES.filter((kind) => kind !== 'heightmap' && kind !== 'ecosystem'))(
    '%s takes a rule as it takes paint of the same value',
    async (kind) => {
      const under = async (more: object) => {
        const { parts } = await landscapeOf(
          worldOf([hills, ...(NEEDED_BELOW[kind] ?? []), { kind, id: 'masked', ...more }]),
          0,
        );
        return [...FIELD_NAMES, ...MOTION_PARTS].map((name) => parts[name]);
      };
      const half = { type: 'slope', from: 0, combine: 'subtract', amount: 0.5 };
      const wash = { brush: 'paint', radius: 1e5, strength: 0.5, points: [[0, 0, 1]] };
      expectSameBits(
        await under({ mask: { base: 1, sources: [half] } }),
        await under({ mask: { base: 0, strokes: [wash] } }),
      );
    },
  );

  test('an image is read with north up, where it is placed, times the strength', async () => {
    const engine = inlineEngine();
    const asset = engine.addAsset(
      encode({ width: 2, height: 2, channels: 1, data: Uint8Array.of(255, 255, 0, 0) }),
    );
    const image = { type: 'image', asset, fileName: 'a.png', width: 2000, x: 1000 };
    const { landscape } = await evaluateWorld(
      engine,
      worldOf([metre({ sources: [image] }, { strength: 0.5 })]),
    );
    const at = (x: number, y: number) => valueAt(landscape.grid, landscape.parts.height, x, y);
    expect([at(1000, 2000), at(1000, 1000), at(1000, -2000), at(-500, 2000)]).toEqual([0.5, 0.375, 0, 0]);
  });

  test.each([
    [{ type: 'moisture' }, 'moisture rule needs a Water layer below it'],
    [{ type: 'water' }, 'distance to water rule needs a Water layer below it'],
    [{ type: 'image', asset: 'a'.repeat(64), fileName: 'lost.png' }, 'lost.png. Import that file again'],
  ])('what is missing is named: %o', async (source, message) => {
    const { outcomes } = await evaluateWorld(inlineEngine(), worldOf([metre({ sources: [source] })]));
    expect(outcomes[0].error).toContain(message);
  });

  describe('of plants', () => {
    const engine = inlineEngine();
    const tiles = [-1, 0].flatMap((x) => [-1, 0].map((y) => ({ tile: { level: 2, x, y }, share: 0.1 })));
    async function plantsUnder(mask: object | null) {
      const forest = { kind: 'ecosystem', mask, params: { wild: 1, ...ONLY_PINE } };
      const { landscape } = await evaluateWorld(
        engine,
        worldOf([{ ...hills, params: { height: 200 } }, forest]),
      );
      const rows = joined(fillPlants({ landscape, forest: landscape.parts.forests![0], tiles }));
      return Array.from({ length: rows.length / PLANT_STRIDE }, (_, i) => {
        const [x, y] = rows.subarray(i * PLANT_STRIDE);
        const ground = { grid: landscape.grid, height: landscape.parts.height };
        return { x, y, z: valueAt(ground.grid, ground.height, x, y), slope: slopeAt(ground, x, y) };
      });
    }

    test.each([0, 20])('a rule keeps the same plants within it, feathered by %d m', async (feather) => {
      const all = await plantsUnder(null);
      const middle = all.map(({ z }) => z).toSorted((a, b) => a - b)[all.length >> 1];
      const sources = [{ type: 'height', from: middle, softness: 10 }];
      const kept = await plantsUnder({ base: 1, sources, feather });
      expect(kept.length / all.length).toBeCloseTo(0.5, 1);
      // Feathering carries the rule's edge sideways, and so this much farther down these hills.
      expect(kept.filter(({ z, slope }) => z < middle - 10 - feather * slope)).toEqual([]);
      expect(kept.filter(({ z }) => z > middle + 10)).toEqual(all.filter(({ z }) => z > middle + 10));
    });

    test('a region is drawn more finely than the ground', async () => {
      const kept = await plantsUnder({ base: 0, regions: [circle(300)] });
      const [, farthest] = rangeOf(kept.map(({ x, y }) => Math.hypot(x, y)));
      expect(Math.abs(farthest - 300)).toBeLessThan(15);
    });
  });

  test('a cached result follows a part that only the mask reads', async () => {
    const mask = { base: 1, sources: [{ type: 'water', of: 'sea', to: 500 }] };
    const flooded = (seaLevel: number) =>
      worldOf([hills, { kind: 'water', params: { sea: true, seaLevel } }, { kind: 'surface', mask }]);
    const engine = inlineEngine();
    const before = (await evaluateWorld(engine, flooded(250), { wanted: ['grass'] })).landscape.parts.grass;
    const after = (await evaluateWorld(engine, flooded(450), { wanted: ['grass'] })).landscape.parts.grass;
    expect(rmsDifference(before!, after!)).toBeGreaterThan(0.05);
    expectSameBits(after, (await landscapeOf(flooded(450), 1)).parts.grass);
  });
});
