import { describe, expect, test } from 'vitest';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { growModel, growShapes } from '../../main/plants/growModel';
import { MOST_TRIANGLES, SHAPES_PER_SPECIES, type TriangleMesh } from '../../shared/landscape/plantModel';
import { rangeOf } from '../../shared/math/scalar';
import { add, cross, dot, length, subtract, type Vec3 } from '../../shared/math/vector';
import { speciesSchema } from '../../shared/species/species';
import { expectSameBits } from '../support/engine';

const models = await Promise.all(
  builtInSpecies()
    .filter(({ id }) => ['spruce', 'birch'].includes(id))
    .map(async (species) => ({
      id: species.id,
      crown: species.traits.crown,
      ...(await growModel({ species })),
    })),
);

const vectorsOf = (values: Float32Array) =>
  Array.from({ length: values.length / 3 }, (_, i): Vec3 => [
    values[3 * i],
    values[3 * i + 1],
    values[3 * i + 2],
  ]);

/** The share of triangles whose winding agrees with their normals. */
function frontFacingShare({ positions, normals, indices }: TriangleMesh) {
  const [points, directions] = [vectorsOf(positions), vectorsOf(normals)];
  let agreeing = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = indices.subarray(i, i + 3);
    const facing = cross(subtract(points[b], points[a]), subtract(points[c], points[a]));
    if (dot(facing, add(directions[a], add(directions[b], directions[c]))) > 0) agreeing++;
  }
  return agreeing / (indices.length / 3);
}

test('every age and variant is another shape, and the same each time', async () => {
  const radii = models.flatMap(({ shapes }) => shapes.map(({ radius }) => radius));
  expect(new Set(radii).size).toBe(2 * SHAPES_PER_SPECIES);
  const again = await growModel({ species: builtInSpecies().find(({ id }) => id === models[0].id)! });
  expectSameBits(again.shapes, models[0].shapes);
});

describe.each(models)('$id', ({ crown, shapes, leaves, bark }) => {
  test('is 1 tall, rooted below the ground, and about as wide as the crown it competes with', () => {
    for (const { details, radius, trunkRadius } of shapes) {
      const [{ wood, foliage }] = details;
      expect(
        rangeOf([...vectorsOf(wood.positions), ...vectorsOf(foliage.positions)].map(([, , z]) => z))[1],
      ).toBeCloseTo(1, 1);
      const foot = vectorsOf(wood.positions).filter(([, , z]) => z <= 0);
      // On a slope of 45°, the downhill side of its trunk still reaches the ground.
      expect(rangeOf(foot.map(([, , z]) => z))[0]).toBeLessThan(-Math.max(trunkRadius, 0.01));
      expect(radius / crown).toBeGreaterThan(0.7);
      expect(radius / crown).toBeLessThan(2.5);
    }
  });

  test('has three levels of well-formed meshes that face outward', () => {
    for (const [level, { wood, foliage }] of shapes.flatMap(({ details }) => [...details.entries()])) {
      expect((wood.indices.length + foliage.indices.length) / 3).toBeLessThanOrEqual(MOST_TRIANGLES[level]);
      for (const mesh of [wood, foliage]) {
        expect(rangeOf(mesh.indices)[1]).toBe(mesh.positions.length / 3 - 1);
        expect(vectorsOf(mesh.normals).every((normal) => Math.abs(length(normal) - 1) < 1e-5)).toBe(true);
        for (const shares of [mesh.colours, mesh.wind, foliage.uvs])
          expect(shares.every((value) => value >= 0 && value <= 1)).toBe(true);
      }
      expect(frontFacingShare(wood)).toBeGreaterThan(0.9);
    }
  });

  test('sways more the higher it is', () => {
    const [{ wood, foliage }] = shapes[2].details;
    const points = vectorsOf(wood.positions);
    const swayBetween = (from: number, to: number) =>
      rangeOf(points.flatMap(([, , z], i) => (z > from && z < to ? [wood.wind[2 * i]] : [])));
    expect(swayBetween(-1, 0.02)[1]).toBeLessThan(0.01);
    expect(swayBetween(0.8, 1)[0]).toBeGreaterThan(0.6);
    expect(wood.wind.some((flutter, at) => at % 2 === 1 && flutter > 0)).toBe(false);
    expect(foliage.wind.some((flutter, at) => at % 2 === 1 && flutter > 0.5)).toBe(true);
  });

  test('has a cut-out twig that is green even where it is clear, and opaque bark', () => {
    // The first twig is in the top left quarter.
    const side = leaves.width / 2;
    const pixels = Array.from(
      { length: side * side },
      (_, i) => 4 * (Math.floor(i / side) * leaves.width + (i % side)),
    ).map((at) => leaves.rgba.subarray(at, at + 4));
    const clear = pixels.filter(([, , , alpha]) => alpha === 0);
    expect(clear.length / pixels.length).toBeGreaterThan(0.3);
    expect(clear.length / pixels.length).toBeLessThan(0.8);
    expect(
      clear.filter(([red, green, blue]) => green > red && green > blue).length / clear.length,
    ).toBeGreaterThan(0.95);
    expect(bark.rgba.every((byte, at) => at % 4 < 3 || byte === 255)).toBe(true);
  });
});

async function poleOf(grammar: string) {
  const form = { model: 'grammar', grammar };
  const species = speciesSchema.parse({
    id: 'pole',
    name: 'Pole',
    form,
    look: { bark: { flare: 0, pattern: 'smooth' } },
  });
  const [{ details, height }] = await growShapes({ species, growths: [{ age: 1, variant: 0 }] });
  const { positions, indices } = details[0].wood;
  return { points: vectorsOf(positions.map((value) => value * height)), indices };
}

test('a stem is a tube that tapers as its grammar says', async () => {
  const { points } = await poleOf('axiom !(0.4) F(4, 0.2) F(4, 0.18) F(4, 0.02)');
  for (const [up, radius] of [
    [0, 0.4],
    [4, 0.2],
    [8, 0.18],
  ]) {
    const ring = points
      .filter(([, , z]) => Math.abs(z - up) < 0.1)
      .map(([x, y]) => Math.hypot(x, y) / radius);
    expect(rangeOf(ring)).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
  }
});

test('a stem has no gap where it bends', async () => {
  const { points, indices } = await poleOf('axiom !(0.4) F(4, 0.3) +(30) F(4, 0.2) -(30) F(4, 0.1)');
  // Above the ground, every edge has two triangles.
  const edges = new Map<string, number>();
  for (const [at, from] of indices.entries()) {
    const ends = [from, indices[at % 3 === 2 ? at - 2 : at + 1]].map((index) => points[index]);
    const name = ends
      .map((point) => point.map((value) => Math.round(value * 1000)).join())
      .toSorted()
      .join(' ');
    if (ends.every(([, , z]) => z > 0.5 && z < 10)) edges.set(name, (edges.get(name) ?? 0) + 1);
  }
  expect(new Set(edges.values())).toEqual(new Set([2]));
});
