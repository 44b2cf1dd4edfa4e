import { describe, expect, test } from 'vitest';
import { stepBeds } from '../../main/kernels/built/erosionBeds';
import { countInfill, emptyHollows, findStarved, lesser } from '../../main/kernels/built/erosionBudget';
import { standCones } from '../../main/kernels/built/erosionCones';
import { combine, fade, modulate, rescale, summariseRows } from '../../main/kernels/built/erosionFields';
import { flowIce } from '../../main/kernels/built/erosionIce';
import { addCrags, addNoise, addSketchDetail, roughen, warp } from '../../main/kernels/built/erosionRock';
import {
  closeGap,
  dilate,
  normalise,
  poolGreatest,
  raise,
  stretch,
} from '../../main/kernels/built/erosionUplift';
import { inWorkspace } from '../../main/kernels/workspace';
import { Drainage } from '../../main/solvers/erosion/drainage';
import { edgeOutlets } from '../../main/solvers/erosion/land';
import type { Field, Grid } from '../../shared/landscape/grid';
import { valueNoise } from '../../shared/math/noise';
import { clamp, mix, rangeOf, smoothstep } from '../../shared/math/scalar';
import * as forms from '../reference/erosionForms';
import * as rock from '../reference/erosionRock';
import { AWKWARD_SIZES, greatestGap, gridOf, scattered } from '../support/agreement';
import { sumOf } from '../support/terrain';

/** Lets a kernel change a copy of a field, and gives how far that ends from what is expected of each sample. */
function gapAfter(
  field: Field,
  change: (copy: Field) => void,
  expected: (value: number, i: number) => number,
) {
  const copy = field.slice();
  change(copy);
  return greatestGap(copy, field.map(expected));
}

