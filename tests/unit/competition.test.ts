import { expect, test } from 'vitest';
import { Community, PLOT_HECTARES, PLOT_METRES } from '../../main/solvers/plants/competition';
import {
  growPlot,
  RECORD,
  RECORD_STRIDE,
  RECORDED_AGES,
  WARMTH_CLASSES,
} from '../../main/solvers/plants/plots';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { forEachKeptCell } from '../../main/solvers/plants/thinning';
import type { Snapshot } from '../../shared/landscape/forest';
import { randomSequence } from '../../shared/math/random';

const SPECIES = ['spruce', 'pine', 'birch', 'willow', 'juniper'].map((name) =>
  builtInSpecies().find(({ id }) => id === name)!,
);
const TRAITS = Object.fromEntries(SPECIES.map(({ id, traits }) => [id, traits]));
const MILD = { warmth: 12.5, moisture: 0.46 };

function evenAgedStand(name: string, seeds: number, key: number) {
  const community = new Community(MILD, [TRAITS[name]], key);
  const random = randomSequence(key + 1000);
  for (let seed = 0; seed < seeds; seed++) {
    community.sow(0, PLOT_METRES * random(), PLOT_METRES * random());
  }
  return community;
}

/** A species' share of the summed squares of the heights, which follow the areas of the crowns. */
function shareOf(name: string, { plants }: Snapshot) {
  let [own, all] = [0, 0];
  for (let at = 0; at < plants.length; at += RECORD_STRIDE) {
    all += plants[at + RECORD.height] ** 2;
    if (SPECIES[plants[at + RECORD.species]].id === name) own += plants[at + RECORD.height] ** 2;
  }
  return own / all;
}

test.each(['spruce', 'pine'] as const)('a crowded stand of %s thins by the −3/2 law', (name) => {
  const stand = evenAgedStand(name, 6000, 1);
  const whenAsTallAs = (share: number) => {
    const mean = (power: number) =>
      stand.plants.reduce((sum, { height }) => sum + height ** power, 0) / stand.plants.length;
    while (mean(1) < share * TRAITS[name].height) stand.grow();
    return { logMass: Math.log(mean(3)), logDensity: Math.log(stand.plants.length) };
  };
  const closed = whenAsTallAs(0.35);
  const grown = whenAsTallAs(0.7);
  const exponent = (grown.logMass - closed.logMass) / (grown.logDensity - closed.logDensity);
  expect(exponent).toBeGreaterThan(-1.8);
  expect(exponent).toBeLessThan(-1.3);
});

test('one lone plant in twenty reaches its lifespan', () => {
  const stands = Array.from({ length: 1500 }, (_, key) => evenAgedStand('juniper', 1, key));
  const count = () => stands.reduce((sum, { plants }) => sum + plants.length, 0);
  const sown = count();
  for (const stand of stands) for (let year = 0; year < TRAITS.juniper.lifespanYears; year++) stand.grow();
  expect(Math.abs(count() / sown - 0.05)).toBeLessThan(0.02);
});

test('birch comes first and spruce takes over, at the density of real woodland', () => {
  const plot = growPlot(MILD, SPECIES);
  const at = (age: (typeof RECORDED_AGES)[number]) => plot[RECORDED_AGES.indexOf(age)];
  expect(shareOf('birch', at(25))).toBeGreaterThan(0.6);
  expect(shareOf('spruce', at(220))).toBeGreaterThan(0.8);
  expect(at(220).conifer).toBeGreaterThan(at(25).conifer + 0.5);
  for (const stand of [at(65), at(150)]) {
    expect(stand.plants.length / RECORD_STRIDE / PLOT_HECTARES).toBeGreaterThan(300);
    expect(stand.plants.length / RECORD_STRIDE / PLOT_HECTARES).toBeLessThan(900);
    expect(stand.canopy).toBeGreaterThan(0.8);
  }
});

test('birch keeps the ground that spruce would have taken, if there is no spruce', () => {
  const withRival = growPlot(
    MILD,
    SPECIES.filter(({ id }) => ['birch', 'spruce'].includes(id)),
  ).at(-1)!;
  const alone = growPlot(
    MILD,
    SPECIES.filter(({ id }) => id === 'birch'),
  ).at(-1)!;
  expect(shareOf('birch', withRival)).toBeLessThan(0.2);
  expect(alone.canopy).toBeGreaterThan(0.8);
});

test('the coldest class is bare, and the next has only shrubs', () => {
  const [bare, shrubs] = WARMTH_CLASSES.slice(0, 2).map((warmth) => growPlot({ ...MILD, warmth }, SPECIES));
  expect(bare.every(({ plants }) => plants.length === 0)).toBe(true);
  expect(shareOf('juniper', shrubs.at(-1)!)).toBe(1);
});

test('thinning keeps its share of every part of a block, and a thinner choice is within a denser one', () => {
  const kept = (share: number, west: number, side: number) => {
    const cells: string[] = [];
    forEachKeptCell({ west, east: west + side, south: -side, north: 0 }, share, 7, (x, y) =>
      cells.push(`${x},${y}`),
    );
    return cells;
  };
  expect(new Set(kept(1, -37, 100)).size).toBe(10_000);
  expect(kept(0.013, -128, 256).length / 256 ** 2).toBeCloseTo(0.013, 3);
  for (let west = -64; west < 64; west += 8) expect(kept(1 / 16, west, 8)).toHaveLength(4);
  const denser = new Set(kept(0.3, -37, 100));
  expect(kept(0.1, -37, 100).every((cell) => denser.has(cell))).toBe(true);
});
