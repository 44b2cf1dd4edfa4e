import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CylinderGeometry, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, test } from 'vitest';
import { importModel } from '../../main/plants/imported/importModel';
import { modelOf } from '../../main/plants/models';
import { SpeciesLibrary } from '../../main/project/speciesLibrary';
import type { Picture } from '../../shared/landscape/picture';
import { MOST_TRIANGLES, type PlantPart } from '../../shared/landscape/plantModel';
import { signedRandom } from '../../shared/math/random';
import { rangeOf } from '../../shared/math/scalar';
import { cross, dot, length, subtract, type Vec3 } from '../../shared/math/vector';
import { speciesSchema } from '../../shared/species/species';
import { inlineEngine } from '../support/engine';
import { GlbFile, redRock } from '../support/glbFiles';
import { scratchFolder } from '../support/scratchFolder';

function sumOverTriangles({ positions, indices }: PlantPart, measure: (a: Vec3, b: Vec3, c: Vec3) => number) {
  const cornerAt = (at: number) =>
    [...positions.subarray(3 * indices[at], 3 * indices[at] + 3)] as unknown as Vec3;
  let sum = 0;
  for (let at = 0; at < indices.length; at += 3)
    sum += measure(cornerAt(at), cornerAt(at + 1), cornerAt(at + 2));
  return sum;
}

function texelsUnder({ uvs }: PlantPart, { width, height, rgba }: Picture) {
  const pixelAt = (share: number, count: number) =>
    Math.min(count - 1, Math.max(0, Math.floor(share * count)));
  const starts = Array.from(
    { length: uvs.length / 2 },
    (_, i) => 4 * (pixelAt(uvs[2 * i + 1], height) * width + pixelAt(uvs[2 * i], width)),
  );
  return new Set(starts.map((at) => rgba.subarray(at, at + 4).join()));
}

describe('a GLB', () => {
  test('as a rock keeps its size, volume and colour at each level, even if mirrored', async () => {
    const { shape, bark } = await importModel(await redRock(), 'rock.glb', 'rock');
    expect(shape.height).toBeCloseTo(2 * 0.85, 2);
    expect(shape.radius * shape.height).toBeCloseTo(1.5, 1);
    for (const [level, { wood, foliage }] of shape.details.entries()) {
      expect(wood.indices.length / 3).toBeLessThanOrEqual(MOST_TRIANGLES[level]);
      expect(foliage.indices).toHaveLength(0);
      const volume = sumOverTriangles(wood, (a, b, c) => dot(a, cross(b, c)) / 6) * shape.height ** 3;
      expect(Math.abs(volume / ((4 / 3) * Math.PI * 1.5) - 1)).toBeLessThan(0.06);
      expect(texelsUnder(wood, bark)).toEqual(new Set(['200,40,30,255']));
      expect(rangeOf(wood.wind)).toEqual([0, 0]);
    }
  });

  test('as a plant stands on its trunk, and its thinned cards cover as much', async () => {
    const file = new GlbFile();
    file.add(new CylinderGeometry(0.1, 0.2, 8).translate(5, 4, 0), file.textured([90, 60, 40, 255]));
    for (const [key, colour] of [
      [40, 120, 30, 255],
      [150, 150, 30, 200],
    ].entries()) {
      const cards = Array.from({ length: 1500 }, (_, i) =>
        new PlaneGeometry(0.3, 0.3)
          .rotateY(i)
          .translate(
            6 + 2 * signedRandom(i, 0, key),
            6 + 2 * signedRandom(i, 1, key),
            2 * signedRandom(i, 2, key),
          ),
      );
      file.add(mergeGeometries(cards), file.textured(colour).setAlphaMode('MASK'));
    }
    const { shape, leaves } = await importModel(await file.bytes(), 'tree.glb', 'plant');
    expect(shape.trunkRadius * shape.height).toBeCloseTo(0.2, 1);
    const [near, middling, far] = shape.details;
    expect(texelsUnder(near.foliage, leaves)).toEqual(new Set(['40,120,30,255', '150,150,30,200']));
    const areaOf = (part: PlantPart) =>
      sumOverTriangles(part, (a, b, c) => length(cross(subtract(b, a), subtract(c, a))));
    expect(areaOf(middling.foliage) / areaOf(near.foliage)).toBeCloseTo(1, 0);
    expect((far.wood.indices.length + far.foliage.indices.length) / 3).toBeLessThanOrEqual(MOST_TRIANGLES[2]);
    expect(areaOf(far.foliage) / areaOf(near.foliage)).toBeGreaterThan(0.5);
  });

  test('that cannot be used is refused by name and cause', async () => {
    const flat = new GlbFile();
    flat.add(new PlaneGeometry().rotateX(Math.PI / 2).scale(1, 0, 1));
    const webp = new GlbFile();
    webp.add(new PlaneGeometry(), webp.textured([0, 0, 0, 0]));
    webp.document.getRoot().listTextures()[0].setMimeType('image/webp');
    const causes = {
      'it is not a binary glTF file (.glb)': new TextEncoder().encode('solid rock, in some other format'),
      'it is cut short': (await redRock()).slice(0, 5000),
      'it has no meshes': await new GlbFile().bytes(),
      'it has no height': await flat.bytes(),
      'it has a texture that is neither PNG nor JPEG': await webp.bytes(),
    };
    for (const [cause, bytes] of Object.entries(causes))
      await expect(importModel(bytes, 'a.glb', 'rock')).rejects.toThrow(`a.glb cannot be used: ${cause}.`);
  });
});

test('the library keeps a species with its model for another run, and reports a damaged file', async () => {
  const [folder, first, second] = [scratchFolder(), inlineEngine(), inlineEngine()];
  const form = { model: 'mesh', asset: first.addAsset(await redRock()), fileName: 'rock.glb' };
  const species = speciesSchema.parse({ id: 'red', name: '<Red> “rock”', role: 'rock', form });
  await new SpeciesLibrary(first, folder).save(species);
  writeFileSync(join(folder, 'species', 'broken.fell'), 'not a project');

  const library = new SpeciesLibrary(second, folder);
  expect(await library.read()).toEqual({
    species: [species],
    faults: [expect.stringContaining('broken.fell')],
  });
  expect((await modelOf(second, species)).shapes[0].height).toBeCloseTo(1.7, 2);
  await library.remove('red');
  expect(readdirSync(join(folder, 'species'))).toEqual(['broken.fell']);
});
