import { describe, expect, test } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { samplePatch } from '../../main/plants/samplePatch';
import { whyNothingGrows, type Question } from '../../main/plants/whyNothingGrows';
import { tendedForest } from '../../main/session/forestChanges';
import { distanceTo } from '../../shared/landscape/grid';
import type { Landscape } from '../../shared/landscape/landscape';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import {
  engine,
  fieldOf,
  meanOf,
  namesOf,
  plantsOf,
  SIZE,
  stroke,
  tilesOf,
  wooded,
  type Plants,
} from '../support/woods';

const RADIUS = 50;
const band = (brush: string, more: object = {}) => ({ ...stroke(brush, RADIUS, 0), ...more });
const MIDDLE = tilesOf(0, 1);
const plantsWith = async (params: object, parts: Partial<Landscape['parts']> = {}) =>
  plantsOf(await wooded(params, parts), MIDDLE);
const under = (plants: Plants) => plants.filter(({ y }) => Math.abs(y) < 25);
const shareOf = (name: string, plants: Plants) =>
  meanOf(plants.map(({ species }) => Number(species === name)));
const heightOf = (plants: Plants) => meanOf(plants.map(({ height }) => height));

const BRUSHES = {
  species: band('paint', { sows: { species: 'oak' } }),
  biome: band('paint', { sows: { biome: 'desert' } }),
  erase: band('erase'),
  denser: band('paint', { tends: 'density' }),
  sparser: band('erase', { tends: 'density' }),
  older: band('paint', { tends: 'age' }),
  younger: band('erase', { tends: 'age' }),
  wetter: band('paint', { tends: 'moisture' }),
  drier: band('erase', { tends: 'moisture' }),
  burn: band('paint', { tends: 'fire' }),
};
const after = async (...names: (keyof typeof BRUSHES)[]) =>
  under(await plantsWith({ strokes: names.map((name) => BRUSHES[name]) }));

describe('brushes', () => {
  test.each(Object.entries(BRUSHES))(
    '%s changes the forest, and nothing 30 m beyond the brush',
    async (_, each) => {
      const [before, now] = [await plantsWith({}), await plantsWith({ strokes: [each] })];
      const far = (plants: Plants) => namesOf(plants.filter(({ y }) => Math.abs(y) > RADIUS + 30));
      expect(far(now)).toEqual(far(before));
      expect(namesOf(under(now))).not.toEqual(namesOf(under(before)));
    },
  );

  test('paint one species, or another biome', async () => {
    expect(shareOf('oak', await after('species'))).toBe(1);
    expect(shareOf('cactus', await after('biome'))).toBeGreaterThan(0.05);
  });

  test('double and halve the density', async () => {
    const usual = (await after()).length;
    expect((await after('denser')).length / usual).toBeGreaterThan(1.7);
    expect((await after('sparser')).length / usual).toBeCloseTo(0.5, 1);
  });

  test('move the succession on and back', async () => {
    const [young, usual, old] = [await after('younger'), await after(), await after('older')];
    expect(shareOf('birch', young)).toBeGreaterThan(shareOf('birch', usual) + 0.15);
    expect(shareOf('spruce', old)).toBeGreaterThan(shareOf('spruce', usual) + 0.15);
  });

  test('bring willow with water, and pine with drought', async () => {
    expect(shareOf('willow', await after('wetter', 'wetter'))).toBeGreaterThan(0.4);
    expect(shareOf('pine', await after('drier'))).toBeGreaterThan(shareOf('pine', await after()) + 0.2);
  });

  test('leave dead trunks over seedlings after a fire, which fall as the years pass', async () => {
    const burnt = await after('burn');
    expect(burnt.filter(({ species }) => species === 'snag').length).toBeGreaterThan(
      0.4 * (await after()).length,
    );
    expect(burnt.filter(({ species, height }) => species !== 'snag' && height > 8)).toEqual([]);
    expect(shareOf('snag', await after('burn', 'older', 'older', 'older'))).toBe(0);
  });

  test('gather young trees at the edge of a painted wood', async () => {
    const plants = await plantsWith({ wild: 0, strokes: [stroke('paint', 100, 0)] });
    expect(heightOf(plants.filter(({ y }) => Math.abs(y) > 85))).toBeLessThan(0.6 * heightOf(under(plants)));
  });
});

describe('a hero', () => {
  const hero = { species: 'oak', x: 10, y: -20, height: 30 };

  test('stands where it was put, in a clearing, whatever becomes of the ground', async () => {
    for (const height of [fieldOf(() => 0), fieldOf((x) => 2 * x)]) {
      const near = (await plantsWith({ heroes: [hero] }, { height })).filter(
        ({ x, y }) => Math.hypot(x - 10, y + 20) < 8,
      );
      expect(near).toMatchObject([hero]);
    }
  });

  test('outlasts any thinning, but not a flood', async () => {
    expect(plantsOf(await wooded({ wild: 0, heroes: [hero] }), tilesOf(3, 1), 0.001)).toMatchObject([hero]);
    expect(await plantsWith({ heroes: [hero] }, { water: fieldOf(() => 1) })).toEqual([]);
  });
});

