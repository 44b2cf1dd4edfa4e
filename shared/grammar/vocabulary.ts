// The words of the language with a line of help for each, for an editor's completion and tooltips.
import { FUNCTIONS, VARIABLES } from './operations';
import type { Keyword } from './statements';

export interface Word {
  readonly kind: 'statement' | 'symbol' | 'function' | 'variable';
  readonly name: string;
  readonly usage: string;
  readonly help: string;
}

type Entry = readonly [usage: string, help: string];

const STATEMENTS: Record<Exclude<Keyword, 'alphabet'>, Entry> = {
  axiom: ['axiom F(1) A', 'The modules that growth starts from.'],
  steps: ['steps 5', 'How many times to rewrite. Without it, rewriting goes on until no rule applies.'],
  angle: ['angle 25', 'Degrees turned by a turn that gives none.'],
  define: ['define name = 2 * age', 'Names a number that is worked out once for each plant.'],
  slider: [
    'slider name "Label" 0 1 0.5',
    'Shows a slider, by its least, most and usual value. A unit may follow.',
  ],
  ignore: ['ignore + - F', 'The symbols that contexts look past.'],
  turn: ['turn R right 60', 'Makes a symbol turn left or right, by the grammar’s angle or by its own.'],
  draw: ['draw G', 'Makes symbols draw as F does.'],
  spiral: ['spiral 137.5', 'Rolls by this many degrees after each F, which makes a flat figure round.'],
  pipe: [
    'pipe 0.01, 2.3',
    'Sets every radius from the tips and leaves that it carries: a tip’s radius, and an exponent.',
  ],
  prune: ['prune r > 2', 'Cuts stems where this is true of x, y, z and r, the distance from the axis.'],
  shed: ['shed 0.15', 'Drops leaves that get less than this share of the light, and the branches left bare.'],
};

const SYMBOLS: readonly Entry[] = [
  ['F(length, radius)', 'Draws a stem, tapering to the radius if one is given.'],
  ['f(length)', 'Moves without drawing.'],
  ['+(degrees)', 'Turns left.'],
  ['-(degrees)', 'Turns right.'],
  ['&(degrees)', 'Pitches down.'],
  ['^(degrees)', 'Pitches up.'],
  ['\\(degrees)', 'Rolls left.'],
  ['/(degrees)', 'Rolls right.'],
  ['|', 'Turns around.'],
  ['$', 'Rolls until the turtle’s left is level.'],
  ['[', 'Begins a branch.'],
  [']', 'Ends a branch, and goes back to where it began.'],
  ['!(radius)', 'Sets the stem’s radius. Without one, it halves the cross-section.'],
  [
    'L(length, width, tile, droop)',
    'Puts a leaf card here. Tile is 0 to 3, or -1 for any. Droop is in degrees.',
  ],
  ['K(size)', 'Puts a flower or fruit here.'],
  ['T(strength)', 'Bends towards the ground after each move from here on. Negative bends skywards.'],
  ['*(strength)', 'Bends out of the plant’s own shade and towards the light after each move from here on.'],
  ['%', 'Prunes the rest of the branch, leaving a flat cut.'],
  ['~', 'Breaks off the rest of the branch, leaving splinters.'],
];

export const TURTLE_SYMBOLS: ReadonlySet<string> = new Set(SYMBOLS.map(([usage]) => usage[0]));

export const VOCABULARY: readonly Word[] = [
  ...Object.entries(STATEMENTS).map(([name, [usage, help]]): Word => ({
    kind: 'statement',
    name,
    usage,
    help,
  })),
  ...SYMBOLS.map(([usage, help]): Word => ({ kind: 'symbol', name: usage[0], usage, help })),
  ...Array.from(FUNCTIONS, ([name, { usage, help }]): Word => ({ kind: 'function', name, usage, help })),
  ...Array.from(VARIABLES, ([name, { help }]): Word => ({ kind: 'variable', name, usage: name, help })),
];
