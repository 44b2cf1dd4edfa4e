// An L-system, as it is once its text has been read.
import type { NumberControl } from '../world/controls';
import type { Expression } from './operations';
import type { Span } from './source';

/** A module whose parameters are still to be worked out. */
export interface Template extends Span {
  /** One character, and perhaps a subscript. */
  readonly symbol: string;
  readonly parameters: readonly Expression[];
  /** Tells it from its siblings, and stays the same when modules of other symbols are put among them. */
  readonly salt: number;
}

/** A module that a rule looks for. */
export interface Pattern {
  readonly symbol: string;
  readonly parameterCount: number;
}

export interface Rule extends Span, Pattern {
  /** The contexts towards the root and towards the tip, both in the order written. */
  readonly left: readonly Pattern[];
  readonly right: readonly Pattern[];
  readonly condition: Expression | null;
  readonly successor: readonly Template[];
  /** Its chance against the other rules that match. */
  readonly weight: Expression | null;
  /** Rules with the same head and condition are always alternatives, and have the same text here. */
  readonly head: string;
  /** Whether it reads the light or its position. */
  readonly senses: boolean;
  /** The weight, if it is given as a plain number. */
  readonly probability: number | null;
}

export interface Slider {
  readonly name: string;
  readonly control: NumberControl;
}

/** A number that is worked out once for each plant. */
export interface Setting extends Span {
  readonly value: Expression;
}

export interface Definition extends Setting {
  readonly name: string;
}

/** What a declared symbol does: the turtle's own symbol that it stands for, and its own angle if it has one. */
export interface Alias {
  readonly action: string;
  readonly angle: Setting | null;
}

export interface Grammar {
  readonly globals: readonly (Slider | Definition)[];
  /** Null if there are only rules. */
  readonly axiom: readonly Template[] | null;
  readonly rules: readonly Rule[];
  /** The symbols that contexts look past. */
  readonly ignored: ReadonlySet<string>;
  readonly aliases: ReadonlyMap<string, Alias>;
  readonly steps: Setting | null;
  readonly angle: Setting | null;
  readonly spiral: Setting | null;
  readonly shed: Setting | null;
  /** The radius of a tip, and perhaps the exponent. */
  readonly pipe: readonly Setting[];
  /** True outside the envelope, given x, y, z and r. */
  readonly prune: Expression | null;
  /** The built-in variables that it reads. */
  readonly used: ReadonlySet<string>;
}

export const hasContext = ({ left, right }: Rule): boolean => left.length + right.length > 0;

export function templatesOf({ axiom, rules }: Grammar): Template[] {
  return [...(axiom ?? []), ...rules.flatMap(({ successor }) => successor)];
}
