// Everything that a rule can do to a shape. Each operation checks how it is written, and gives what carries it out.
import { finishOf, MATERIAL_NAMES } from '../../buildings/materials';
import { DETAILS, DRAPED } from '../../buildings/pieces';
import { toLinear } from '../../landscape/picture';
import { hash, keyOf, random } from '../../math/random';
import { clamp, RADIANS_PER_DEGREE } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import { GrammarError, part, type Piece } from '../source';
import { flatRoof, gableRoof, hipRoof, ROOF_PARTS, type Pitch, type Roof } from './roofs';
import {
  endsOf,
  faceOf,
  FACES,
  isVolume,
  isWall,
  pointIn,
  rescoped,
  resized,
  rotated,
  SIDES,
  sliceOf,
  SLIVER,
  squared,
  X,
  Y,
  Z,
  type Shape,
} from './shape';
import type { Action, Amount, Context, Successor } from './shapeGrammar';

export interface Case {
  readonly label: Piece;
  readonly successor: Successor;
}

/** An operation as it is written: `name(given, …) { label: successor, … }`. */
export interface Call extends Piece {
  readonly given: readonly Piece[];
  readonly cases: readonly Case[];
  readonly amountOf: (source: Piece) => Amount;
  readonly partNames: readonly string[];
}

export interface Operation {
  readonly usage: string;
  readonly help: string;
  /** The least and the most arguments. */
  readonly takes: readonly [number, number];
  readonly braces?: 'needed' | 'optional';
  /** No shape is left after it. */
  readonly isFinal?: boolean;
  readonly build: (call: Call) => Action;
}

const QUOTED = /^"([^"]*)"$/;
const STEEPEST_ROOF_DEG = 80;
const listed = (names: readonly string[]): string => names.join(', ');

function oneOf<T extends string>(source: Piece, names: readonly T[], what: string): T {
  const text = (QUOTED.exec(source.text)?.[1] ?? source.text).toLowerCase();
  const found = names.find((name) => name.toLowerCase() === text);
  if (!found)
    throw new GrammarError(`There is no ${what} ${source.text}. There are: ${listed(names)}`, source);
  return found;
}

/** An operation whose arguments are all numbers. */
const numeric =
  (
    act: (shape: Shape, numbers: number[], context: Context, call: Call) => Shape | null,
  ): Operation['build'] =>
  (call) => {
    const amounts = call.given.map(call.amountOf);
    return (shape, context) =>
      act(
        shape,
        amounts.map((amount) => context.derivation.evaluate(amount, shape, context)),
        context,
        call,
      );
  };

/** A building picks one of several, and the same one wherever the same list is written. */
function picking<T>(
  { given }: Call,
  choices: readonly T[],
  apply: (shape: Shape, choice: T, context: Context) => Shape | null,
): Action {
  const salt = keyOf(0, given.map(({ text }) => text).join());
  return (shape, context) =>
    apply(shape, choices[Math.floor(random(context.derivation.lot.key, salt, 0) * choices.length)], context);
}

function colourOf(source: Piece): Vec3 {
  if (!/^"#[\da-f]{6}"$/i.test(source.text))
    throw new GrammarError('A colour is written as "#c8b08a"', source);
  const [red, green, blue] = [2, 4, 6].map((at) => parseInt(source.text.slice(at, at + 2), 16));
  return toLinear([red, green, blue]);
}

/** The part of a shape that is a box or a rectangle. The corners that this leaves of a gable are drawn plain. */
function squareOf(shape: Shape, { derivation }: Context): Shape | null {
  const [middle, corners] = squared(shape);
  for (const corner of corners) derivation.draw(corner);
  return middle;
}

const child = (shape: Shape, place: number, index?: number, count?: number): Shape =>
  rescoped(shape, shape.origin, shape.size, shape.taper, hash(shape.key, place, 2), index, count);