describe.each(AWKWARD_SIZES)('on %i × %i samples, the kernels agree with plain loops', (columns, rows) => {
  const grid = gridOf(columns, rows);
  const [ground, other, third] = [1, 2, 3].map((key) => scattered(grid, -4, 4, key));
  const [share, softness] = [scattered(grid, 0, 1, 4), scattered(grid, -1, 1, 5)];
  const [sediment, erodibility] = [scattered(grid, 0, 6, 6), scattered(grid, 0, 1.5, 7)];
  const land = { ...grid, before: ground, sediment, erodibility, softness, steepness: share };
  const blank = () => new Float32Array(ground.length);

  type Case = [string, (field: Field) => void, (value: number, i: number) => number];
  test.each<Case>([
    [
      'rescale',
      (into) => rescale(rows, { from: other, into, columns, offset: 2, factor: -3 }),
      (_, i) => 2 - 3 * other[i],
    ],
    [
      'combine',
      (into) => combine(rows, { base: into, other, into, columns, factor: 3 }),
      (value, i) => value + 3 * other[i],
    ],
    [
      'fade',
      (field) => fade(rows, { field, by: other, columns, from: 2, to: -1 }),
      (value, i) => value * smoothstep(2, -1, other[i]),
    ],
    [
      'modulate',
      (field) => modulate(rows, { field, by: other, columns, offset: 1, factor: -2 }),
      (value, i) => value * (1 - 2 * other[i]),
    ],
    ['lesser', (field) => lesser(rows, { field, other, columns }), (value, i) => Math.min(value, other[i])],
    [
      'normalise',
      (field) => normalise(rows, { field, mean: sediment, columns, most: 2 }),
      (value, i) => clamp(value / sediment[i], 0, 2),
    ],
    [
      'raise',
      (height) => raise(rows, { height, loss: other, shares: share, power: sediment, columns, holding: 0.1 }),
      (value, i) => value + (share[i] * Math.max(0, other[i])) / (1 + 0.1 * sediment[i] ** 2),
    ],
    [
      'closeGap',
      (height) => closeGap(rows, { height, gap: other, held: share, columns }),
      (value, i) => value + (1.06 * other[i]) / (share[i] + 0.06),
    ],
    [
      'stretch',
      (height) => stretch(rows, { height, foot: other, gain: softness, columns }),
      (value, i) => (value > other[i] ? other[i] + (1 + softness[i]) * (value - other[i]) : value),
    ],
  ])('%s', (_, change, expected) => expect(gapAfter(ground, change, expected)).toBeLessThan(1e-4));

  test('summaries of rows', () => {
    const summaries = new Float32Array(5 * rows);
    summariseRows(rows, { field: ground, summaries, columns });
    const expected = Array.from({ length: rows }, (_, row) => {
      const values = ground.subarray(row * columns, (row + 1) * columns);
      const summed = [values, values.filter((value) => value > 0), values.map((value) => value ** 2)];
      return [...rangeOf(values), ...summed.map(sumOf)];
    });
    expect(greatestGap(summaries, expected.flat())).toBeLessThan(2e-3);
  });

  test.each([1, 5])('the greatest value within %i cells', (radius) => {
    const dilated = blank();
    dilate(rows, { ...grid, field: ground, dilated, radius });
    const expected = forms.greatestNear(grid, ground, radius, (distance) => distance < radius + 0.5);
    expect(greatestGap(dilated, expected)).toBe(0);
  });

  test('swells, bumps and crags', () => {
    const recipe = { jitter: 0.7, swell: 2, gullying: 0.6, mantling: 0.5, key: 8 };
    const [swells, bumps, crags] = [rock.swells(grid, 5, 8), rock.bumps(land, recipe), rock.crags(land, 8)];
    const gaps = [
      gapAfter(
        ground,
        (field) => addNoise(rows, { field, columns, cells: 5, size: 2, key: 8 }),
        (value, i) => value + 2 * swells[i],
      ),
      gapAfter(
        ground,
        (height) => roughen(rows, { ...land, ...recipe, height }),
        (value, i) => value + bumps[i],
      ),
      gapAfter(
        ground,
        (height) => addCrags(rows, { ...land, height, size: 0.3, key: 8 }),
        (value, i) => value + 0.3 * grid.cell * crags[i],
      ),
    ];
    expect(Math.max(...gaps)).toBeLessThan(1e-3);
  });

  test('the warp', () => {
    const into = { height: blank(), sediment: blank() };
    const stiff = { ...land, stiffness: sediment };
    warp(rows, { ...stiff, ...into, straightHeight: ground, straightSediment: other, reach: 2.2, key: 8 });
    const loose = rock.warped(stiff, other, 2.2, 8).map((depth) => Math.max(0, depth));
    expect(greatestGap(into.height, rock.warped(stiff, ground, 2.2, 8))).toBeLessThan(1e-3);
    expect(greatestGap(into.sediment, loose)).toBeLessThan(1e-3);
  });

  test("the sketch's detail", () => {
    const fields = { ...land, sketch: other, known: third };
    const detail = rock.survivingDetail({ ...fields, height: ground });
    const change = (height: Field) => addSketchDetail(rows, { ...fields, height });
    expect(gapAfter(ground, change, (value, i) => value + detail[i])).toBeLessThan(1e-5);
  });

  test.each([2, Infinity])('beds under a caprock at %d', (caprock) => {
    const [entries, entryHeight] = [512, 0.02];
    const wave = (level: number) => Math.sin((2 * Math.PI * level) / (entries * entryHeight));
    const hardnessAt = (level: number) => 0.5 + 0.5 * wave(level + 1);
    const table = (at: (level: number) => number) =>
      Float32Array.from({ length: entries + 1 }, (_, entry) => at(entry * entryHeight));
    const profile = { shifts: table((level) => wave(level) / entryHeight), hardnesses: table(hardnessAt) };
    const beds = { offset: -3, dipEast: 0.01, dipSouth: -0.03, fold: 0.5, caprock, strength: 0.8 };
    const fields = { ...land, height: ground, outcrop: share };
    const [stepped, hardness] = [blank(), blank()];
    stepBeds(rows, { ...fields, ...beds, ...profile, stepped, hardness, entries, entryHeight });
    const expected = rock.bedded(fields, beds, wave, hardnessAt);
    expect(greatestGap(stepped, expected.stepped)).toBeLessThan(1e-4);
    expect(greatestGap(hardness, expected.hardness)).toBeLessThan(1e-4);
  });

  test('emptying hollows, and counting their fill', () => {
    const [height, left, counted] = [ground.slice(), sediment.slice(), share.slice()];
    emptyHollows(rows, { height, sediment: left, brim: other, level: third, freedom: share, columns });
    const taken = ground.map(
      (top, i) => share[i] * clamp(top - third[i], 0, Math.max(0, other[i] - third[i])),
    );
    expect(
      greatestGap(
        height,
        ground.map((top, i) => top - taken[i]),
      ),
    ).toBeLessThan(1e-5);
    expect(
      greatestGap(
        left,
        sediment.map((depth, i) => Math.max(0, depth - taken[i])),
      ),
    ).toBeLessThan(1e-5);

    countInfill(rows, { height: ground, sketch: other, infill: sediment, sediment: counted, columns });
    const expected = share.map((loose, i) => {
      const fromBrim = Math.abs(ground[i] - loose - other[i] - sediment[i]);
      return loose + Math.max(0, sediment[i] - fromBrim);
    });
    expect(greatestGap(counted, expected)).toBeLessThan(1e-5);
  });
});

