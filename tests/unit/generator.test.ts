import { describe, expect, test } from 'vitest';
import { drawPattern } from '../../main/layers/pattern';
import { cropped, fadeOf, groundOn, halved } from '../../shared/landscape/focusWindow';
import { gridCovering, xOf, yOf, type Size } from '../../shared/landscape/grid';
import { COVERS } from '../../shared/landscape/landscape';
import { fractalDimension } from '../../shared/landscape/statistics';
import { rangeOf } from '../../shared/math/scalar';
import { controlsOf } from '../../shared/world/controls';
import { PATTERN_STYLE_NAMES, patternSchema } from '../../shared/world/pattern';
import { greatestGap } from '../support/agreement';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { refined } from '../support/focus';
import { correlationOf, everyOther, landscapeOf, meanOf } from '../support/terrain';

const size: Size = [4000, 4000];
const grid = gridCovering(size, 62.5);
const draw = (pattern: object, on = grid) => drawPattern(on, size, patternSchema.parse(pattern), 7);
const partsOf = async (...layers: Record<string, unknown>[]) => (await landscapeOf(worldOf(layers), 0)).parts;
const hills = { kind: 'noise' };

describe.each(PATTERN_STYLE_NAMES)('%s', (style) => {
  const pattern = { style, growth: 0.3 };

  test('is the same on every rung and in a window', () => {
    const turned = { ...pattern, rotationDeg: 20, stretch: 1.3 };
    const whole = draw(turned);
    expectSameBits(everyOther(halved(grid), draw(turned, halved(grid))), whole);
    const rect = { left: 21, top: 30, right: 34, bottom: 41 };
    const window = halved({ ...grid, columns: 13, rows: 11, west: xOf(grid, 21), north: yOf(grid, 30) });
    const shared = draw(turned, window).filter((_, i) => (i % 25) % 2 === 0 && Math.floor(i / 25) % 2 === 0);
    expectSameBits(shared, cropped(grid, whole, rect));
  });

  test('stays within 0 to 1 at either end of every range', () => {
    const custom = { ...pattern, julia: 'custom', growth: 0 };
    const numbers = controlsOf(patternSchema).flatMap(([name, control]) =>
      control.type === 'number' && (control.matters?.(custom) ?? true) && name !== 'growth'
        ? [{ name, ...control }]
        : [],
    );
    const all = (end: 'min' | 'max') => Object.fromEntries(numbers.map((each) => [each.name, each[end]]));
    const singly = numbers.flatMap(({ name, min, max }) => [{ [name]: min }, { [name]: max }]);
    const tiny = { featureSize: 1e-9, smallestFeature: 1e-9, stretch: 0.05 };
    for (const extreme of [...singly, all('min'), all('max'), { ...all('max'), ...tiny }]) {
      const field = draw({ ...custom, ...extreme }, gridCovering(size, 250));
      expect(
        field.every((value) => value >= 0 && value <= 1),
        JSON.stringify(extreme),
      ).toBe(true);
    }
  });

  test('serves as terrain, as a mask and as a cover', async () => {
    const [low, high] = rangeOf(
      (await partsOf({ kind: 'generator', params: { ...pattern, height: 1 } })).height,
    );
    expect(high - low).toBeGreaterThan(0.5);

    const mask = { base: 1, strokes: [], sources: [{ type: 'generator', pattern, softness: 0 }] };
    const { height } = await partsOf({ kind: 'noise', params: { height: 0, base: 1 }, mask });
    expect(new Set(height)).toEqual(new Set([0, 1]));

    const parts = await partsOf({ kind: 'surface', params: { ...pattern, patternCover: 'sand' } });
    expect(rangeOf(parts.sand)[0]).toBeLessThan(0.01);
    expect(rangeOf(parts.sand)[1]).toBeGreaterThan(0.99);
    const total = parts.sand.map((_, i) => COVERS.reduce((sum, name) => sum + parts[name][i], 0));
    for (const sum of rangeOf(total)) expect(sum).toBeCloseTo(1, 5);
  });
});