function cutting(isRepeated: boolean): Operation['build'] {
  return (call) => {
    const axis = ['x', 'y', 'z'].indexOf(oneOf(call.given[0], ['x', 'y', 'z'], 'axis'));
    const floats = call.cases.map(({ label }) => label.text.startsWith('~'));
    const amounts = call.cases.map(({ label }, i) => call.amountOf(part(label, Number(floats[i]))));
    return (whole, context) => {
      const { derivation } = context;
      // From afar, a face stays as it was before it was split.
      if (isWall(whole)) derivation.draw(whole, whole.flags & ~DETAILS.near & ~DETAILS.middle);
      const rest =
        isWall(whole) && whole.flags & DETAILS.far ? { ...whole, flags: whole.flags & ~DETAILS.far } : whole;
      const shape = axis === Y ? rest : squareOf(rest, context);
      if (!shape) return null;
      const span = shape.size[axis];
      if (whole.size[axis] === 0 && whole.size[X] > 0)
        throw new GrammarError(`This shape is flat, so it cannot be split along ${call.given[0].text}`, call);
      const lengths = amounts.map((amount, i) => ({
        metres: Math.max(0, derivation.evaluate(amount, shape, context)),
        isFloating: floats[i] || (isRepeated && !floats.includes(true)),
      }));
      const period = lengths.reduce((sum, { metres }) => sum + metres, 0);
      const count = isRepeated ? Math.max(1, Math.round(span / Math.max(period, SLIVER))) : 1;
      const ends = endsOf(lengths, span / count);
      derivation.spend(count, call);
      for (let index = 0; index < count; index++) {
        const start = (index * span) / count;
        for (const [i, end] of ends.entries()) {
          const from = ends[i - 1] ?? 0;
          if (end - from < SLIVER) continue;
          const [slice, place] = [sliceOf(shape, axis, start + from, start + end), index * ends.length + i];
          derivation.follow(
            call.cases[i].successor,
            isRepeated ? child(slice, place, index, count) : child(slice, place),
            context,
          );
        }
      }
      return null;
    };
  };
}

function faceSplit(call: Call): Action {
  const labels = call.cases.map(({ label }) => oneOf(label, [...FACES, 'sides', 'all'], 'face'));
  const chosen = FACES.flatMap((face, place) => {
    const names = [face, 'all', ...(place < SIDES.length ? ['sides'] : [])];
    const found = call.cases.find((_, i) => names.includes(labels[i]));
    return found ? [{ face, place, successor: found.successor }] : [];
  });
  return (shape, context) => {
    if (!isVolume(shape)) throw new GrammarError('FaceSplit needs a volume. Extrude this shape first', call);
    context.derivation.claim(shape);
    for (const { face, place, successor } of chosen)
      context.derivation.followLater(successor, child(faceOf(shape, face), place), context);
    return null;
  };
}

function roofing(
  usage: string,
  help: string,
  most: number,
  make: (top: Shape, numbers: number[]) => Roof,
): Operation {
  const build: Operation['build'] = (call) => {
    const labels = call.cases.map(({ label }) => oneOf(label, ROOF_PARTS, 'part of a roof'));
    return numeric((shape, numbers, context) => {
      const { derivation } = context;
      if (isWall(shape))
        throw new GrammarError('A roof goes on a lot, a top or a volume, and this is a wall', call);
      if (isVolume(shape)) derivation.draw(shape);
      const roof = make(faceOf(shape, 'top'), numbers);
      derivation.claim(roof.bulk, true);
      for (const name of ROOF_PARTS) {
        const successor = call.cases[labels.indexOf(name)]?.successor ?? [];
        for (const [place, each] of roof[name].entries())
          derivation.followLater(successor, child(each, place), context);
      }
      return null;
    })(call);
  };
  return { usage, help, takes: [0, most], braces: 'optional', isFinal: true, build };
}

const pitchOf = ([degrees = 35, overhang = 0.4, thickness = 0.2]: number[]): Pitch => ({
  radians: clamp(degrees, 1, STEEPEST_ROOF_DEG) * RADIANS_PER_DEGREE,
  overhang: Math.max(0, overhang),
  thickness: Math.max(0.01, thickness),
});

