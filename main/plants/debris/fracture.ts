// A rock's form, as it came about: a block breaks from its bed along a few broad planes, joints and beds split it into
// pieces that shift, and then its sharpest edges flake off, one chip at a time. The block is 1 thick, about the origin.
import { mix } from '../../../shared/math/scalar';
import { add, dot, length, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { FormOf } from '../../../shared/species/form';
import { box, cut, heightOver, moved, reachOf, type Plane, type Solid } from './polyhedron';

type Rock = FormOf<'rock'>;
type Luck = () => number;

const BROAD_PLANES = 15;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Variants differ in width and length by up to this share. */
const PROPORTION_SPREAD = 0.22;
/** How wide a joint opens, and how far the piece beyond it settles. */
const JOINT_GAP = [0.015, 0.05] as const;
const JOINT_DROP = [0.04, 0.22] as const;
/** Each bed is broken back from its rim so many times, by up to this share of its reach. */
const LEDGE_CUTS = 6;
const LEDGE_DEPTH = 0.42;
/** A chip takes the sharpest and longest of this many edges. */
const EDGES_TRIED = 5;
const ON_PLANE = 1e-7;

const between = (luck: Luck, [low, high]: readonly [number, number]): number => mix(low, high, luck());
const jitter = (luck: Luck, reach: number): Vec3 =>
  scale([luck() - 0.5, luck() - 0.5, luck() - 0.5], 2 * reach);

function level(luck: Luck, lean: number): Vec3 {
  const angle = 2 * Math.PI * luck();
  return normalise([Math.cos(angle), Math.sin(angle), lean * (2 * luck() - 1)]);
}

function shave(solid: Solid, normal: Vec3, depth: number): Solid {
  const reach = reachOf(solid, normal);
  const thickness = reach + reachOf(solid, scale(normal, -1));
  return cut(solid, { normal, offset: reach - Math.min(depth, thickness / 3) });
}

/** Planes from all round, which lie between the box's corners and the ellipsoid within it. */
function brokenBlock({ width, elongation, blockiness }: Rock, luck: Luck): Solid {
  const varied = (): number => 1 + PROPORTION_SPREAD * (2 * luck() - 1);
  const half: Vec3 = [(width * elongation * varied()) / 2, (width * varied()) / 2, 0.5];
  const whole = box(scale(half, 1.15));
  const start = 2 * Math.PI * luck();
  let solid = whole;
  for (let i = 0; i < BROAD_PLANES; i++) {
    const z = 1 - (2 * (i + 0.5)) / BROAD_PLANES;
    const [ring, angle] = [Math.sqrt(1 - z * z), start + i * GOLDEN_ANGLE];
    const round = normalise(add([ring * Math.cos(angle), ring * Math.sin(angle), z], jitter(luck, 0.38)));
    const normal = normalise([round[0] / half[0], round[1] / half[1], round[2] / half[2]]);
    const toEllipsoid = length([normal[0] * half[0], normal[1] * half[1], normal[2] * half[2]]);
    const offset = mix(
      toEllipsoid * between(luck, [0.72, 1]),
      reachOf(whole, normal),
      0.6 * blockiness * luck(),
    );
    solid = cut(solid, { normal, offset });
  }
  return solid;
}

const flipped = (normal: Vec3, offset: number): Plane => ({ normal: scale(normal, -1), offset: -offset });

/** The larger piece first. */
function splitAtJoint(solid: Solid, luck: Luck): Solid[] {
  const normal = level(luck, 0.45);
  const offset = mix(-reachOf(solid, scale(normal, -1)), reachOf(solid, normal), between(luck, [0.6, 0.78]));
  const shift = add(scale(normal, between(luck, JOINT_GAP)), [0, 0, -between(luck, JOINT_DROP)]);
  return [cut(solid, { normal, offset }), moved(cut(solid, flipped(normal, offset)), shift)];
}

/** Beds are broken back the more the higher they lie, so that few overhang. */
function splitIntoBeds(solid: Solid, beds: number, luck: Luck): Solid[] {
  const normal = normalise(add([0, 0, 1], jitter(luck, 0.1)));
  const [bottom, top] = [-reachOf(solid, scale(normal, -1)), reachOf(solid, normal)];
  const partings = Array.from({ length: beds + 1 }, (_, i) =>
    mix(bottom, top, i === 0 ? -1 : mix(0.2, 0.94, (i + (i < beds ? 0.5 * (luck() - 0.5) : 0)) / beds)),
  );
  return partings.slice(1).map((ceiling, bed) => {
    let piece = cut(cut(solid, { normal, offset: ceiling }), flipped(normal, partings[bed]));
    for (let i = 0; i < LEDGE_CUTS; i++) {
      const outward = level(luck, 0.3);
      piece = shave(piece, outward, LEDGE_DEPTH * luck() * ((bed + 1) / beds) * reachOf(solid, outward));
    }
    return piece;
  });
}

export function piecesOf(rock: Rock, luck: Luck): Solid[] {
  let pieces = [brokenBlock(rock, luck)];
  if (rock.beds > 1) pieces = splitIntoBeds(pieces[0], rock.beds, luck);
  const joints = Math.round(rock.joints * mix(0.25, 1, luck()));
  for (let joint = 0; joint < joints; joint++) {
    const at = rock.beds > 1 ? Math.floor(luck() * pieces.length) : 0;
    pieces = pieces.toSpliced(at, 1, ...splitAtJoint(pieces[at], luck));
  }
  return pieces.filter((piece) => piece.length > 0);
}

function anEdge(solid: Solid, luck: Luck): { normals: [Vec3, Vec3]; exposure: number } {
  const face = solid[Math.floor(luck() * solid.length)];
  const i = Math.floor(luck() * face.corners.length);
  const ends = [face.corners[i], face.corners[(i + 1) % face.corners.length]];
  const other =
    solid.find((next) => next !== face && ends.every((end) => Math.abs(heightOver(next, end)) < ON_PLANE)) ??
    face;
  const isUnderneath = face.normal[2] + other.normal[2] < -0.8;
  const sharpness = isUnderneath ? 0 : 1 - dot(face.normal, other.normal);
  return { normals: [face.normal, other.normal], exposure: sharpness * length(subtract(ends[0], ends[1])) };
}

/** A piece with some more chips off its edges, none deeper than `depth`. */
export function chipped(piece: Solid, chips: number, depth: number, luck: Luck): Solid {
  let solid = piece;
  for (let chip = 0; chip < chips; chip++) {
    const edges = Array.from({ length: EDGES_TRIED }, () => anEdge(solid, luck));
    const [first, second] = edges.reduce((best, edge) =>
      edge.exposure > best.exposure ? edge : best,
    ).normals;
    const lean = between(luck, [0.2, 0.8]);
    const normal = normalise(add(add(scale(first, lean), scale(second, 1 - lean)), jitter(luck, 0.1)));
    solid = shave(solid, normal, depth * between(luck, [0.3, 1]));
  }
  return solid;
}
