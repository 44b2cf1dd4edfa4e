import { describe, expect, it } from 'vitest';
import { builtInSpecies } from '../../main/plants/builtInSpecies';
import { logShape } from '../../main/plants/debris/logShape';
import { box, cut, type Solid } from '../../main/plants/debris/polyhedron';
import { rockShape } from '../../main/plants/debris/rockShape';
import { widestOf } from '../../main/plants/debris/widest';
import { MOST_TRIANGLES, type PlantPart, type PlantShape } from '../../shared/landscape/plantModel';
import { rangeOf } from '../../shared/math/scalar';
import { cross, dot, length, normalise, subtract, type Vec3 } from '../../shared/math/vector';
import { logForm } from '../../shared/species/forms/log';
import { rockForm } from '../../shared/species/forms/rock';
import { controlsOf } from '../../shared/world/controls';

/** By the divergence theorem, so it is right only for a closed solid whose faces all look out. */
function volumeOf(solid: Solid): number {
  const fans = solid.flatMap(({ corners }) =>
    corners.slice(2).map((corner, i) => dot(corners[0], cross(corners[i + 1], corner))),
  );
  return fans.reduce((sum, six) => sum + six, 0) / 6;
}

const vectorAt = (values: Float32Array, i: number): Vec3 => [
  values[3 * i],
  values[3 * i + 1],
  values[3 * i + 2],
];

/** The share of the area whose winding agrees with its normals. */
function outwardShare({ positions, normals, indices }: PlantPart): number {
  let [outward, all] = [0, 0];
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, indices[i + corner]));
    const area = cross(subtract(b, a), subtract(c, a));
    all += length(area);
    if (dot(area, vectorAt(normals, indices[i])) > 0) outward += length(area);
  }
  return outward / all;
}

function expectSound({ details }: PlantShape) {
  for (const [level, { wood }] of details.entries()) {
    expect(wood.indices.length / 3).toBeLessThanOrEqual(MOST_TRIANGLES[level]);
    const { positions, normals, uvs, colours } = wood;
    expect([positions, normals, uvs, colours].every((values) => values.every(Number.isFinite))).toBe(true);
    expect(outwardShare(wood)).toBeGreaterThan(0.95);
    const [bottom, top] = rangeOf(positions.filter((_, i) => i % 3 === 2));
    expect(bottom).toBeLessThan(0);
    expect(Math.abs(top - 1)).toBeLessThan(level === 0 ? 1e-6 : 0.35);
  }
}

it('cuts a corner of known volume off a cube, and loses nothing between the two parts', () => {
  const [normal, offset] = [normalise([1, 1, 1]), 2 / Math.sqrt(3)];
  const kept = cut(box([1, 1, 1]), { normal, offset });
  const corner = cut(box([1, 1, 1]), { normal: normalise([-1, -1, -1]), offset: -offset });
  expect([volumeOf(kept), volumeOf(corner)]).toEqual([
    expect.closeTo(8 - 1 / 6, 9),
    expect.closeTo(1 / 6, 9),
  ]);
});

describe('generated shapes', () => {
  it.each(['boulder', 'stone', 'slab', 'log'])(
    'of %s are sound, sunk, light and as wide as foretold',
    (id) => {
      const { form } = builtInSpecies().find((species) => species.id === id)!;
      const shapes = [1, 2].map((key) =>
        form.model === 'log' ? logShape(form, key) : rockShape(rockForm.parse(form), key),
      );
      for (const shape of shapes) {
        expectSound(shape);
        expect(shape.details[0].wood.indices.length / 3).toBeLessThan(MOST_TRIANGLES[0] / 3);
        expect(shape.radius / widestOf(form)!).toBeGreaterThan(0.45);
        expect(shape.radius / widestOf(form)!).toBeLessThan(1.25);
      }
      expect(shapes[0].radius).not.toBe(shapes[1].radius);
    },
  );

  it.each(['min', 'max'] as const)('are sound with every slider at its %s', (end) => {
    const [rock, log] = [rockForm, logForm].map((schema) =>
      Object.fromEntries(
        controlsOf(schema).flatMap(([name, control]) =>
          control.type === 'number' ? [[name, control[end]]] : [],
        ),
      ),
    );
    expectSound(rockShape(rockForm.parse({ model: 'rock', ...rock }), 3));
    expectSound(logShape(logForm.parse({ model: 'log', ...log }), 3));
  });
});
