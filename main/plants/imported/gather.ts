// Joins the pieces of a GLB into one mesh with one picture, in Fellform's axes.
import type { Accessor, Texture } from '@gltf-transform/core';
import { Refusal, type Piece } from '../../../shared/glb/readGlb';
import { toLinear, type Picture } from '../../../shared/landscape/picture';
import { clamp, rangeOf } from '../../../shared/math/scalar';
import { add, cross, dot, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import { pointZUp } from '../../export/gltf/yUp';
import { meanColourOf, packAtlas, pictureOf, WHITE } from './atlas';

const MOST_TEXTURES = 31;
const MOST_CORNERS = 3e6;
/** Coordinates that stray farther than this outside a texture repeat it. */
const STRAY = 0.02;

export interface Vertex {
  readonly position: Vec3;
  readonly normal: Vec3;
  readonly uv: readonly [number, number];
  readonly colour: Vec3;
}

export interface Soup {
  readonly vertices: readonly Vertex[];
  readonly indices: Uint32Array;
}

const textureOf = ({ primitive }: Piece): Texture | null =>
  primitive.getMaterial()?.getBaseColorTexture() ?? null;

function uvsOf({ primitive }: Piece): Accessor | null {
  return primitive.getAttribute(
    `TEXCOORD_${primitive.getMaterial()?.getBaseColorTextureInfo()?.getTexCoord() ?? 0}`,
  );
}

function repeats(piece: Piece): boolean {
  const uvs = uvsOf(piece);
  const [least, most] = rangeOf(uvs ? [...uvs.getMinNormalized([]), ...uvs.getMaxNormalized([])] : [0]);
  return least < -STRAY || most > 1 + STRAY;
}

function vectorAt(accessor: Accessor, index: number): Vec3 {
  const [x, y, z] = accessor.getElement<number[]>(index, []);
  return [x, y, z];
}

/** A piece where its node puts it. One that has no normals gets smooth ones. */
function placed({ node, primitive, corners }: Piece): {
  positions: Vec3[];
  normals: Vec3[];
  indices: number[];
} {
  const matrix = node.getWorldMatrix();
  const [east, north, up, origin] = [0, 4, 8, 12].map((at) =>
    pointZUp([matrix[at], matrix[at + 1], matrix[at + 2]]),
  );
  const along = ([a, b, c]: readonly Vec3[], [x, y, z]: Vec3): Vec3 =>
    add(add(scale(a, x), scale(b, y)), scale(c, z));
  const handedness = dot(east, cross(north, up)) < 0 ? -1 : 1;
  const cofactors = [cross(north, up), cross(up, east), cross(east, north)].map((axis) =>
    scale(axis, handedness),
  );

  const [given, givenNormals] = [primitive.getAttribute('POSITION')!, primitive.getAttribute('NORMAL')];
  const positions = Array.from({ length: given.getCount() }, (_, i) =>
    add(origin, along([east, north, up], vectorAt(given, i))),
  );
  const indices = handedness > 0 ? Array.from(corners) : Array.from(corners).toReversed();
  if (
    indices.some((index) => index >= positions.length) ||
    !positions.every((at) => at.every(Number.isFinite))
  )
    throw new Refusal('it is damaged');
  const normals = positions.map((_, i): Vec3 =>
    givenNormals ? along(cofactors, vectorAt(givenNormals, i)) : [0, 0, 0],
  );
  for (let at = 0; !givenNormals && at < indices.length; at += 3) {
    const [a, b, c] = indices.slice(at, at + 3);
    const face = cross(subtract(positions[b], positions[a]), subtract(positions[c], positions[a]));
    for (const corner of [a, b, c]) normals[corner] = add(normals[corner], face);
  }
  return {
    positions,
    normals: normals.map((normal) => (dot(normal, normal) > 0 ? normalise(normal) : [0, 0, 1])),
    indices,
  };
}

/** A texture that repeats cannot share a picture with others, so among others it gives only its mean colour. */
export function gather(pieces: readonly Piece[], size: Omit<Picture, 'rgba'>): Soup & { picture: Picture } {
  if (pieces.reduce((sum, { corners }) => sum + corners.length, 0) > MOST_CORNERS)
    throw new Refusal('it has more than a million triangles. Decimate it first');
  const textures = [...new Set(pieces.map(textureOf))];
  if (textures.length > MOST_TEXTURES) throw new Refusal(`it has more than ${MOST_TEXTURES} colour textures`);
  const pictures = textures.map((texture) => (texture ? pictureOf(texture) : WHITE));
  const isFlattened = (piece: Piece): boolean =>
    textures.length > 1 && textureOf(piece) !== null && repeats(piece);
  const atlas = packAtlas(pieces.some(isFlattened) ? [...pictures, WHITE] : pictures, size);

  const vertices: Vertex[] = [];
  const indices: number[] = [];
  for (const piece of pieces) {
    const own = textures.indexOf(textureOf(piece));
    const [red, green, blue] = isFlattened(piece) ? meanColourOf(pictures[own]) : WHITE.rgba;
    const factor = piece.primitive.getMaterial()?.getBaseColorFactor() ?? [0.5, 0.5, 0.5];
    const tint = toLinear([red, green, blue]).map((channel, i) => channel * factor[i]);
    const [uvs, colours] = [uvsOf(piece), piece.primitive.getAttribute('COLOR_0')];
    const { positions, normals, indices: corners } = placed(piece);
    for (const corner of corners) indices.push(vertices.length + corner);
    for (const [i, position] of positions.entries()) {
      const [u, v] = uvs ? vectorAt(uvs, i) : [0.5, 0.5];
      const [r, g, b] = (colours ? vectorAt(colours, i) : [1, 1, 1]).map((channel, c) =>
        clamp(channel * tint[c]),
      );
      const uv = atlas.place(isFlattened(piece) ? pictures.length : own, u, v);
      vertices.push({ position, normal: normals[i], uv, colour: [r, g, b] });
    }
  }
  return { vertices, indices: Uint32Array.from(indices), picture: atlas.picture };
}
