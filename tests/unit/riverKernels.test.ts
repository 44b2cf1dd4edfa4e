// Each stage is given what the references made of the stage before, so that a failure names its kernel.
import { describe, expect, test } from 'vitest';
import { findBranches, followChannel, markRivers, passesNear } from '../../main/kernels/built/riverChannels';
import { claimBanks, isStub, joinCourse } from '../../main/kernels/built/riverJunctions';
import { openCourse, traceCentreline } from '../../main/kernels/built/riverLine';
import { meander } from '../../main/kernels/built/riverMeanders';
import { addPlume, countStations, packCourse } from '../../main/kernels/built/riverPoints';
import { gradeCourses, settleCourses } from '../../main/kernels/built/riverProfile';
import { floats, ints, inWorkspace } from '../../main/kernels/workspace';
import { carveBeds, clearUnderRivers, soundRivers } from '../../main/solvers/water/beds';
import { traceChannels } from '../../main/solvers/water/channels';
import { drain } from '../../main/solvers/water/drainage';
import { gridCovering, type Size } from '../../shared/landscape/grid';
import { DRY, RIVER_STRIDE } from '../../shared/landscape/landscape';
import { valueNoise } from '../../shared/math/noise';
import { smoothstep } from '../../shared/math/scalar';
import * as beds from '../reference/riverBed';
import * as network from '../reference/riverChannels';
import { NONE, type Course, type Station } from '../reference/riverCourse';
import * as junctions from '../reference/riverJunctions';
import * as lines from '../reference/riverLine';
import * as profile from '../reference/riverProfile';
import { greatestGap, greatestGapByName } from '../support/agreement';
import { courseRecords, coursesIn, lineAt, lineRecord, siteRecord } from '../support/courses';
import { fieldOf, sumOf } from '../support/terrain';

const size: Size = [1390, 1030];
/** 71 × 53 samples, which overhang the world. */
const grid = gridCovering(size, 20);
const length = grid.columns * grid.rows;
const SMALLEST_DISCHARGE = 0.06;
const RULES = { widening: 1.3, greatestWidth: 14, vigour: 0.9, mostParts: 24, taperWidths: 25, key: 7 };

/** Hills with lakes, which fall over a cliff to a coastal plain. */
const upland = (key: number) => (x: number, y: number) =>
  0.02 * y +
  40 * smoothstep(150, 190, y) +
  (5 + y / 200) * valueNoise(x / 170, y / 170, key) +
  0.4 * valueNoise(x / 25, y / 25, key);

function drained(key: number) {
  const height = fieldOf(grid, upland(key));
  const lakeRules = { smallestArea: 6000, smallestDepth: 0.5, fewestOpenSamples: 2, evaporation: 1 };
  return inWorkspace(() => {
    const drainage = drain(
      { grid, size, height, runoff: height.map(() => 0.004), seaLevel: -8, key },
      lakeRules,
    );
    const [receivers, flow, level] = [
      drainage.receivers.slice(),
      drainage.flow.slice(),
      drainage.level.slice(),
    ];
    return { site: { grid, size, height, level }, drainage: { ...drainage, receivers, flow, level } };
  });
}

function expectClose(actual: ArrayLike<number>, expected: ArrayLike<number>, tolerance: number) {
  expect(actual.length).toBe(expected.length);
  expect(greatestGap(Float32Array.from(actual), expected)).toBeLessThan(tolerance);
}

const numbersOfLine = (line: Station[]) =>
  line.flatMap(({ x, y, surface, width, discharge, isPinned }) => [
    x,
    y,
    surface,
    width,
    discharge,
    isPinned ? 1 : 0,
  ]);
const numbersOf = (courses: Course[]) =>
  courses.flatMap(({ stations, ...rest }) => [
    rest.sourceLevel,
    rest.mouthLevel,
    rest.host,
    rest.junction,
    Number(rest.hasPlume),
    ...numbersOfLine(stations),
  ]);

const check = (name: string, work: () => void) => test(name, () => inWorkspace(work));

