// A shape grammar, as it is once its text has been read.
import type { Definition, Slider } from '../grammar';
import type { Expression } from '../operations';
import type { Piece, Span } from '../source';
import type { Lot } from '../../buildings/settlement';
import type { Shape } from './shape';

/** What a step can ask of the building that it is part of. */
export interface Builder {
  readonly lot: Lot;
  evaluate(amount: Amount, shape: Shape, context: Context): number;
  /** A shape that no step hands on is drawn as it is. */
  follow(successor: Successor, shape: Shape, context: Context): void;
  /** The same, but a wall waits until all the masses stand. */
  followLater(successor: Successor, shape: Shape, context: Context): void;
  rewrite(symbol: Piece, shape: Shape, values: readonly number[]): void;
  /** Counts work against the limit. */
  spend(work: number, where: Span): void;
  draw(shape: Shape, flags?: number): void;
  /** Records a volume as something that hides walls, needs a foundation, and is flown round. */
  claim(shape: Shape, isRoof?: boolean): void;
  insert(part: number, shape: Shape): void;
}

/** What a step or an expression can see. */
export interface Context {
  readonly derivation: Builder;
  /** The values of the rule's parameters. */
  readonly values: readonly number[];
}

/** It gives the shape that the next step works on, or null once it has used the shape up. */
export type Action = (shape: Shape, context: Context) => Shape | null;

export interface Step extends Span {
  readonly act: Action;
  /** It has handed the shape on, so nothing is drawn if the successor ends here. */
  readonly isFinal: boolean;
}

export type Successor = readonly Step[];

/** A number in a rule. */
export interface Amount extends Piece {
  readonly value: Expression;
  /** Tells its random numbers from those of the rule's other amounts. */
  readonly salt: number;
}

export interface ShapeRule extends Span {
  readonly parameterCount: number;
  readonly condition: Amount | null;
  readonly weight: Amount | null;
  readonly successor: Successor;
}

export interface ShapeGrammar {
  readonly globals: readonly (Slider | Definition)[];
  /** `Lot`, or else the symbol of the first rule. */
  readonly start: string;
  readonly rules: ReadonlyMap<string, readonly ShapeRule[]>;
}

/** What a rule knows of its shape, in the order in which they follow its parameters. */
export const SHAPE_VARIABLES = {
  width: 'The shape’s size along x, in metres.',
  height: 'Its size along y.',
  depth: 'Its size along z.',
  elevation: 'How far its foot is above the ground floor.',
  index: 'Its place in the last Repeat, from 0.',
  count: 'How many that Repeat made.',
  hidden: '1 if part of this wall is covered by another mass or a roof, and otherwise 0.',
} as const;

/** They come before the sliders and definitions. */
export const LOT_VARIABLES = {
  lotWidth: 'The lot’s length along its street.',
  lotDepth: 'How far back from the street it goes.',
} as const;
