// Meshes a fractured rock. Its faces keep their own vertices, so edges stay crisp, and are bent and shaded by
// functions of place alone, so no seam opens. Each finer detail is the coarser one with more chips off it.
import type { PlantShape } from '../../../shared/landscape/plantModel';
import { randomSequence } from '../../../shared/math/random';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { add, cross, dot, length, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { FormOf } from '../../../shared/species/form';
import { coatOf, debrisShape, solidNoise, type Skin, type SkinPoint } from './debrisShape';
import { chipped, piecesOf } from './fracture';
import { STONES } from './paintRock';
import { distanceFrom, heightOver, middleOf, reachOf, type Face, type Solid } from './polyhedron';

/** Coarsest first: the chips that each detail adds, their depth, and its longest edge in the rock's girths. */
const DETAILS = [
  { chips: 6, depth: 0.12, longestEdge: Infinity },
  { chips: 26, depth: 0.06, longestEdge: 0.6 },
  { chips: 36, depth: 0.025, longestEdge: 0.16 },
] as const;
/** Wavelengths and amplitudes, in girths, of the waves that bend the faces. */
const WARPS = [
  [0.55, 0.04],
  [0.2, 0.014],
] as const;
/** A wider rock is bent no more than one of this girth, or the thin edges of its beds would fold over. */
const MOST_WARPED_GIRTH = 2;
/** The picture's width covers this many girths. It is twice as tall. */
const PICTURE_GIRTHS = 0.95;
/** Faces that lie deeper than this below the ground are left out. */
const BURIED = 0.25;
const SOLID_SHARE = 0.65;
const IRON_STAIN: Vec3 = [1.04, 0.94, 0.8];

interface Meshing {
  readonly rock: FormOf<'rock'>;
  readonly key: number;
  readonly pieces: readonly Solid[];
  /** The side of a square of the rock's area in plan, or its thickness if that is more. */
  readonly girth: number;
  readonly ground: number;
}

function warped({ key, girth, rock }: Meshing, point: Vec3): Vec3 {
  return WARPS.reduce((place, [wavelength, amplitude], octave) => {
    const at = scale(point, 1 / (wavelength * girth));
    const wave = (axis: number): number => solidNoise(at, key + 10 * octave + 3 * axis);
    return add(
      place,
      scale(
        [wave(0), wave(1), wave(2) / Math.max(1, rock.width)],
        amplitude * Math.min(girth, MOST_WARPED_GIRTH),
      ),
    );
  }, point);
}

/** The mean of the normals near a point of a face, short of those on the far side. It is shorter than 1 on an edge. */
function roundedNormal(piece: Solid, own: Face, point: Vec3, softness: number): Vec3 {
  let sum: Vec3 = [0, 0, 0];
  let weights = 0;
  for (const face of piece) {
    const nearness = 1 + heightOver(face, point) / softness;
    if (nearness <= 0 || dot(face.normal, own.normal) < -0.2) continue;
    sum = add(sum, scale(face.normal, nearness * nearness));
    weights += nearness * nearness;
  }
  return scale(sum, 1 / weights);
}

/** A normal as the warp turns it. */
function warpedNormal(meshing: Meshing, point: Vec3, position: Vec3, normal: Vec3): Vec3 {
  const first = normalise(cross(normal, Math.abs(normal[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
  const along = (tangent: Vec3): Vec3 =>
    subtract(warped(meshing, add(point, scale(tangent, 0.01))), position);
  return normalise(cross(along(first), along(cross(normal, first))));
}

/** The picture is projected along the axis that a face most looks along, so that beds run level on the sides. */
function uvOn({ normal }: Face, [x, y, z]: Vec3, { girth, key }: Meshing): [number, number] {
  const [east, north, up] = normal.map(Math.abs);
  const [u, v] = up > Math.max(east, north) ? [x, y] : [east > north ? y : x, -z];
  const width = PICTURE_GIRTHS * girth;
  return [u / width + (key % 97) / 97, v / width / 2 + (key % 89) / 89];
}

function gapToOthers({ pieces }: Meshing, piece: Solid, point: Vec3): number {
  return Math.min(...pieces.map((other) => (other === piece ? Infinity : distanceFrom(other, point))));
}

function pointOn(meshing: Meshing, piece: Solid, face: Face, point: Vec3): SkinPoint {
  const { rock, key, girth, ground } = meshing;
  const noise = (wavelength: number, salt: number): number =>
    solidNoise(scale(point, 1 / (wavelength * girth)), key + salt);
  const rounded = roundedNormal(piece, face, point, mix(0.015, 0.09, rock.wear));
  const softened = add(
    scale(face.normal, mix(0.8, 0.2, rock.wear)),
    scale(rounded, mix(0.2, 0.8, rock.wear)),
  );
  const position = warped(meshing, point);
  const normal = warpedNormal(meshing, point, position, normalise(softened));

  const cleft = smoothstep(0.14, 0, gapToOthers(meshing, piece, add(point, scale(face.normal, 0.06))));
  const damp = smoothstep(0.22 + 0.1 * noise(0.3, 40), 0, point[2] - ground);
  const edge = smoothstep(0.99, 0.88, length(rounded));
  // Faces broke at different times, and have weathered for longer or shorter.
  const freshness = 0.14 * Math.sin(37 * dot(face.normal, [1, 2, 3]));
  const shade = (1 + freshness + 0.22 * noise(0.4, 50) + 0.22 * edge) * (1 - 0.4 * damp) * (1 - 0.4 * cleft);
  const rust = smoothstep(0.1, 0.7, noise(0.6, 60));
  const tint = scale(add(scale([1, 1, 1], 1 - rust), scale(IRON_STAIN, rust)), shade);
  const shelter = 0.3 * normal[2] + 0.3 * cleft + 0.3 * damp + 0.6 * noise(0.45, 70) + 0.3 * noise(0.12, 80);
  const moss = rock.moss > 0 ? smoothstep(0, 0.22, shelter - mix(0.85, -0.4, rock.moss)) : 0;
  return {
    position: subtract(position, [0, 0, ground]),
    normal,
    uv: uvOn(face, point, meshing),
    colour: coatOf(STONES[rock.stone].plain, tint, moss),
    openness: clamp((1 - 0.8 * cleft) * (1 - 0.45 * damp)),
  };
}

/** Halves the longest edge until none is too long. That depends on the edge alone, so neighbours agree. */
function subdivide(
  corners: readonly Vec3[],
  longest: number,
  emit: (corners: readonly Vec3[]) => void,
): void {
  const lengths = corners.map((corner, i) => length(subtract(corner, corners[(i + 1) % 3])));
  const first = lengths.indexOf(Math.max(...lengths));
  if (lengths[first] <= longest) return emit(corners);
  const [a, b, c] = [0, 1, 2].map((i) => corners[(first + i) % 3]);
  const middle = middleOf([a, b]);
  subdivide([a, middle, c], longest, emit);
  subdivide([middle, b, c], longest, emit);
}

function skinOf(meshing: Meshing, longestEdge: number): Skin {
  const skin: Skin = { points: [], indices: [] };
  const isHidden = (piece: Solid, corners: readonly Vec3[]): boolean =>
    corners.every((corner) => corner[2] < meshing.ground - BURIED) ||
    meshing.pieces.some((other) => other !== piece && corners.every((at) => distanceFrom(other, at) < 1e-6));
  for (const piece of meshing.pieces) {
    for (const face of piece) {
      const known = new Map<string, number>();
      const indexOf = (point: Vec3): number => {
        const name = point.join();
        if (!known.has(name)) known.set(name, skin.points.push(pointOn(meshing, piece, face, point)) - 1);
        return known.get(name)!;
      };
      for (const triangle of trianglesOf(face)) {
        subdivide(triangle, longestEdge * meshing.girth, (corners) => {
          if (!isHidden(piece, corners)) skin.indices.push(...corners.map(indexOf));
        });
      }
    }
  }
  return skin;
}

/** Takes off the corner with the shortest diagonal each time, which leaves the fewest slivers. */
function* trianglesOf({ corners }: Face): Generator<Vec3[]> {
  const left = [...corners];
  while (left.length >= 3) {
    const ears = left.map((corner, i) => [left.at(i - 1)!, corner, left[(i + 1) % left.length]]);
    const diagonals = ears.map(([before, , after]) => length(subtract(before, after)));
    const shortest = diagonals.indexOf(Math.min(...diagonals));
    yield ears[shortest];
    left.splice(shortest, 1);
  }
}

export function rockShape(rock: FormOf<'rock'>, key: number): PlantShape {
  const luck = randomSequence(key);
  let pieces = piecesOf(rock, luck);
  const [top, depth] = [1, -1].map((z) => Math.max(...pieces.map((piece) => reachOf(piece, [0, 0, z]))));
  const ground = mix(-depth, top, rock.sunk);
  const girth = Math.max(1, rock.width * Math.sqrt(rock.elongation));
  const skins = DETAILS.map((detail) => {
    const chips = Math.ceil(detail.chips / pieces.length);
    pieces = pieces.map((piece) => chipped(piece, chips, detail.depth * mix(0.6, 1.5, rock.wear), luck));
    return skinOf({ rock, key, pieces, girth, ground }, detail.longestEdge);
  });
  return debrisShape(skins.toReversed(), SOLID_SHARE);
}
