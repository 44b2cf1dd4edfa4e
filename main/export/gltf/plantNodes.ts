// Plants as plain glTF nodes. Importers make an object of each, so only the largest few thousand are written.
import type { Document, Mesh, Node } from '@gltf-transform/core';
import { SEATED, SEATED_STRIDE, type Stand } from '../plants/stand';
import type { Prototype, Scene } from '../scene';
import { heightOn, type Terrain } from '../terrain';
import { primitiveOf, texturedMaterial } from './primitives';
import { pointYUp, turnYUp } from './yUp';

export const MOST_GLB_PLANTS = 5000;

function variantMeshes(document: Document, { species, bark, leaves, variants }: Prototype): Mesh[] {
  const woodLook = texturedMaterial(document, `${species} bark`, bark);
  const leafLook = texturedMaterial(document, `${species} leaves`, leaves)
    .setAlphaMode('MASK')
    .setDoubleSided(true);
  return variants.map(({ wood, foliage }, index) =>
    document
      .createMesh(`${species} ${index + 1}`)
      .addPrimitive(primitiveOf(document, wood, woodLook))
      .addPrimitive(primitiveOf(document, foliage, leafLook)),
  );
}

function heightsOf({ rows }: Stand): Float32Array {
  const heights = new Float32Array(rows.length / SEATED_STRIDE);
  for (let i = 0; i < heights.length; i++) heights[i] = rows[i * SEATED_STRIDE + SEATED.height];
  return heights;
}

/** The rows of a stand's tallest plants. */
function tallestRows(stand: Stand, count: number): number[] {
  const heights = heightsOf(stand);
  const shortest = heights.toSorted()[heights.length - count];
  const chosen: number[] = [];
  for (let i = 0; i < heights.length; i++) if (heights[i] >= shortest) chosen.push(i);
  chosen.sort((a, b) => heights[b] - heights[a]);
  return chosen.slice(0, count).map((i) => i * SEATED_STRIDE);
}

/** Each stand keeps its share of the plants, so the mix of species holds, and at least one to show its model. */
function quotaOf({ rows }: Stand, { count, stands }: Scene['plants']): number {
  const own = rows.length / SEATED_STRIDE;
  if (count <= MOST_GLB_PLANTS) return own;
  return Math.min(own, 1 + Math.floor(((MOST_GLB_PLANTS - stands.length) * own) / count));
}

/** The largest plants of each stand, seated on the file's own terrain. */
export function plantNodes(document: Document, { plants, prototypes }: Scene, terrain: Terrain): Node[] {
  const meshes = new Map<string, Mesh[]>(
    prototypes.map((prototype) => [prototype.species, variantMeshes(document, prototype)]),
  );
  return plants.stands.flatMap((stand) => {
    const { layerName, species, rows } = stand;
    return tallestRows(stand, quotaOf(stand, plants)).map((row, index) => {
      const [x, y, height] = [rows[row + SEATED.x], rows[row + SEATED.y], rows[row + SEATED.height]];
      return document
        .createNode(`${layerName} ${species} ${index + 1}`)
        .setMesh(meshes.get(species)![rows[row + SEATED.variant]])
        .setTranslation(pointYUp([x, y, heightOn(terrain, x, y)]))
        .setRotation(turnYUp(rows[row + SEATED.rotation]))
        .setScale([height, height, height]);
    });
  });
}
