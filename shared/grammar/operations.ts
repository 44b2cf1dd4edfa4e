// Everything that an expression can do. Nothing outside these tables can be reached from a grammar.
import { random } from '../math/random';
import { clamp, mix, RADIANS_PER_DEGREE, smoothstep } from '../math/scalar';
import type { Vec3 } from '../math/vector';

/** What a module finds where the turtle reaches it. */
export interface Surroundings {
  readonly position: Vec3;
  readonly light: number;
}

export interface Scope {
  /** The parameters that the rule's head names. */
  values: readonly number[];
  /** The age, the tile, and then each slider and definition. */
  readonly globals: readonly number[];
  /** The seed of this module's random numbers. */
  key: number;
  surroundings: Surroundings;
}

/** False is 0 and true is 1. */
export type Expression = (scope: Scope) => number;

export const IN_THE_OPEN: Surroundings = { position: [0, 0, 0], light: 1 };

export interface Operator {
  readonly precedence: number;
  readonly build: (a: Expression, b: Expression) => Expression;
}

// Each operator makes a closure of its own, which the JavaScript engine can then optimise by itself.
const OPERATORS_BY_PRECEDENCE: Record<string, Operator['build']>[] = [
  { '|| |': (a, b) => (s) => a(s) || b(s) },
  { '&& &': (a, b) => (s) => a(s) && b(s) },
  { '== =': (a, b) => (s) => Number(a(s) === b(s)), '!= ≠': (a, b) => (s) => Number(a(s) !== b(s)) },
  {
    '<': (a, b) => (s) => Number(a(s) < b(s)),
    '>': (a, b) => (s) => Number(a(s) > b(s)),
    '<= ≤': (a, b) => (s) => Number(a(s) <= b(s)),
    '>= ≥': (a, b) => (s) => Number(a(s) >= b(s)),
  },
  { '+': (a, b) => (s) => a(s) + b(s), '-': (a, b) => (s) => a(s) - b(s) },
  {
    '* ×': (a, b) => (s) => a(s) * b(s),
    '/ ÷': (a, b) => (s) => a(s) / b(s),
    '%': (a, b) => (s) => a(s) % b(s),
  },
];

export const OPERATORS: ReadonlyMap<string, Operator> = new Map(
  OPERATORS_BY_PRECEDENCE.flatMap((level, precedence) =>
    Object.entries(level).flatMap(([spellings, build]) =>
      spellings.split(' ').map((spelling) => [spelling, { precedence, build }] as const),
    ),
  ),
);

export interface MathFunction {
  readonly usage: string;
  readonly help: string;
  /** The numbers of arguments that it takes. */
  readonly counts: readonly number[];
  /** `draw` tells this call from the others of its module, so that each has a random number of its own. */
  readonly build: (given: readonly Expression[], draw: number) => Expression;
}

function unary(name: string, help: string, call: (x: number) => number): MathFunction {
  return {
    usage: `${name}(x)`,
    help,
    counts: [1],
    build:
      ([x]) =>
      (s) =>
        call(x(s)),
  };
}

function ternary(
  usage: string,
  help: string,
  call: (a: number, b: number, c: number) => number,
): MathFunction {
  return {
    usage,
    help,
    counts: [3],
    build:
      ([a, b, c]) =>
      (s) =>
        call(a(s), b(s), c(s)),
  };
}

function folding(usage: string, help: string, pair: Operator['build']): MathFunction {
  return { usage, help, counts: [2, 3, 4], build: (given) => given.reduce((a, b) => pair(a, b)) };
}

/** By the Box-Muller transform. */
function standardNormal(key: number, draw: number): number {
  return Math.sqrt(-2 * Math.log(1 - random(key, draw, 1))) * Math.cos(2 * Math.PI * random(key, draw, 2));
}

export const power: Operator['build'] = (a, b) => (s) => a(s) ** b(s);

