import { describe, expect, test } from 'vitest';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { growModel } from '../../main/plants/growModel';
import type { TriangleMesh } from '../../shared/landscape/plantModel';
import { rangeOf } from '../../shared/math/scalar';
import { add, cross, dot, length, subtract, type Vec3 } from '../../shared/math/vector';

const models = await Promise.all(
  builtInSpecies()
    .filter(({ id }) => ['spruce', 'birch'].includes(id))
    .map(async (species) => {
      const { shapes, leaves } = await growModel({ species });
      return {
        species: species.id,
        crown: species.traits.crown,
        leaves,
        variants: shapes.map(({ details, radius }) => ({ ...details[1], radius })),
      };
    }),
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

test('every species has its own variants', () => {
  const radii = models.flatMap(({ variants }) => variants.map(({ radius }) => radius));
  expect(new Set(radii).size).toBe(radii.length);
});

describe.each(models)('$species', ({ crown, variants, leaves }) => {
  test('is 1 tall, rooted below the ground, and about as wide as the crown it competes with', () => {
    for (const { wood, foliage, radius } of variants) {
      const points = [...vectorsOf(wood.positions), ...vectorsOf(foliage.positions)];
      expect(rangeOf(points.map(([, , z]) => z))[1]).toBeCloseTo(1, 2);
      expect(rangeOf(vectorsOf(wood.positions).map(([, , z]) => z))[0]).toBeLessThan(-0.03);
      expect(rangeOf(points.map(([x, y]) => Math.hypot(x, y)))[1]).toBeCloseTo(radius, 2);
      expect(radius / crown).toBeGreaterThan(0.7);
      expect(radius / crown).toBeLessThan(1.8);
    }
  });

  test('has small, well-formed meshes that face outward', () => {
    for (const { wood, foliage } of variants) {
      expect((wood.indices.length + foliage.indices.length) / 3).toBeLessThanOrEqual(2100);
      for (const mesh of [wood, foliage]) {
        expect(rangeOf(mesh.indices)[1]).toBe(mesh.positions.length / 3 - 1);
        expect(mesh.uvs.every((value) => value >= 0 && value <= 1)).toBe(true);
        expect(vectorsOf(mesh.normals).every((normal) => Math.abs(length(normal) - 1) < 1e-5)).toBe(true);
        expect(frontFacingShare(mesh)).toBeGreaterThan(0.9);
      }
      const normals = vectorsOf(foliage.normals);
      expect(vectorsOf(foliage.positions).every(([x, y], i) => dot([x, y, 0], normals[i]) >= 0)).toBe(true);
    }
  });

  test('has a cut-out twig that is green even where it is clear', () => {
    const pixels = Array.from({ length: leaves.width * leaves.height }, (_, i) =>
      leaves.rgba.subarray(4 * i, 4 * i + 4),
    );
    const clear = pixels.filter(([, , , alpha]) => alpha === 0);
    expect(clear.length / pixels.length).toBeGreaterThan(0.3);
    expect(clear.length / pixels.length).toBeLessThan(0.7);
    expect(clear.every(([red, green, blue]) => green > red && green > blue)).toBe(true);
  });
});
