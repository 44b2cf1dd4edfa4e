// Pieces as plain triangles, for exports and for the walker. `shaders/building.glsl` is its twin.
import { add, cross, dot, length, normalise, scale, type Vec3 } from '../math/vector';
import { PICTURE_MEAN, PICTURE_METRES, WEATHERED } from './materials';
import { PART_STRIDE, PART_VERTEX, type Part } from './parts';
import { FACE, PIECE, PIECE_STRIDE, vectorAt } from './pieces';

/** Three vertices to a triangle, all of one material. */
export interface BuildingMesh {
  readonly material: number;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** What multiplies the material's picture. */
  readonly colours: Float32Array;
  readonly uvs: Float32Array;
  /** 1 where a part has taken the finish of its shape. */
  readonly painted: Float32Array;
}

export const tintOf = (colour: ArrayLike<number>): number[] =>
  Array.from(colour, (channel) => Math.min(1, (WEATHERED * channel) / PICTURE_MEAN));

/** Pictures run level along any surface, and up it. Their first row is at the top. */
function uvOf(point: Vec3, normal: Vec3): number[] {
  const level: Vec3 = Math.abs(normal[2]) > 0.999 ? [1, 0, 0] : normalise([-normal[1], normal[0], 0]);
  return [dot(point, level) / PICTURE_METRES, -dot(point, cross(normal, level)) / PICTURE_METRES];
}

type Columns = Record<Exclude<keyof BuildingMesh, 'material'>, number[]>;

export class BuildingMesher {
  private readonly byMaterial = new Map<number, Columns>();

  constructor(private readonly parts: readonly Part[]) {}

  add(rows: Float32Array): this {
    for (let at = 0; at < rows.length; at += PIECE_STRIDE) {
      const piece = rows.subarray(at, at + PIECE_STRIDE);
      if (piece[PIECE.part] === FACE) this.addFace(piece);
      else this.addPart(piece);
    }
    return this;
  }

  meshes(): BuildingMesh[] {
    return Array.from(this.byMaterial, ([material, { positions, normals, colours, uvs, painted }]) => ({
      material,
      positions: Float32Array.from(positions),
      normals: Float32Array.from(normals),
      colours: Float32Array.from(colours),
      uvs: Float32Array.from(uvs),
      painted: Float32Array.from(painted),
    }));
  }

  private addFace(piece: Float32Array): void {
    const [origin, across, up, [from, to]] = [0, 3, 6, 9].map((at) => vectorAt(piece, at));
    const facing = cross(across, up);
    if (length(facing) === 0) return;
    const top = add(origin, up);
    const corners = [origin, add(origin, across), add(top, scale(across, to)), add(top, scale(across, from))];
    for (const corner of to > from ? [0, 1, 2, 0, 2, 3] : [0, 1, 2])
      this.addVertex(corners[corner], normalise(facing), piece.subarray(PIECE.colour));
  }

  private addPart(piece: Float32Array): void {
    const [origin, across, up, out] = [0, 3, 6, 9].map((at) => vectorAt(piece, at));
    const cofactors = [cross(up, out), cross(out, across), cross(across, up)];
    const along = ([a, b, c]: readonly Vec3[], [x, y, z]: Vec3): Vec3 =>
      add(add(scale(a, x), scale(b, y)), scale(c, z));
    const { vertices } = this.parts[piece[PIECE.part]];
    for (let at = 0; at < vertices.length; at += PART_STRIDE)
      this.addVertex(
        add(origin, along([across, up, out], vectorAt(vertices, at))),
        normalise(along(cofactors, vectorAt(vertices, at + PART_VERTEX.normal))),
        vertices[at + PART_VERTEX.isPainted]
          ? piece.subarray(PIECE.colour)
          : vertices.subarray(at + PART_VERTEX.colour),
        vertices[at + PART_VERTEX.isPainted],
      );
  }

  /** A finish is a colour and then a material, in a piece and in a part's vertex alike. */
  private addVertex(point: Vec3, normal: Vec3, finish: Float32Array, painted = 0): void {
    const columns = this.byMaterial.get(finish[3]) ?? {
      positions: [],
      normals: [],
      colours: [],
      uvs: [],
      painted: [],
    };
    this.byMaterial.set(finish[3], columns);
    columns.positions.push(...point);
    columns.normals.push(...normal);
    columns.colours.push(...tintOf(finish.subarray(0, 3)));
    columns.painted.push(painted);
    columns.uvs.push(...uvOf(point, normal));
  }
}
