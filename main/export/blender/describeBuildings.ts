// The settlements of a bundle: a shell for each, and its parts as prototypes with a table of where they stand.
import { BuildingMesher, tintOf, type BuildingMesh } from '../../../shared/buildings/buildingMesh';
import { MATERIAL_NAMES, type Finish } from '../../../shared/buildings/materials';
import { PIECE, PIECE_STRIDE, PieceList, vectorAt } from '../../../shared/buildings/pieces';
import type { Settlement } from '../../../shared/buildings/settlement';
import { cross, dot, length, normalise, scale } from '../../../shared/math/vector';
import { buildingsWithin, materialPng, piecesOf } from '../buildings';
import type { Scene } from '../scene';
import type { DataFile } from './dataFile';
import { buildingPicture, type BundleFiles } from './layout';

const SQUARE_ENOUGH = 1 - 1e-5;

const axesOf = (piece: Float32Array): ReturnType<typeof vectorAt>[] =>
  [PIECE.across, PIECE.up, PIECE.out].map((at) => vectorAt(piece, at));

/** An instance can be turned and stretched, but not sheared as a fence on a slope is. */
function isSquare(piece: Float32Array): boolean {
  const [across, up, out] = axesOf(piece).map(normalise);
  return dot(cross(across, up), out) > SQUARE_ENOUGH;
}

/** The prototype is white, faces south, and has the size of the first piece, so that its pictures are near their true size. */
function prototypeOf({ parts }: Settlement, first: Float32Array): BuildingMesh[] {
  const [wide, tall, deep] = axesOf(first).map(length);
  const finish: Finish = { material: first[PIECE.material], colour: [1, 1, 1] };
  const piece = new PieceList();
  piece.add(
    [
      [0, 0, 0],
      [wide, 0, 0],
      [0, 0, tall],
      [0, -deep, 0],
    ],
    finish,
    first[PIECE.part],
    0,
  );
  return new BuildingMesher(parts).add(piece.filled).meshes();
}

/** For each: its place, what the prototype's x, y and z become, and its paint. */
function placingsOf(pieces: readonly Float32Array[]): Float32Array {
  const sizes = axesOf(pieces[0]).map(length);
  return Float32Array.from(
    pieces.flatMap((piece) => {
      const [across, up, out] = axesOf(piece).map((axis, i) => scale(axis, 1 / sizes[i]));
      return [
        ...vectorAt(piece, PIECE.origin),
        ...across,
        ...scale(out, -1),
        ...up,
        ...tintOf(vectorAt(piece, PIECE.colour)),
      ];
    }),
  );
}

export function describeBuildings(
  { landscape, terrain, layerNames }: Scene,
  data: DataFile,
): { settlements: object[]; pictures: BundleFiles } {
  const pictures: BundleFiles = {};
  const describeMesh = ({ material, positions, colours, uvs, painted }: BuildingMesh): object => {
    const picture = buildingPicture(MATERIAL_NAMES[material]);
    pictures[picture] ??= materialPng(material);
    return {
      material: MATERIAL_NAMES[material],
      picture,
      positions: data.add(positions),
      colours: data.addHalves(colours),
      uvs: data.add(uvs),
      painted: data.addHalves(painted),
    };
  };
  const settlements = (landscape.parts.settlements ?? []).map((settlement) => {
    const [faces, ...lists] = piecesOf(settlement, buildingsWithin(settlement, terrain), terrain);
    const shell = new BuildingMesher(settlement.parts).add(faces.filled);
    const sorts = new Map<string, Float32Array[]>();
    for (const [part, { filled }] of lists.entries()) {
      for (let at = 0; at < filled.length; at += PIECE_STRIDE) {
        const piece = filled.subarray(at, at + PIECE_STRIDE);
        const name = `${settlement.parts[part].name} in ${MATERIAL_NAMES[piece[PIECE.material]]}`;
        if (!isSquare(piece)) shell.add(piece);
        else if (!sorts.get(name)?.push(piece)) sorts.set(name, [piece]);
      }
    }
    return {
      layerId: settlement.layerId,
      layer: layerNames[settlement.layerId],
      shell: shell.meshes().map(describeMesh),
      parts: Array.from(sorts, ([name, pieces]) => ({
        name,
        meshes: prototypeOf(settlement, pieces[0]).map(describeMesh),
        placings: data.add(placingsOf(pieces)),
      })),
    };
  });
  return { settlements, pictures };
}
