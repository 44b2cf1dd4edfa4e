// Every built-in plant must bear whatever the studio's sliders can ask of it.
import { describe, expect, it } from 'vitest';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { growModel } from '../../main/plants/growModel';
import { checkGrammar } from '../../shared/grammar/checkGrammar';
import { growSkeleton } from '../../shared/grammar/growSkeleton';
import { LEAF_TILES, type Skeleton } from '../../shared/grammar/skeleton';
import { MOST_TRIANGLES, SHAPE_AGES, type PlantShape } from '../../shared/landscape/plantModel';
import { rangeOf } from '../../shared/math/scalar';
import { add, scale, type Vec3 } from '../../shared/math/vector';

const PLANTS = builtInSpecies().filter(({ role }) => role === 'plant');
const GRAMMARS = PLANTS.flatMap(({ id, form }) => (form.model === 'grammar' ? [{ id, ...form }] : []));
const TREES = 'spruce pine larch oak birch beech willow palm acacia cactus cypress olive kapok snag'.split(
  ' ',
);
const OLDEST = 2;

const pointsOf = ({ stems, leaves, blooms }: Skeleton): Vec3[] => [
  ...stems.flatMap(({ nodes }) => nodes.map(({ position }) => position)),
  ...leaves.map(({ position, heading, length }) => add(position, scale(heading, length))),
  ...blooms.map(({ position }) => position),
];

const heightOf = (skeleton: Skeleton) => rangeOf(pointsOf(skeleton).map(([, , z]) => z))[1];

function expectWithinBudget({ details }: PlantShape) {
  for (const [detail, { wood, foliage }] of details.entries()) {
    const triangles = (wood.indices.length + foliage.indices.length) / 3;
    expect(triangles).toBeGreaterThan(0);
    expect(triangles).toBeLessThanOrEqual(MOST_TRIANGLES[detail]);
    for (const { positions, normals } of [wood, foliage])
      expect(positions.every(Number.isFinite) && normals.every(Number.isFinite)).toBe(true);
  }
}

describe.each(PLANTS)('$id', (species) => {
  it('fits the triangle budgets at every age, and grows taller', async () => {
    const growths = [0, ...SHAPE_AGES].map((age) => ({ age, variant: 0 }));
    const { shapes } = await growModel({ species, growths });
    shapes.forEach(expectWithinBudget);
    const [seedling, young, grown] = shapes.map(({ height }) => height);
    expect(young).toBeGreaterThan(seedling);
    expect(grown).toBeGreaterThan(young);
  });

  it.runIf(species.look.twig)('grows its twig without a warning', () => {
    for (let tile = 0; tile < LEAF_TILES; tile++)
      expect(checkGrammar(species.look.twig, { key: 0, age: 1, tile }).problems).toEqual([]);
  });
});

describe.each(GRAMMARS)('the grammar of $id', ({ grammar }) => {
  const { sliders } = checkGrammar(grammar);
  const grow = (key: number, given = {}) => growSkeleton(grammar, { key, age: 1, sliders: given });

  it.each(['min', 'max'] as const)('grows without a warning with every slider at its %s', (end) => {
    const extremes = Object.fromEntries(sliders.map(({ name, control }) => [name, control[end]]));
    for (const age of [0, ...SHAPE_AGES, OLDEST])
      expect(checkGrammar(grammar, { key: 1, age, sliders: extremes }).problems, `age ${age}`).toEqual([]);
  });

  it.each(sliders)('is changed by $control.label', ({ name, control }) => {
    const [least, most] = [control.min, control.max].map((value) =>
      JSON.stringify(grow(1, { [name]: value })),
    );
    expect(least === most).toBe(false);
  });

  it('differs between variants', () => {
    expect(pointsOf(grow(1)).join() === pointsOf(grow(2)).join()).toBe(false);
  });
});

describe.each(TREES)('the tree %s', (id) => {
  const { grammar } = GRAMMARS.find((tree) => tree.id === id)!;
  const { traits } = PLANTS.find((tree) => tree.id === id)!;

  it('has sliders for branch angle and droop, and more of its own', () => {
    const labels = checkGrammar(grammar).sliders.map(({ control }) => control.label);
    expect(labels).toEqual(expect.arrayContaining(['Branch angle', 'Droop']));
    expect(labels.length).toBeGreaterThan(2);
  });

  it('rises steadily from a seedling to about the height that forests give it', () => {
    const heights = Array.from({ length: 11 }, (_, i) =>
      heightOf(growSkeleton(grammar, { key: 1, age: i / 10 })),
    );
    const full = heights.at(-1)!;
    expect(heights[0]).toBeLessThan(0.1 * full);
    for (let i = 1; i < heights.length; i++) {
      expect(heights[i], `age ${i / 10}`).toBeGreaterThan(heights[i - 1]);
      expect(heights[i] - heights[i - 1], `age ${i / 10}`).toBeLessThan(0.2 * full);
    }
    expect(Math.abs(full / traits.height - 1)).toBeLessThan(0.25);
  });
});
