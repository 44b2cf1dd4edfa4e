// A GLB as a plant or a rock. What is opaque becomes its wood, and what is cut out or blended its foliage.
import { readGlb, Refusal, type GlbScene, type Piece } from '../../../shared/glb/readGlb';
import {
  BARK_SIZE,
  LEAVES_SIZE,
  MOST_TRIANGLES,
  type PlantMesh,
  type PlantPart,
  type PlantPictures,
  type PlantShape,
} from '../../../shared/landscape/plantModel';
import { clamp, rangeOf } from '../../../shared/math/scalar';
import { add, cross, length, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import { messageOf } from '../../../shared/protocol/errors';
import type { Role } from '../../../shared/species/species';
import { bleed } from '../model/bleed';
import { PartBuilder } from '../model/partBuilder';
import { reachOf } from '../model/reach';
import { Crown, type Patch } from '../openness';
import { gather, type Soup, type Vertex } from './gather';
import { collapse, simplifierReady, thinFoliage } from './simplify';

/** Shares of its height: the part of a plant that is its foot, and how deep each role is set into the ground. */
const FOOT = 0.04;
const SUNK = { plant: 0.01, rock: 0.15, log: 0.15 };
/** The share of a rock's radius that stops a walker. */
const SOLID_SHARE = 0.7;
const LEAST_WOOD_SHARE = 0.35;
const LEAF_FLUTTER = 0.5;

export interface ImportedModel extends PlantPictures {
  readonly shape: PlantShape;
}

const isCutOut = ({ primitive }: Piece): boolean =>
  (primitive.getMaterial()?.getAlphaMode() ?? 'OPAQUE') !== 'OPAQUE';

const rangeAlong = (vertices: readonly Vertex[], axis: number): [number, number] =>
  rangeOf(vertices.map(({ position }) => position[axis]));

/** Wherever the file has it, a plant stands on the middle of its foot, and a rock on the middle of its whole. */
function footOf(vertices: readonly Vertex[], role: Role): { foot: Vec3; height: number } {
  const [bottom, top] = rangeAlong(vertices, 2);
  if (!(top > bottom)) throw new Refusal('it has no height');
  const base =
    role === 'plant'
      ? vertices.filter(({ position }) => position[2] <= bottom + FOOT * (top - bottom))
      : vertices;
  const [x, y] = [0, 1].map((axis) => rangeAlong(base, axis)).map(([least, most]) => (least + most) / 2);
  const ground = bottom + SUNK[role] * (top - bottom);
  return { foot: [x, y, ground], height: top - ground };
}

function patchesOf({ vertices, indices }: Soup): Patch[] {
  return Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const [a, b, c] = [0, 1, 2].map((corner) => vertices[indices[3 * triangle + corner]].position);
    return {
      middle: scale(add(add(a, b), c), 1 / 3),
      area: length(cross(subtract(b, a), subtract(c, a))) / 2,
    };
  });
}

/** Only the vertices that are still used. */
function partOf({ vertices, indices }: Soup, crown: Crown, flutter: number): PlantPart {
  const builder = new PartBuilder(crown);
  const numbers = new Map([...new Set(indices)].map((vertex, number) => [vertex, number]));
  for (const vertex of numbers.keys()) {
    const { position, normal, uv, colour } = vertices[vertex];
    builder.vertex(position, normal, uv[0], uv[1], colour, flutter);
  }
  return { ...builder.build(), indices: indices.map((vertex) => numbers.get(vertex)!) };
}

function shapeOf(parts: readonly Soup[], role: Role): PlantShape {
  const { foot, height } = footOf(
    parts.flatMap(({ vertices }) => vertices),
    role,
  );
  const [wood, foliage] = parts.map(({ vertices, indices }) => ({
    vertices: vertices.map((vertex) => ({
      ...vertex,
      position: scale(subtract(vertex.position, foot), 1 / height),
    })),
    indices,
  }));
  const crown = new Crown(patchesOf(foliage));
  const [near, middling, far] = MOST_TRIANGLES.map((budget): PlantMesh => {
    const solid = collapse(wood, Math.max(LEAST_WOOD_SHARE * budget, budget - foliage.indices.length / 3));
    const leafy = thinFoliage(foliage, budget - solid.indices.length / 3);
    const mesh = { wood: partOf(solid, crown, 0), foliage: partOf(leafy, crown, LEAF_FLUTTER) };
    if (role !== 'plant') for (const { wind } of Object.values(mesh)) wind.fill(0);
    return mesh;
  });
  const radius = reachOf([near, middling, far]);
  const trunk = wood.vertices.flatMap(({ position: [x, y, z] }) => (z < FOOT ? [Math.hypot(x, y)] : []));
  const trunkRadius = role === 'plant' ? clamp(rangeOf([0, ...trunk])[1], 0, FOOT) : SOLID_SHARE * radius;
  return { details: [near, middling, far], height, radius, trunkRadius };
}

function modelOf({ pieces }: GlbScene, role: Role): ImportedModel {
  if (pieces.length === 0) throw new Refusal('it has no meshes');
  const wood = gather(
    pieces.filter((piece) => !isCutOut(piece)),
    BARK_SIZE,
  );
  const foliage = gather(pieces.filter(isCutOut), LEAVES_SIZE);
  const { rgba } = wood.picture;
  for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
  bleed(foliage.picture);
  return { bark: wood.picture, leaves: foliage.picture, shape: shapeOf([wood, foliage], role) };
}

export async function importModel(file: Uint8Array, fileName: string, role: Role): Promise<ImportedModel> {
  await simplifierReady;
  return readGlb(file, (scene) => modelOf(scene, role)).catch((error: unknown) => {
    throw new Error(`${fileName} cannot be used: ${messageOf(error)}.`, { cause: error });
  });
}
