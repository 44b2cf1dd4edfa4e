import { describe, expect, test } from 'vitest';
import { gradeCoast, surveyCoast } from '../../main/kernels/built/beach';
import { markWater, wetSoil } from '../../main/kernels/built/soilMoisture';
import { findPasses, measureBasins, spreadLevels } from '../../main/kernels/built/waterBasins';
import {
  accumulateFlow,
  chooseReceivers,
  labelBasins,
  shedRain,
} from '../../main/kernels/built/waterRouting';
import { imagineSwell } from '../../main/kernels/built/waterSwell';
import { DRY } from '../../shared/landscape/landscape';
import { valueNoise } from '../../shared/math/noise';
import * as reference from '../reference/basins';
import { mapSamples, neighboursOf } from '../reference/samples';
import * as shores from '../reference/shores';
import {
  AWKWARD_SIZES,
  greatestGap,
  greatestGapByName,
  gridOf,
  scattered,
  unwritten,
} from '../support/agreement';

describe.each(AWKWARD_SIZES)('on %i × %i samples, the kernels agree with plain loops', (columns, rows) => {
  const grid = gridOf(columns, rows);
  const length = columns * rows;
  const between = (low: number, high: number, key: number) => scattered(grid, low, high, key);
  // Whole heights give pits, level ground and passes that tie.
  const height = between(0, 3, 1).map((bump, i) =>
    Math.floor(bump + 4 * valueNoise((i % columns) / 9, i / columns / 9, 2)),
  );
  const swell = between(0, 1, 3);
  const terrain = {
    height,
    swell,
    columns,
    eastEdge: columns - 1,
    southEdge: rows - 1,
    seaLevel: -1.5,
    key: 4,
  };
  const chosen = reference.receivers(grid, terrain);
  const drainsTo = chosen.map((receiver, i) => receiver ?? i);
  const basins = reference.basins(drainsTo, (i) => chosen[i] === null);
  const labels = Int32Array.from(basins.labels);
  const spill = scattered(gridOf(basins.pits.length + 1, 1), -1, 5, 5).map(Math.round);

  test('the swell, wherever the ground is level', () => {
    const ground = between(0, 40, 1).map(Math.round);
    const apron = scattered(gridOf(5, 5), 0, 1, 2);
    const found = unwritten(grid, 'swell');
    imagineSwell(rows, { ...grid, ...found, height: ground, apron, apronSide: 5, key: 3 });
    const isLevel = (_: number, i: number) =>
      neighboursOf(grid, i).some(({ sample }) => ground[sample] === ground[i]);
    const expected = reference.swell(grid, apron, 5, 3).filter(isLevel);
    expect(greatestGap(found.swell.filter(isLevel), expected)).toBeLessThan(1e-3);
  });

  test.each([0, 2])('receivers and basins, where the grid overhangs the world by %i', (overhang) => {
    const world = { ...terrain, eastEdge: columns - 1 - overhang, southEdge: rows - 1 - overhang };
    const found = { receivers: new Int32Array(length), labels: new Int32Array(length) };
    const pits = new Int32Array(length);
    chooseReceivers(rows, { ...world, ...found });
    const count = labelBasins({ ...found, pits, length });
    const expected = reference.receivers(grid, world);
    const receivers = expected.map((receiver, i) => receiver ?? i);
    expect([...found.receivers]).toEqual(receivers);
    expect({ labels: [...found.labels], pits: [...pits.subarray(1, count)] }).toEqual(
      reference.basins(receivers, (i) => expected[i] === null),
    );
  });

  test('flow, with losses on the way', () => {
    const amounts = between(-0.5, 1, 6);
    const expected = reference.flows(drainsTo, amounts);
    accumulateFlow({
      receivers: Int32Array.from(drainsTo),
      amounts,
      waiting: new Uint8Array(length),
      length,
    });
    expect(greatestGap(amounts, expected)).toBeLessThan(1e-4);
  });

  test.each([0, 0.3, 0.8])('runoff, where the grid overhangs the world by %d', (overhang) => {
    const [cellsEast, cellsSouth] = [columns - 1 - overhang, rows - 1 - overhang];
    const rain = between(0, 1, 6);
    const { runoff } = unwritten(grid, 'runoff');
    shedRain(rows, { rain, runoff, columns, cellsEast, cellsSouth, yieldOfCell: 2 });
    const expected = reference.runoff(grid, rain, cellsEast, cellsSouth).map((each) => 2 * each);
    expect(greatestGap(runoff, expected)).toBeLessThan(1e-4);
  });

  test('passes', () => {
    const divides = { height, swell, labels };
    const ends = new Int32Array(1 << 15);
    expect(findPasses({ ...grid, ...divides, ends, capacity: ends.length })).toBe(1);
    const passes = [...ends.keys()]
      .filter((slot) => slot % 2 === 0 && ends[slot] !== 0)
      .map((slot) => reference.passOver(divides, ends[slot], ends[slot + 1]));
    const expected = reference.lowestPasses(grid, divides);
    expect(Object.fromEntries(passes.map((pass) => [pass.between, pass]))).toEqual(expected);
    expect(passes).toHaveLength(Object.keys(expected).length);
  });

  test('the measures of basins', () => {
    const runoff = between(0, 1, 6);
    const [inflow, flooded, open] = [
      spill.map(() => 0),
      new Int32Array(spill.length),
      new Int32Array(spill.length),
    ];
    measureBasins({ height, labels, runoff, spill, inflow, flooded, open, columns, length });
    const found = { inflow, flooded: Float32Array.from(flooded), open: Float32Array.from(open) };
    expect(
      greatestGapByName(found, reference.basinMeasures(grid, height, basins.labels, runoff, spill)),
    ).toBeLessThan(1e-4);
  });

  test('the levels of lakes', () => {
    const { level } = unwritten(grid, 'level');
    spreadLevels(rows, { height, labels, surfaces: spill, level, columns, dry: DRY });
    expect([...level]).toEqual(
      mapSamples(grid, (i) => (height[i] < spill[labels[i]] ? spill[labels[i]] : DRY)),
    );
  });

  test('surveying a coast', () => {
    const survey = unwritten(grid, 'squaredSlope', 'waterline', 'waterlineSlope');
    surveyCoast(rows, { ...grid, ...survey, height, seaLevel: 2 });
    expect(greatestGapByName(survey, shores.coastSurvey(grid, height, 2))).toBeLessThan(1e-5);
  });

  test('grading a coast', () => {
    const waterline = between(1e-6, 0.04, 6);
    const survey = {
      waterline,
      broad: between(-1, 5, 7),
      squaredSlope: between(0, 0.4, 8).map((slope) => slope ** 2),
      waterlineSlope: between(0, 0.4, 9).map((slope, i) => waterline[i] * slope ** 2),
    };
    const rules = { onShore: 0.5, seaLevel: 2, width: 25, grading: 0.8 };
    const coast = { ...survey, ...rules, columns, height: height.slice(), beach: between(0, 1, 10) };
    const expected = shores.gradedCoast(coast);
    gradeCoast(rows, coast);
    expect(greatestGapByName(coast, expected)).toBeLessThan(1e-5);
  });

  test('marking open water', () => {
    const { climb } = unwritten(grid, 'climb');
    const depth = height.map((each) => Math.max(0, each));
    markWater(rows, { depth, climb, columns, unreached: 99 });
    expect(climb).toEqual(depth.map((each) => (each > 0 ? 0 : 99)));
  });

  test.each([true, false])('soil moisture, with a climate: %s', (hasClimate) => {
    const soil = {
      rain: between(-0.2, 3, 6).map((rain) => Math.max(0, rain)),
      exposure: hasClimate ? between(0, 2.2, 7) : between(-1, 1, 7),
      isSunshine: hasClimate,
      warmth: between(-15, 35, 8),
      hasWarmth: hasClimate,
      hollowness: between(-0.3, 0.3, 9),
      climb: between(0, 12, 10),
      seepageHeight: 5,
      columns,
    };
    const { moisture } = unwritten(grid, 'moisture');
    wetSoil(rows, { ...soil, moisture });
    expect(greatestGap(moisture, shores.soilMoisture(soil))).toBeLessThan(1e-5);
  });
});