// Amplitudes that shrink by r as widths halve give the Hurst exponent −log₂ r.
test.each(['fbm', 'diamondSquare'].flatMap((style) => [0.6, 0.7].map((r) => [style, r] as const)))(
  '%s of roughness %f has the dimension 3 + log₂ of that',
  (style, roughness) => {
    const fine = halved(grid, 2);
    // Off the pattern's lattice, since diamond-square has a cusp on each of its points.
    const laid = { featureSize: 1700, rotationDeg: 17 };
    const height = draw({ style, roughness, warp: 0, smallestFeature: 1, ...laid }, fine);
    const { dimension } = fractalDimension({ grid: fine, height }, size)!;
    expect(dimension).toBeCloseTo(3 + Math.log2(roughness), 1);
  },
);

test('a focus region shows the very ground of a finer rung', async () => {
  const layers = [
    { kind: 'generator', params: { style: 'cracks' } },
    { kind: 'filter' },
    { kind: 'stamp', params: { shape: 'volcano' } },
  ];
  const focus = { x: 500, y: -250, width: 500, length: 500, cell: 4000 / 512 };
  const { view } = await refined(inlineEngine(), worldOf(layers, { focus }));
  const finer = await landscapeOf(worldOf(layers), 3);
  const expected = groundOn(view.window.fine, { grid: finer.grid, height: finer.parts.height });
  const fade = fadeOf(view.window);
  const [shown, wanted] = [view.maps.height, expected].map((field) => field.filter((_, i) => fade[i] === 1));
  expect(shown.length).toBeGreaterThan(4000);
  expect(greatestGap(shown, wanted)).toBeLessThan(0.01);
});

test('a variation is another pattern, and East moves the same one', () => {
  const small = { featureSize: 300 };
  expect(Math.abs(correlationOf(draw(small), draw({ ...small, variation: 1 })))).toBeLessThan(0.2);
  expectSameBits(draw({ ...small, x: 500 }, { ...grid, west: grid.west + 500 }), draw(small));
});

test('a reaction that makes no pattern says which way to go', () => {
  const custom = { style: 'reaction', reaction: 'custom', growth: 0.3 };
  expect(() => draw({ ...custom, feed: 0.005, kill: 0.075 })).toThrow(/dies out.*Lower Kill/);
  expect(() => draw({ ...custom, feed: 0.1, kill: 0.03 })).toThrow(/fills everything.*Raise Kill/);
});

describe.each(['generator', 'noise'])('the blend of a %s layer', (kind) => {
  const layer = (params: object, more = {}) => ({
    kind,
    id: 'upper',
    params: { featureSize: 900, ...params },
    ...more,
  });

  test.each<[string, (ground: number, pattern: number) => number]>([
    ['add', (ground, pattern) => ground + 50 + 300 * pattern],
    ['subtract', (ground, pattern) => ground - 50 - 300 * pattern],
    ['max', (ground, pattern) => Math.max(ground, 50 + 300 * pattern)],
    ['min', (ground, pattern) => Math.min(ground, 50 + 300 * pattern)],
    ['multiply', (ground, pattern) => 50 + (ground - 50) * pattern],
    ['replace', (_, pattern) => 50 + 300 * pattern],
  ])('can be %s, at any strength', async (blend, meet) => {
    const [ground, pattern] = [(await partsOf(hills)).height, (await partsOf(layer({ height: 1 }))).height];
    for (const strength of [1, 0.25]) {
      const { height } = await partsOf(hills, layer({ blend, base: 50, height: 300 }, { strength }));
      const expected = ground.map((below, i) => below + strength * (meet(below, pattern[i]) - below));
      expect(greatestGap(height, expected)).toBeLessThan(1e-3);
    }
  });

  test('is raised at a crease by a quarter of the fillet', async () => {
    const [sharp, round] = await Promise.all(
      [0, 40].map((fillet) => partsOf(hills, layer({ blend: 'max', height: 400, fillet }))),
    );
    const [least, most] = rangeOf(round.height.map((height, i) => height - sharp.height[i]));
    expect(least).toBe(0);
    expect(most).toBeCloseTo(10, 0);
  });
});

test('a surface ignores its pattern until a cover is chosen, and Invert takes the rest', async () => {
  const surface = (params: object) => partsOf(hills, { kind: 'surface', params });
  expectSameBits(await surface({ style: 'cracks', patternInvert: true }), await surface({}));
  const [plain, inverted] = await Promise.all(
    [false, true].map((patternInvert) => surface({ patternCover: 'snow', patternInvert })),
  );
  expect(meanOf(plain.snow) + meanOf(inverted.snow)).toBeCloseTo(1, 4);
});
