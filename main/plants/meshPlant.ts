// Turns a skeleton into triangles: a tapered tube for each stem, and a card for each spray of leaves.
import type { Leaf, Skeleton, StemNode } from '../../shared/grammar/skeleton';
import type { PlantPart, PlantShape, TriangleMesh } from '../../shared/landscape/plantModel';
import { clamp, mix, rangeOf } from '../../shared/math/scalar';
import { add, cross, dot, normalise, scale, subtract, type Vec3 } from '../../shared/math/vector';
import { opennessOf } from './openness';

/** Stems at least this share of the thickest one's radius count as trunks, and get more sides. */
const TRUNK_SHARE = 0.7;
const TRUNK_SIDES = 8;
const BRANCH_SIDES = 3;
/** The upward part of a foliage normal at the bottom of the crown and at the top, against 1 outward. */
const NORMAL_LIFT = [0.25, 1] as const;
/** Within about this share of the crown's radius, normals turn from outward to upward. */
const CROWN_CORE = 0.15;
/** A card's stalk is at the middle of its picture's bottom edge. */
const CARD_UVS = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
] as const;

class MeshBuilder {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly uvs: number[] = [];
  private readonly indices: number[] = [];

  /** Gives the new vertex's index. */
  vertex(position: Vec3, normal: Vec3, u: number, v: number): number {
    this.positions.push(...position);
    this.normals.push(...normal);
    return this.uvs.push(u, v) / 2 - 1;
  }

  /** Corners go anticlockwise as seen from the front. */
  quad([a, b, c, d]: readonly number[]): void {
    this.indices.push(a, b, c, a, c, d);
  }

  build(scaling: number): TriangleMesh {
    return {
      positions: Float32Array.from(this.positions, (value) => value * scaling),
      normals: Float32Array.from(this.normals),
      uvs: Float32Array.from(this.uvs),
      indices: Uint32Array.from(this.indices),
    };
  }
}

function addRing(
  mesh: MeshBuilder,
  { position, left, up, radius }: StemNode,
  sides: number,
  v: number,
): number[] {
  return Array.from({ length: sides + 1 }, (_, side) => {
    const angle = (2 * Math.PI * side) / sides;
    const normal = add(scale(left, Math.cos(angle)), scale(up, Math.sin(angle)));
    return mesh.vertex(add(position, scale(normal, radius)), normal, side / sides, v);
  });
}

/** A node turned about its stem to match the one before, since a turtle's rolls would wring the tube. */
function untwisted(node: StemNode, before: StemNode): StemNode {
  const heading = cross(node.left, node.up);
  const up = normalise(cross(heading, before.left));
  return { ...node, up, left: cross(up, heading) };
}

/** The bark picture goes once around each stem, and once from the root, at its bottom, to the farthest tip. */
function meshWood(stems: readonly (readonly StemNode[])[]): MeshBuilder {
  const mesh = new MeshBuilder();
  const [, thickest] = rangeOf(stems.map(([first]) => first.radius));
  for (const [first, ...rest] of stems) {
    const sides = first.radius >= TRUNK_SHARE * thickest ? TRUNK_SIDES : BRANCH_SIDES;
    let node = first;
    let lower = addRing(mesh, node, sides, -node.distance / (4 * Math.PI * first.radius));
    for (const next of rest) {
      node = untwisted(next, node);
      const upper = addRing(mesh, node, sides, -node.distance / (4 * Math.PI * first.radius));
      for (let side = 0; side < sides; side++)
        mesh.quad([lower[side], lower[side + 1], upper[side + 1], upper[side]]);
      lower = upper;
    }
  }
  return mesh;
}

function cornersOf({ position, heading, left, length, width }: Leaf): Vec3[] {
  return CARD_UVS.map(([u, v]) =>
    add(add(position, scale(left, (u - 0.5) * width)), scale(heading, (1 - v) * length)),
  );
}

/** Normals point out of the crown, not off each card, so that a tree is lit as one soft volume. */
function meshFoliage(cards: readonly Vec3[][], crownRadius: number): MeshBuilder {
  const mesh = new MeshBuilder();
  const [bottom, top] = rangeOf(cards.flat().map(([, , z]) => z));
  const outward = ([x, y, z]: Vec3): Vec3 => {
    const reach = Math.hypot(x, y) + CROWN_CORE * crownRadius;
    return normalise([x / reach, y / reach, mix(...NORMAL_LIFT, clamp((z - bottom) / (top - bottom)))]);
  };
  for (const [card, corners] of cards.entries()) {
    const vertices = corners.map((corner, i) =>
      mesh.vertex(
        corner,
        outward(corner),
        (CARD_UVS[i][0] + (card & 1)) / 2,
        (CARD_UVS[i][1] + ((card >> 1) & 1)) / 2,
      ),
    );
    const facing = cross(subtract(corners[1], corners[0]), subtract(corners[3], corners[0]));
    // A path tracer flips the normal on a back face, so the front must be the side that looks outward.
    const looksOut = dot(facing, outward(scale(add(corners[0], corners[2]), 0.5))) >= 0;
    mesh.quad(looksOut ? vertices : vertices.toReversed());
  }
  return mesh;
}

export function meshPlant({ stems: runs, leaves }: Skeleton): PlantShape {
  const stems = runs.map(({ nodes }) => nodes);
  const cards = leaves.map(cornersOf);
  const points = [...cards.flat(), ...stems.flat().map(({ position }) => position)];
  const [, height] = rangeOf(points.map(([, , z]) => z));
  const [, radius] = rangeOf(points.map(([x, y]) => Math.hypot(x, y)));
  const [wood, foliage] = [meshWood(stems), meshFoliage(cards, radius)].map((mesh) => mesh.build(1 / height));
  const opennessIn = opennessOf(foliage, radius / height);
  const dressed = (mesh: TriangleMesh): PlantPart => ({
    ...mesh,
    colours: new Float32Array(mesh.positions.length).fill(1),
    openness: opennessIn(mesh),
    wind: new Float32Array(mesh.uvs.length),
  });
  const mesh = { wood: dressed(wood), foliage: dressed(foliage) };
  return {
    details: [mesh, mesh, mesh],
    height,
    radius: radius / height,
    trunkRadius: stems[0][0].radius / height,
  };
}