test.each([1, 2, 8])('the greatest value around every %ith sample agrees with a plain loop', (stride) => {
  const grid = gridOf(41, 17);
  const field = scattered(grid, -4, 4, 1);
  const expected = forms
    .greatestNear(grid, field, Math.floor(stride / 2))
    .filter((_, i) => (i % 41) % stride === 0 && Math.floor(i / 41) % stride === 0);
  const pooled = new Float32Array(expected.length);
  poolGreatest(16 / stride + 1, { ...grid, field, pooled, stride });
  expect(greatestGap(pooled, expected)).toBe(0);
});

describe('along rivers, the kernels agree with plain loops', () => {
  const grid: Grid = { ...gridOf(45, 31), cell: 60 };
  /** A bent valley that falls to the south. */
  const valley = (fall: number, sides: number) =>
    rock.bySample(
      grid,
      (x, y) => grid.cell * (fall * (30 - y) + sides * Math.abs(x - 22 - 3 * Math.sin(y / 6))),
    );

  function riversOn(bed: Field) {
    return inWorkspace(() => {
      const outlets = edgeOutlets(grid);
      const drainage = new Drainage({ ...grid, outlets });
      drainage.flood(bed, 1);
      drainage.accumulate();
      const { order, area, surface, count } = drainage;
      const routes = {
        order: order.slice(),
        receivers: drainage.receivers().slice(),
        outlets: outlets.slice(),
      };
      return { ...grid, ...routes, bed, count, area: area.slice(), surface: surface.slice() };
    });
  }

  test.each([
    { leastArea: 0.15, mostArea: Infinity, steepestBed: 0.24, gentlestFlank: 0.04, cliffSlope: 0 },
    { leastArea: 0.01, mostArea: 0.06, steepestBed: 0.2, gentlestFlank: 0.5, cliffSlope: 0.2 },
  ])('cones: %j', (limits) => {
    const rivers = riversOn(valley(0.05, 0.15));
    const kind = { ...limits, thickness: 17, reach: 300, droop: 0.012 };
    const supply = rock.bySample(grid, (_, y) => mix(0.4, 0, y / 30));
    const height = rivers.bed.slice();
    standCones({ ...rivers, ...kind, height, supply, frontier: new Int32Array(height.length) });
    expect(greatestGap(height, rivers.bed)).toBeGreaterThan(2);
    expect(greatestGap(height, forms.coned(rivers, rivers.area, supply, kind))).toBeLessThan(0.02);
  });

  test('troughs', () => {
    const rivers = riversOn(valley(0.2, 0.6));
    const erodibility = scattered(grid, 0, 1.5, 2);
    const [height, ice] = [rivers.bed.slice(), new Float32Array(erodibility.length)];
    flowIce({ ...rivers, height, ice, erodibility, snowFrom: 200, snowTo: 500, extent: 0.8 });
    expect(greatestGap(height, rivers.bed)).toBeGreaterThan(50);
    expect(greatestGap(height, forms.glaciated(rivers, erodibility, 200, 500, 0.8))).toBeLessThan(0.05);
  });

  test.each([0, 1, 3])('starved hollows, with %i times the wear', (yielding) => {
    const rivers = riversOn(rock.bySample(grid, (x, y) => 200 * valueNoise(x / 3, y / 3, 1)));
    const { bed, surface, receivers } = rivers;
    const [wear, freedom] = [scattered(grid, 0, 6, 2), scattered(grid, 0.5, 1, 3)];
    const [deepest, starved] = [new Int32Array(bed.length), new Int32Array(bed.length)];
    const fields = { rock: bed, sketch: bed.map((level, i) => level + wear[i]), load: bed.map(() => 0) };
    const found = findStarved({ ...rivers, ...fields, freedom, deepest, starved, yielding, shallowest: 30 });
    const need = surface.map((level, i) => freedom[i] * (level - bed[i]));
    const expected = forms.starvedHollows(
      receivers,
      wear.map((depth) => yielding * depth),
      need,
      30,
    );
    expect(found).toBeGreaterThan(0);
    expect([...starved.subarray(0, found)]).toEqual(expected);
  });
});