describe('a sampled patch', () => {
  /** Level in the west, and 20° steep in the east, in stripes 100 m wide. */
  const height = fieldOf(
    (x) => 0.364 * (50 * Math.floor(x / 100) + Math.max(0, x - 100 * Math.floor(x / 100) - 50)),
  );
  const isSteep = ({ x }: Plants[number]) => x - 100 * Math.floor(x / 100) > 50;
  const nearestOf = (plants: Plants) =>
    meanOf(
      plants.map((own) =>
        plants.reduce(
          (least, other) =>
            other === own ? least : Math.min(least, Math.hypot(own.x - other.x, own.y - other.y)),
          Infinity,
        ),
      ),
    );
  const within = (plants: Plants) => plants.filter(({ x, y }) => Math.hypot(x, y) < 150);

  async function sampledAndPainted(params: object) {
    const source = await wooded(params, { height });
    const patches = [
      { name: 'Sample', ...samplePatch({ landscape: source, disc: { x: 0, y: 0, radius: 150 } }) },
    ];
    const strokes = [{ ...stroke('paint', 400, 0), sows: { patch: 'Sample' } }];
    return [
      within(plantsOf(source, MIDDLE)),
      within(await plantsWith({ wild: 0, patches, strokes }, { height })),
    ];
  }

  test('paints new plants of the same numbers, species, heights and spacing', async () => {
    const [source, painted] = await sampledAndPainted({});
    expect(Math.abs(painted.length / source.length - 1)).toBeLessThan(0.1);
    for (const name of ['spruce', 'birch', 'pine'])
      expect(shareOf(name, painted)).toBeCloseTo(shareOf(name, source), 1);
    expect(Math.abs(heightOf(painted) / heightOf(source) - 1)).toBeLessThan(0.07);
    const [tall, tallPainted] = [source, painted].map((plants) => plants.filter((plant) => plant.height > 8));
    // Places drawn at random would be this far from their nearest.
    const byChance = 0.5 * Math.sqrt((Math.PI * 150 ** 2) / tall.length);
    expect(nearestOf(tall)).toBeGreaterThan(1.15 * byChance);
    expect(Math.abs(nearestOf(tallPainted) / nearestOf(tall) - 1)).toBeLessThan(0.08);
    expect(namesOf(painted).filter((name) => namesOf(source.slice(0, 1)).includes(name))).toEqual([]);
  });

  test('keeps a liking for level ground', async () => {
    const [source, painted] = await sampledAndPainted({ steepestSlopeDeg: 15 });
    expect(source.filter(isSteep)).toEqual([]);
    expect(painted.filter(isSteep).length).toBeLessThan(0.05 * painted.length);
    expect(Math.abs(painted.length / source.length - 1)).toBeLessThan(0.15);
  });

  test('needs some plants', async () => {
    const landscape = await wooded({ wild: 0 });
    expect(() => samplePatch({ landscape, disc: { x: 0, y: 0, radius: 50 } })).toThrow('at least 8 plants');
  });
});

describe('why nothing grows', () => {
  const why = (landscape: Landscape, painting?: Question['painting']) =>
    whyNothingGrows(landscape, landscape.parts.forests![0], { x: 0, y: 0, painting }, builtInSpecies());

  test.each([
    ['too steep', { height: fieldOf((x) => x) }],
    ['too cold', { height: fieldOf(() => 3000) }],
    ['too dry', { moisture: fieldOf(() => 0.02) }],
  ])('%s, until the artist overrules it', async (reason, parts) => {
    const params = { pine: false, juniper: false };
    expect(why(await wooded(params, parts))).toBe(reason);
    expect(under(await plantsWith({ ...params, strokes: [band('paint')] }, parts))).toEqual([]);
    const overruled = await wooded({ ...params, strokes: [band('paint', { anyway: true })] }, parts);
    expect(why(overruled)).toBeNull();
    expect(under(plantsOf(overruled, MIDDLE)).length).toBeGreaterThan(500);
  });

  test('the layer’s own reasons, and those of a species that is about to be sown', async () => {
    expect(why(await wooded({}))).toBeNull();
    expect(why(await wooded({ wild: 0 }))).toBe('not planted');
    expect(why(await wooded({ wild: 0 }), { anyway: false })).toBeNull();
    expect(why(await wooded({ age: 0 }))).toBe('too young');
    expect(why(await wooded({}, {}, { mask: { base: 0 } }))).toBe('masked out');
    expect(why(await wooded({}, { water: fieldOf(() => 1) }), { anyway: true })).toBe('under water');
    expect(why(await wooded({}), { sows: { species: 'willow' }, anyway: false })).toBe('too dry');
  });
});

describe('an edit', () => {
  const worldWith = (params: object) =>
    worldOf(
      [
        { kind: 'noise', params: { height: 80 } },
        { kind: 'ecosystem', params },
      ],
      { size: SIZE },
    );
  const dab = { ...BRUSHES.burn, points: [[100, 100, 1]] };
  const heroAt = (x: number) => ({ species: 'oak', x, y: 0, height: 20 });

  test('gives the same bits from the result before it as from nothing', async () => {
    await evaluateWorld(engine, worldWith({ strokes: [dab], heroes: [heroAt(-300)] }), { level: 4 });
    const world = worldWith({ strokes: [BRUSHES.sparser], heroes: [heroAt(300)] });
    const [warm, cold] = [
      await evaluateWorld(engine, world, { level: 4 }),
      await evaluateWorld(inlineEngine(), world, { level: 4 }),
    ];
    for (const name of ['canopy', 'conifer'] as const)
      expectSameBits(warm.landscape.parts[name], cold.landscape.parts[name]);
  });

  test('tells the viewport where it tended, unless anything else has changed', async () => {
    const [before, tended, aged] = await Promise.all(
      [{}, { strokes: [dab] }, { strokes: [dab], age: 30 }].map((params) =>
        evaluateWorld(engine, worldWith(params)),
      ),
    );
    const [area] = tendedForest(before, tended, 0)!.sameAs!.outside;
    expect([distanceTo(area, 179, 100), distanceTo(area, 200, 100) > 0]).toEqual([0, true]);
    expect(tendedForest(before, aged, 0)).toBeNull();
  });
});
