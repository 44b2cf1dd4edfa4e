import { expect, test } from 'vitest';
import { PLOT_AREA, PLOT_HECTARES } from '../../main/solvers/plants/circles';
import { Community } from '../../main/solvers/plants/competition';
import {
  growPlot,
  RECORD,
  RECORD_STRIDE,
  RECORDED_AGES,
  type Recording,
} from '../../main/solvers/plants/plots';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { forEachKeptCell } from '../../main/solvers/plants/thinning';
import { randomSequence } from '../../shared/math/random';

const traitsOf = (name: string) => builtInSpecies().find(({ id }) => id === name)!.traits;
const BOREAL = ['spruce', 'pine', 'birch', 'willow', 'juniper'];
const MILD = { warmth: 12.5, moisture: 0.46, soil: 0.8, seasonalSwing: 10, summerDrought: 0.05 };

function evenAgedStand(name: string, seeds: number, key: number) {
  const community = new Community(MILD, [traitsOf(name)], key);
  const random = randomSequence(key + 1000);
  for (let seed = 0; seed < seeds; seed++) community.sow(0, Math.floor(PLOT_AREA * random()));
  return community;
}

const plotOf = (names: string[], conditions = MILD) => {
  const plot = growPlot({ conditions, species: names.map(traitsOf) });
  return (age: (typeof RECORDED_AGES)[number]) => plot[RECORDED_AGES.indexOf(age)];
};

/** A species' share of the summed squares of the heights, which follow the areas of the crowns. */
function shareOf(species: number, { plants }: Recording) {
  let [own, all] = [0, 0];
  for (let at = 0; at < plants.length; at += RECORD_STRIDE) {
    all += plants[at + RECORD.height] ** 2;
    if (plants[at + RECORD.species] === species) own += plants[at + RECORD.height] ** 2;
  }
  return own / all;
}

const canopyOf = ({ cover }: Recording) => cover.reduce((sum, share) => sum + share);

test.each(['spruce', 'pine', 'birch', 'beech', 'oak'])(
  'a crowded stand of %s thins by the −3/2 law',
  (name) => {
    const stand = evenAgedStand(name, 6000, 1);
    const whenAsTallAs = (share: number) => {
      const mean = (power: number) => {
        const plants = stand.plants();
        return plants.reduce((sum, { height }) => sum + height ** power, 0) / plants.length;
      };
      while (mean(1) < share * traitsOf(name).height) stand.grow();
      return { logMass: Math.log(mean(3)), logDensity: Math.log(stand.plants().length) };
    };
    const closed = whenAsTallAs(0.35);
    const grown = whenAsTallAs(0.7);
    const exponent = (grown.logMass - closed.logMass) / (grown.logDensity - closed.logDensity);
    expect(exponent).toBeGreaterThan(-1.8);
    expect(exponent).toBeLessThan(-1.3);
  },
);

test('one lone plant in twenty reaches its lifespan', () => {
  const stands = Array.from({ length: 1500 }, (_, key) => evenAgedStand('juniper', 1, key));
  const count = () => stands.reduce((sum, stand) => sum + stand.plants().length, 0);
  const [sown, { lifespanYears }] = [count(), traitsOf('juniper')];
  for (const stand of stands) for (let year = 0; year < lifespanYears; year++) stand.grow();
  expect(Math.abs(count() / sown - 0.05)).toBeLessThan(0.02);
});

test('birch comes first and spruce takes over, at the density of real woodland', () => {
  const at = plotOf(BOREAL);
  expect(shareOf(BOREAL.indexOf('birch'), at(25))).toBeGreaterThan(0.6);
  expect(shareOf(BOREAL.indexOf('spruce'), at(240))).toBeGreaterThan(0.8);
  for (const stand of [at(65), at(150)]) {
    expect(stand.plants.length / RECORD_STRIDE / PLOT_HECTARES).toBeGreaterThan(300);
    expect(stand.plants.length / RECORD_STRIDE / PLOT_HECTARES).toBeLessThan(900);
    expect(canopyOf(stand)).toBeGreaterThan(0.8);
  }
});

test('birch keeps the ground that spruce would have taken, if there is no spruce', () => {
  expect(shareOf(0, plotOf(['birch', 'spruce'])(240))).toBeLessThan(0.2);
  expect(canopyOf(plotOf(['birch'])(240))).toBeGreaterThan(0.8);
});

test('at the tree line there are only shrubs', () => {
  expect(shareOf(BOREAL.indexOf('juniper'), plotOf(BOREAL, { ...MILD, warmth: 6 })(240))).toBe(1);
});

test('a tolerance curve decides where a species lives', () => {
  const wet = { ...MILD, moisture: 0.95 };
  const countOf = (traits: ReturnType<typeof traitsOf>) =>
    growPlot({ conditions: wet, species: [traits] })[5].population[0];
  expect(countOf(traitsOf('pine'))).toBe(0);
  expect(
    countOf({
      ...traitsOf('pine'),
      moisture: [
        [0, -1],
        [0.3, 1],
      ],
    }),
  ).toBeGreaterThan(200);
});

test('thirsty roots leave less for their neighbours', () => {
  const dry = { ...MILD, moisture: 0.2 };
  const countOf = (thirst: number) =>
    growPlot({ conditions: dry, species: [{ ...traitsOf('pine'), opacity: 0, thirst }] })[6].population[0];
  expect(countOf(0.4)).toBeLessThan(0.5 * countOf(0.05));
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
