// Reads modules as a turtle's moves in space. It starts at the origin heading up, with heading × left = up.
//
//   F(length, radius)   draw a stem, tapering to the radius if one is given      f(length)   move
//   + -   turn left, right      & ^   pitch down, up      \ /   roll left, right      |   turn around
//   [ ]   begin and end a branch                          $   roll until left is level
//   !(radius)   set the stem's radius                     L(length, width)   put a leaf here
//   T(e)   after each move, bend towards the ground by e·|heading × down| radians; negative bends skywards
import { clamp, RADIANS_PER_DEGREE } from '../math/scalar';
import { add, cross, length, normalise, rotate, scale, type Vec3 } from '../math/vector';
import type { Module } from './derive';
import {
  LEAF_TILES,
  type Bloom,
  type Leaf,
  type Skeleton,
  type Stem,
  type StemEnd,
  type StemNode,
} from './skeleton';

type OpenStem = Omit<Stem, 'nodes' | 'end'> & { nodes: StemNode[]; end: StemEnd };
type OpenSkeleton = { stems: OpenStem[]; leaves: Leaf[]; blooms: Bloom[] };

interface Turtle {
  position: Vec3;
  heading: Vec3;
  left: Vec3;
  radius: number;
  distance: number;
  tropism: number;
  stem: OpenStem | null;
  parent: number;
  joint: number;
  isEnded: boolean;
}

const DOWN: Vec3 = [0, 0, -1];
/** A heading that leans less than this from the vertical has no level direction of its own. */
const LEAST_LEAN = 1e-6;

const upOf = ({ heading, left }: Turtle): Vec3 => cross(heading, left);

const TURNS = new Map<string, { axis: (turtle: Turtle) => Vec3; sign: number }>([
  ['+', { axis: upOf, sign: 1 }],
  ['-', { axis: upOf, sign: -1 }],
  ['&', { axis: ({ left }) => left, sign: 1 }],
  ['^', { axis: ({ left }) => left, sign: -1 }],
  ['\\', { axis: ({ heading }) => heading, sign: -1 }],
  ['/', { axis: ({ heading }) => heading, sign: 1 }],
]);

/** Rebuilds the frame at right angles as it goes, so that rounding never adds up. */
function turn(turtle: Turtle, axis: Vec3, radians: number): void {
  turtle.heading = normalise(rotate(turtle.heading, axis, radians));
  const up = cross(turtle.heading, rotate(turtle.left, axis, radians));
  turtle.left = normalise(cross(up, turtle.heading));
}

function nodeAt(turtle: Turtle): StemNode {
  const { position, left, radius, distance } = turtle;
  return { position, left, up: upOf(turtle), radius, distance };
}

function advance(turtle: Turtle, distance: number): void {
  turtle.position = add(turtle.position, scale(turtle.heading, distance));
  turtle.distance += Math.abs(distance);
  if (turtle.tropism === 0) return;
  const axis = cross(turtle.heading, DOWN);
  turn(turtle, normalise(axis), turtle.tropism * length(axis));
}

function drawStem(turtle: Turtle, skeleton: OpenSkeleton, [distance = 1, radius]: readonly number[]): void {
  if (!turtle.stem) {
    const { parent, joint } = turtle;
    const order = parent < 0 ? 0 : skeleton.stems[parent].order + 1;
    turtle.stem = { nodes: [nodeAt(turtle)], parent, joint, order, end: 'tip' };
    turtle.parent = skeleton.stems.push(turtle.stem) - 1;
  }
  advance(turtle, distance);
  turtle.radius = radius ?? turtle.radius;
  turtle.joint = turtle.stem.nodes.push(nodeAt(turtle)) - 1;
}

function obey(
  turtle: Turtle,
  skeleton: OpenSkeleton,
  { symbol, values, key }: Module,
  angleDeg: number,
): void {
  const { position, heading, left, parent, joint } = turtle;
  const [first = 1, second = first] = values;
  const turning = TURNS.get(symbol);
  if (turning) {
    return turn(turtle, turning.axis(turtle), turning.sign * (values[0] ?? angleDeg) * RADIANS_PER_DEGREE);
  }
  switch (symbol) {
    case 'F':
      return drawStem(turtle, skeleton, values);
    case 'f':
      turtle.stem = null;
      return advance(turtle, first);
    case '|':
      return turn(turtle, upOf(turtle), Math.PI);
    case '$':
      if (length(cross(heading, DOWN)) > LEAST_LEAN) turtle.left = normalise(cross(heading, DOWN));
      return;
    case '!':
      turtle.radius = first;
      return;
    case 'T':
      turtle.tropism = first;
      return;
    case '%':
    case '~':
      turtle.isEnded = true;
      if (turtle.stem) turtle.stem.end = symbol === '%' ? 'cut' : 'broken';
      return;
    case 'K':
      if (first > 0) skeleton.blooms.push({ position, heading, left, parent, joint, key, size: first });
      return;
    case 'L': {
      const [, , given = -1, droop = 0] = values;
      const tile = given < 0 ? null : clamp(Math.floor(given), 0, LEAF_TILES - 1);
      if (first > 0 && second > 0)
        skeleton.leaves.push({
          position,
          heading,
          left,
          parent,
          joint,
          key,
          length: first,
          width: second,
          tile,
          droop,
        });
    }
  }
}

/** Symbols that mean nothing to the turtle are passed over. */
export function interpret(modules: readonly Module[], angleDeg: number): Skeleton {
  const skeleton: OpenSkeleton = { stems: [], leaves: [], blooms: [] };
  const waiting: Turtle[] = [];
  let turtle: Turtle = {
    position: [0, 0, 0],
    heading: [0, 0, 1],
    left: [1, 0, 0],
    radius: 0.1,
    distance: 0,
    tropism: 0,
    stem: null,
    parent: -1,
    joint: 0,
    isEnded: false,
  };
  for (const module of modules) {
    if (module.symbol === '[') {
      waiting.push(turtle);
      turtle = { ...turtle, stem: null };
    } else if (module.symbol === ']') {
      const parent = waiting.pop();
      if (!parent) throw new Error('The grammar closes a branch that it never opened');
      turtle = parent;
    } else if (!turtle.isEnded) {
      obey(turtle, skeleton, module, angleDeg);
    }
  }
  return skeleton;
}