describe.each([1, 2, 3])('on upland %i, the kernels agree with plain loops', (key) => {
  const { site, drainage } = drained(key);
  const channels = traceChannels(site, drainage, {
    smallestDischarge: SMALLEST_DISCHARGE,
    spacing: 30,
    springs: new Map(),
  });
  const ends = channels.map(({ samples }) => ({ ...RULES, source: samples[0], mouth: samples.at(-1)! }));
  const valleys = channels.map(({ samples }) =>
    lines.centreline(site, [...samples], { ...RULES, ...drainage }),
  );
  const meanders = valleys.map((valley) => lines.meandered(site, valley, RULES));
  const opened = meanders.map((line, number) => lines.opened(site, line, ends[number]));
  const joins = channels.map(({ parent }) => ({
    ...RULES,
    parent: parent ? channels.indexOf(parent) : NONE,
  }));
  const claims: junctions.Claims = new Map();
  const joined: Course[] = [];
  for (const [number, course] of opened.entries()) {
    joined.push(junctions.joined(site, joined, claims, course, joins[number]));
    junctions.claim(site, claims, joined[number], number);
  }
  const graded = profile.graded(site, joined);
  const finished = graded.map((course) => profile.withPlume(site, course));
  const packed = finished.map(profile.packed);
  const rivers = packed.map(({ points, box: [west, east, south, north] }) => ({
    points: Float32Array.from(points),
    bounds: { west, east, south, north },
  }));
  const recordsOf = (courses: Course[]) => ({
    site: siteRecord(site),
    courses: courseRecords(courses),
    count: courses.length,
  });

  test('the ground has junctions, outlets of lakes, plumes and waterfalls', () => {
    expect(finished.some(({ host }) => host !== NONE)).toBe(true);
    expect(finished.some(({ sourceLevel }) => sourceLevel !== DRY)).toBe(true);
    expect(finished.some(({ hasPlume }) => hasPlume)).toBe(true);
    expect(packed.some(({ falls }) => falls.length > 0)).toBe(true);
  });

  check('channels', () => {
    const marks = new Uint8Array(length);
    for (let i = 5 * grid.columns + 30; !marks[i]; i = drainage.receivers[i]) marks[i] = 2;
    const expected = network.marked(drainage, marks, SMALLEST_DISCHARGE);
    const given = { ...drainage, marks, length, dry: DRY };
    expect(markRivers({ ...given, smallestDischarge: SMALLEST_DISCHARGE })).toBe(
      expected.filter(Boolean).length,
    );
    expect([...marks]).toEqual(expected);

    const [found, owners, chain] = [ints(length), ints(length), ints(length)];
    const branches = network.branches(drainage, marks);
    const count = findBranches({ ...given, mainDonors: ints(length), ends: found });
    expect([...found.subarray(0, 2 * count)]).toEqual(branches.flat());
    for (const [index, [source]] of branches.entries()) {
      for (const reach of [1.5, 3, 5.2])
        expect(passesNear({ ...grid, owners, sample: source, reach }) === 1).toBe(
          network.passesNear(grid, owners, source, reach),
        );
      const samples = network.channel(drainage, marks, owners, source);
      expect([
        ...chain.subarray(0, followChannel({ ...given, owners, chain, source, owner: index + 1 })),
      ]).toEqual(samples);
      expect(samples.slice(0, -1).every((i) => owners[i] === index + 1)).toBe(true);
    }
  });

  check('centrelines, from samples and from springs', () => {
    const given = {
      ...RULES,
      flow: drainage.flow,
      site: siteRecord(site),
      valley: lineRecord(),
      line: lineRecord(),
    };
    for (const [number, { samples }] of channels.entries()) {
      const spring = number % 2 ? { x: valleys[number][0].x + 3, y: valleys[number][0].y - 4 } : undefined;
      const count = traceCentreline({
        ...given,
        samples,
        count: samples.length,
        sourceX: spring?.x ?? NaN,
        sourceY: spring?.y ?? NaN,
      });
      const expected = lines.centreline(site, [...samples], { ...given, spring });
      expectClose(numbersOfLine(lineAt(given.valley, count)), numbersOfLine(expected), 1e-3);
    }
  });

  check('meanders', () => {
    const given = { ...RULES, site: siteRecord(site), belts: floats(8 * length), line: lineRecord() };
    // The kernel's sine is good to 0.002, and a bend swings by 3.2 widths at the most.
    const tolerance = 0.002 * 3.2 * RULES.greatestWidth;
    for (const [number, valley] of valleys.entries()) {
      const count = meander({ ...given, valley: lineRecord(valley), count: valley.length });
      expectClose(numbersOfLine(lineAt(given.line, count)), numbersOfLine(meanders[number]), tolerance);
    }
  });

  check('opening courses', () => {
    for (const [number, line] of meanders.entries()) {
      const given = { stations: lineRecord(line), ...recordsOf([]), count: line.length };
      openCourse({ ...given, ...ends[number], number: 0 });
      expectClose(numbersOf(coursesIn(given.courses)), numbersOf([opened[number]]), 1e-4);
    }
  });

  check('junctions', () => {
    const given = { ...recordsOf(opened), buckets: ints(length) };
    for (const [number, course] of joined.entries()) {
      expect(joinCourse({ ...given, ...joins[number], number })).toBe(course.host);
      claimBanks({ ...given, number });
    }
    expectClose(numbersOf(coursesIn(given.courses)), numbersOf(joined), 1e-4);
  });

  check('stubs, among narrow rivers and wide ones', () => {
    const widened = joined.flatMap((course) =>
      [2, 8, 11, 15].map((width) => ({
        ...course,
        stations: course.stations.map((each) => ({ ...each, width })),
      })),
    );
    const given = recordsOf(widened);
    expect(widened.map((_, number) => isStub({ ...given, number }) === 1)).toEqual(
      widened.map((course) => junctions.isStub(site, course)),
    );
  });

  check('grading', () => {
    const given = recordsOf(joined);
    gradeCourses(given);
    expectClose(numbersOf(coursesIn(given.courses)), numbersOf(graded), 1e-4);
  });

  check('settling', () => {
    const given = recordsOf(finished);
    settleCourses(given);
    expectClose(numbersOf(coursesIn(given.courses)), numbersOf(profile.settled(site, finished)), 1e-4);
  });

  check('plumes, points and waterfalls', () => {
    const given = recordsOf(graded);
    for (const [number, expected] of packed.entries()) {
      addPlume({ ...given, number });
      const points = floats(RIVER_STRIDE * countStations({ ...given, number }));
      const [box, falls] = [floats(4), floats(points.length)];
      const fallCount = packCourse({ ...given, number, points, box, falls });
      expectClose(points, expected.points, 1e-3);
      expectClose(box, expected.box, 1e-3);
      expectClose(falls.subarray(0, 6 * fallCount), expected.falls, 1e-3);
    }
  });

  check('carving and sounding beds', () => {
    // Reaches that share a point are equally near to the samples outside their bend, so these share none.
    const reaches = rivers.flatMap(({ points, bounds }) =>
      Array.from({ length: Math.floor(points.length / RIVER_STRIDE / 3) }, (_, third) => ({
        points: points.slice(3 * third * RIVER_STRIDE, (3 * third + 2) * RIVER_STRIDE),
        bounds,
      })),
    );
    const nearest = beds.nearestWater(site, reaches);
    const carved = { ...site, height: site.height.slice() };
    const found = carveBeds(carved, siteRecord(site), site.level, reaches);
    expectClose(carved.height, beds.carved(site, nearest), 2e-3);
    const water = soundRivers(carved, site.level, reaches, found, floats(length));
    expect(greatestGapByName(water, beds.sounded(carved, nearest))).toBeLessThan(2e-3);
  });

  check('clearing the ground under ribbons', () => {
    let [error, cut] = [0, 0];
    for (const river of rivers) {
      const height = site.height.slice();
      clearUnderRivers(grid, size, height, [river]);
      const expected = beds.cleared(site, river);
      // A corner that a ribbon barely reaches magnifies rounding by one over its weight. Such corners are few.
      expectClose(height, expected, 0.1);
      error += sumOf(height.map((here, i) => Math.abs(here - expected[i])));
      cut += sumOf(site.height.map((before, i) => before - expected[i]));
    }
    expect(error / cut).toBeLessThan(1e-3);
  });
});