const ALL: readonly Operation[] = [
  {
    usage: 'extrude(metres)',
    help: 'Makes a volume: up from a lot or a top, or out from a wall. A volume takes this height.',
    takes: [1, 1],
    build: numeric((whole, [metres], context) => {
      const shape = metres > 0 ? squareOf(whole, context) : null;
      if (!shape) return null;
      const [width, height, depth] = shape.size;
      return { ...shape, size: isWall(shape) ? [width, height, metres] : [width, metres, depth] };
    }),
  },
  {
    usage: 'FaceSplit { front: A, sides: B, top: C }',
    help: `Takes a volume apart into ${listed(FACES)}, sides or all. The first that names a face gets it, and one that none names is dropped.`,
    takes: [0, 0],
    braces: 'needed',
    isFinal: true,
    build: faceSplit,
  },
  {
    usage: 'Split("y") { 3: A, ~1: B }',
    help: 'Cuts along an axis. Plain sizes are metres, and those with ~ share what is left.',
    takes: [1, 1],
    braces: 'needed',
    isFinal: true,
    build: cutting(false),
  },
  {
    usage: 'Repeat("x") { 2.5: A }',
    help: 'Cuts into the whole number of equal parts that comes nearest to this size, and at least one.',
    takes: [1, 1],
    braces: 'needed',
    isFinal: true,
    build: cutting(true),
  },
  {
    usage: 'insert("window")',
    help: 'Fits a built-in part, or an imported OBJ or GLB, to the shape. Of several, each building picks one.',
    takes: [1, 16],
    isFinal: true,
    build(call) {
      const indices = call.given.map((name) => call.partNames.indexOf(oneOf(name, call.partNames, 'part')));
      return picking(call, indices, (whole, index, context) => {
        const shape = squareOf(whole, context);
        if (shape && shape.size[X] > SLIVER && shape.size[Y] + shape.size[Z] > SLIVER)
          context.derivation.insert(index, shape);
        return null;
      });
    },
  },
  roofing(
    'gableRoof(pitch, overhang, thickness) { slopes: A, gables: B, edges: C }',
    'Two slopes, with the ridge along x. Everything after the name may be left out.',
    3,
    (top, numbers) => gableRoof(top, pitchOf(numbers)),
  ),
  roofing('hipRoof(pitch, overhang, thickness) { slopes: A, edges: B }', 'Four slopes.', 3, (top, numbers) =>
    hipRoof(top, pitchOf(numbers)),
  ),
  roofing(
    'flatRoof(parapet, thickness) { slopes: A, edges: B }',
    'A deck, with a parapet of some height round it.',
    2,
    (top, [parapet = 0.4, thickness = 0.25]) =>
      flatRoof(top, Math.max(0, parapet), Math.max(0.01, thickness)),
  ),
  {
    usage: 'material("stone")',
    help: `One of ${listed(MATERIAL_NAMES)}, in its own colour. Of several, each building picks one.`,
    takes: [1, 16],
    build(call) {
      const finishes = call.given.map((name) => finishOf(oneOf(name, MATERIAL_NAMES, 'material')));
      return picking(call, finishes, (shape, finish) => ({ ...shape, finish }));
    },
  },
  {
    usage: 'colour("#c8b08a")',
    help: 'Colours the material. Of several, each building picks one. It may be spelt color.',
    takes: [1, 16],
    build: (call) =>
      picking(call, call.given.map(colourOf), (shape, colour) => ({
        ...shape,
        finish: { ...shape.finish, colour },
      })),
  },
  {
    usage: 'shade(factor)',
    help: 'Makes the colour lighter or darker.',
    takes: [1, 1],
    build: numeric((shape, [factor]) => {
      const [red, green, blue] = shape.finish.colour.map((channel) => clamp(channel * factor));
      return { ...shape, finish: { ...shape.finish, colour: [red, green, blue] } };
    }),
  },
  {
    usage: 'size(width, height, depth)',
    help: 'Resizes about the middle of the footprint. A wall grows outwards.',
    takes: [3, 3],
    build: numeric((shape, sizes) => {
      const [width, height, depth] = sizes.map((metres) => Math.max(0, metres));
      return width > 0 && height + depth > 0 ? resized(shape, [width, height, depth]) : null;
    }),
  },
  {
    usage: 'move(x, y, z)',
    help: 'Moves along the shape’s own axes: to the right, up, and outwards.',
    takes: [3, 3],
    build: numeric((shape, [x, y, z]) => ({ ...shape, origin: pointIn(shape, x, y, z) })),
  },
  {
    usage: 'rotate(degrees)',
    help: 'Turns anticlockwise about the middle of the footprint.',
    takes: [1, 1],
    build: numeric((shape, [degrees]) => rotated(shape, degrees * RADIANS_PER_DEGREE)),
  },
  {
    usage: 'crosswise',
    help: 'Keeps the footprint and swaps its x and z, which turns a ridge to point at the street.',
    takes: [0, 0],
    build: () => (shape) =>
      isWall(shape)
        ? shape
        : resized(rotated(shape, -Math.PI / 2), [shape.size[Z], shape.size[Y], shape.size[X]]),
  },
  {
    usage: 'onGround',
    help: 'From here on, shapes follow the slope, as a fence does, and not the level of the floor.',
    takes: [0, 0],
    build: () => (shape) => ({ ...shape, flags: (shape.flags | DRAPED) & ~DETAILS.far }),
  },
  { usage: 'NIL', help: 'Drops the shape.', takes: [0, 0], isFinal: true, build: () => () => null },
];

export const nameOf = ({ usage }: Operation): string => /^\w+/.exec(usage)![0];

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(ALL.map((each) => [nameOf(each), each]));

const OTHER_SPELLINGS = new Map([
  ['color', 'colour'],
  ['split', 'Split'],
  ['repeat', 'Repeat'],
  ['faceSplit', 'FaceSplit'],
]);

export const operationCalled = (name: string): Operation | undefined =>
  OPERATIONS.get(OTHER_SPELLINGS.get(name) ?? name);
