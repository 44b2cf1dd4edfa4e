// The meshes that a grammar can insert without importing any. x runs across and y up, both from 0 to 1. In a part
// for a wall, z is metres out from it. In one for a volume, z too runs from 0 to 1.
import type { Vec3 } from '../math/vector';
import { finishOf, type Finish, type MaterialName } from './materials';

/** A vertex is a position, a normal, a colour, a material, and 1 if it takes the finish of the shape instead. */
export const PART_VERTEX = { position: 0, normal: 3, colour: 6, material: 9, isPainted: 10 } as const;
export const PART_STRIDE = 11;

export interface Part {
  readonly name: string;
  /** Three to a triangle. */
  readonly vertices: Float32Array;
  /** What is drawn from afar in place of a part that fills an opening in a wall. */
  readonly standIn?: MaterialName;
  /** For a part whose z runs from 0 to 1: its own depth against its width and height. */
  readonly proportions?: Vec3;
}

type Range = readonly [from: number, to: number];
const WHOLE: Range = [0, 1];
const [GLASS, STONE, IRON] = [
  finishOf('glass'),
  finishOf('paint', [168, 162, 150]),
  finishOf('paint', [44, 44, 46]),
];
const [WHITE, WOOD] = [finishOf('paint'), finishOf('planks', [88, 64, 44])];
/** How far glass and doors are set into a wall. */
const REVEAL = -0.14;

/** Without a finish, it takes the shape's. */
function box(ranges: readonly [Range, Range, Range], finish?: Finish): number[] {
  const look = finish ? [...finish.colour, finish.material, 0] : [1, 1, 1, 0, 1];
  return [0, 1, 2].flatMap((axis) =>
    [0, 1].flatMap((side) => {
      const [u, v] = [(axis + 2 - side) % 3, (axis + 1 + side) % 3];
      const isFlat = [u, v].some((each) => ranges[each][0] === ranges[each][1]);
      if (isFlat || (axis === 2 && side === 0 && ranges[2][0] <= REVEAL)) return [];
      return [0, 1, 3, 0, 3, 2].flatMap((corner) => {
        const ends = { [axis]: side, [u]: corner & 1, [v]: corner >> 1 };
        const position = ranges.map((range, each) => range[ends[each]]);
        return [...position, ...ranges.map((_, each) => (each === axis ? 2 * side - 1 : 0)), ...look];
      });
    }),
  );
}

const spaced = (count: number, width: number, [from, to]: Range = WHOLE): Range[] =>
  Array.from({ length: count }, (_, i) => {
    const start = from + ((to - from - width) * i) / (count - 1);
    return [start, start + width];
  });

function opening(filling: Finish | undefined, frame: Finish | undefined, [wide, tall]: Range): number[] {
  const depth: Range = [REVEAL, 0.025];
  return [
    box([WHOLE, WHOLE, [REVEAL, REVEAL]], filling),
    ...spaced(2, wide).map((x) => box([x, WHOLE, depth], frame)),
    ...spaced(2, tall).map((y) => box([[wide, 1 - wide], y, depth], frame)),
  ].flat();
}

function glazing(frame: Finish | undefined, bars: readonly number[]): number[] {
  const depth: Range = [REVEAL, REVEAL + 0.04];
  return [
    opening(GLASS, frame, [0.07, 0.05]),
    box([[0.475, 0.525], WHOLE, depth], frame),
    ...bars.map((y) => box([WHOLE, [y - 0.012, y + 0.012], [REVEAL, REVEAL + 0.03]], frame)),
  ].flat();
}

const SILL = box(
  [
    [-0.06, 1.06],
    [-0.06, 0],
    [0, 0.09],
  ],
  STONE,
);
const SHUTTERS = [-0.44, 1].flatMap((x) => box([[x, x + 0.44], WHOLE, [0, 0.05]]));
const FLOWERS = [
  box([WHOLE, [-0.2, -0.05], [0, 0.24]], WOOD),
  ...spaced(5, 0.19).map((x, i) =>
    box(
      [x, [-0.05, 0.07 + 0.04 * (i % 2)], [0.06, 0.29]],
      finishOf('hedge', i % 2 ? [70, 104, 40] : [190, 40, 44]),
    ),
  ),
].flat();

const RAILS = [
  box(
    [
      [-0.15, 1.15],
      [-0.05, 0],
      [0, 0.6],
    ],
    STONE,
  ),
  box(
    [
      [-0.15, 1.15],
      [0.42, 0.44],
      [0.55, 0.6],
    ],
    IRON,
  ),
  ...[-0.15, 1.11].map((x) =>
    box(
      [
        [x, x + 0.04],
        [0.42, 0.44],
        [0, 0.55],
      ],
      IRON,
    ),
  ),
  ...spaced(9, 0.025, [-0.14, 1.14]).map((x) => box([x, [0, 0.42], [0.56, 0.585]], IRON)),
].flat();

const slats = (count: number, width: number, rails: readonly Range[]): number[] =>
  [
    ...spaced(count, width, [(1 / count - width) / 2, 1 - (1 / count - width) / 2]).map((x) =>
      box([x, [0, 0.98], [0.5, 0.9]]),
    ),
    ...rails.map((y) => box([WHOLE, y, [0, y[1] === 1 ? 1 : 0.5]])),
  ].flat();

const inWall = (name: string, standIn: MaterialName, ...boxes: number[][]): Part => ({
  name,
  standIn,
  vertices: Float32Array.from(boxes.flat()),
});
const solid = (name: string, proportions: Vec3, ...boxes: number[][]): Part => ({
  name,
  proportions,
  vertices: Float32Array.from(boxes.flat()),
});

export const BUILT_IN_PARTS: readonly Part[] = [
  inWall('window', 'glass', glazing(undefined, [0.36, 0.68]), SILL),
  inWall('shutters', 'glass', glazing(WHITE, [0.62]), SILL, SHUTTERS),
  inWall('flowers', 'glass', glazing(WHITE, [0.5]), SHUTTERS, FLOWERS),
  inWall('balcony', 'glass', glazing(undefined, [0.3, 0.78]), RAILS),
  inWall(
    'shop',
    'glass',
    opening(GLASS, undefined, [0.04, 0.16]),
    ...[0.33, 0.66].map((x) => box([[x, x + 0.015], WHOLE, [REVEAL, -0.08]])),
    box([WHOLE, [0.97, 1.02], [0, 0.3]]),
  ),
  inWall(
    'door',
    'planks',
    opening(undefined, STONE, [0.09, 0.04]),
    box(
      [
        [0.33, 0.67],
        [0.62, 0.85],
        [REVEAL, REVEAL + 0.01],
      ],
      GLASS,
    ),
    box(
      [
        [0.76, 0.82],
        [0.46, 0.49],
        [REVEAL, REVEAL + 0.07],
      ],
      IRON,
    ),
  ),
  solid(
    'chimney',
    [1, 3, 1],
    box([
      [0.08, 0.92],
      [0, 0.86],
      [0.08, 0.92],
    ]),
    box([WHOLE, [0.86, 0.9], WHOLE], STONE),
    box(
      [
        [0.33, 0.67],
        [0.9, 1],
        [0.33, 0.67],
      ],
      finishOf('paint', [150, 84, 56]),
    ),
  ),
  solid(
    'fence',
    [2, 1, 0.06],
    slats(9, 0.05, [
      [0.25, 0.33],
      [0.7, 0.78],
    ]),
  ),
  solid(
    'railing',
    [2, 1, 0.1],
    slats(9, 0.08, [
      [0.08, 0.16],
      [0.9, 1],
    ]),
  ),
];