const ALL_FUNCTIONS: readonly MathFunction[] = [
  {
    usage: 'random(low, high)',
    help: 'Any number between the two. A module draws the same one at every age.',
    counts: [2],
    build:
      ([low, high], draw) =>
      (s) =>
        mix(low(s), high(s), random(s.key, draw, 0)),
  },
  {
    usage: 'normal(mean, deviation)',
    help: 'A random number from a bell curve.',
    counts: [2],
    build:
      ([mean, deviation], draw) =>
      (s) =>
        mean(s) + deviation(s) * standardNormal(s.key, draw),
  },
  {
    usage: 'chance(p)',
    help: '1 with probability p, and otherwise 0.',
    counts: [1],
    build:
      ([p], draw) =>
      (s) =>
        Number(random(s.key, draw, 0) < p(s)),
  },
  folding('min(a, b)', 'The least of two to four numbers.', (a, b) => (s) => Math.min(a(s), b(s))),
  folding('max(a, b)', 'The greatest of two to four numbers.', (a, b) => (s) => Math.max(a(s), b(s))),
  { usage: 'pow(a, b)', help: 'a to the power b, as is a ^ b.', counts: [2], build: ([a, b]) => power(a, b) },
  {
    usage: 'clamp(x, low, high)',
    help: 'x, kept within the bounds. They are 0 and 1 if left out.',
    counts: [1, 3],
    build:
      ([x, low = () => 0, high = () => 1]) =>
      (s) =>
        clamp(x(s), low(s), high(s)),
  },
  ternary('mix(a, b, t)', 'a when t is 0, and b when t is 1.', mix),
  ternary('smoothstep(from, to, x)', 'Eases from 0 to 1 as x goes from one bound to the other.', smoothstep),
  unary('sin', 'The sine of an angle in degrees.', (x) => Math.sin(x * RADIANS_PER_DEGREE)),
  unary('cos', 'The cosine of an angle in degrees.', (x) => Math.cos(x * RADIANS_PER_DEGREE)),
  unary('tan', 'The tangent of an angle in degrees.', (x) => Math.tan(x * RADIANS_PER_DEGREE)),
  unary('asin', 'The angle in degrees that has this sine.', (x) => Math.asin(x) / RADIANS_PER_DEGREE),
  unary('acos', 'The angle in degrees that has this cosine.', (x) => Math.acos(x) / RADIANS_PER_DEGREE),
  unary('atan', 'The angle in degrees that has this tangent.', (x) => Math.atan(x) / RADIANS_PER_DEGREE),
  unary('sqrt', 'The square root.', Math.sqrt),
  unary('exp', 'e to the power x.', Math.exp),
  unary('log', 'The natural logarithm.', Math.log),
  unary('abs', 'x without its sign.', Math.abs),
  unary('sign', '-1, 0 or 1.', Math.sign),
  unary('floor', 'The whole number at or below x.', Math.floor),
  unary('ceil', 'The whole number at or above x.', Math.ceil),
  unary('round', 'The nearest whole number.', Math.round),
];

export const FUNCTIONS: ReadonlyMap<string, MathFunction> = new Map(
  ALL_FUNCTIONS.map((entry) => [entry.usage.split('(')[0], entry]),
);

export interface Variable {
  readonly help: string;
  readonly read: Expression;
  /** It is known only once the turtle has drawn the plant so far. */
  readonly isSensed?: boolean;
}

const coordinate = (axis: number, help: string): Variable => ({
  help,
  read: (s) => s.surroundings.position[axis],
  isSensed: true,
});

/** How many of a scope's globals come before those that the grammar declares. */
export const GIVEN_GLOBALS = 2;

export const VARIABLES: ReadonlyMap<string, Variable> = new Map<string, Variable>([
  ['age', { help: 'From 0, through 1 at full height, to about 2 in old age.', read: (s) => s.globals[0] }],
  [
    'tile',
    { help: 'In a twig: which tile of the leaf picture it is for, 0 to 3.', read: (s) => s.globals[1] },
  ],
  ['pi', { help: '3.14159…', read: () => Math.PI }],
  [
    'light',
    {
      help: 'In a rule: the share of the sky’s light that reaches the module.',
      read: (s) => s.surroundings.light,
      isSensed: true,
    },
  ],
  ['posX', coordinate(0, 'In a rule: how far the module is to the left of the root.')],
  ['posY', coordinate(1, 'In a rule: how far the module is behind the root.')],
  ['posZ', coordinate(2, 'In a rule: how high the module is.')],
]);
