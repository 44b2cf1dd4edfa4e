// Reads the right side of a rule: operations, symbols, brackets, and the cases in an operation's braces.
import { hash, keyOf } from '../../math/random';
import { closingOf, divide, GrammarError, part, split, type Piece } from '../source';
import type { Amount, Step, Successor } from './shapeGrammar';
import { operationCalled, type Case } from './shapeOperations';

const NAME = /[\p{L}_][\p{L}\p{N}_]*/uy;
/** This bounds the recursion of the parser, and of the derivation within one rule. */
const DEEPEST_NESTING = 8;

export interface Vocabulary {
  readonly amountOf: (source: Piece) => Amount;
  readonly partNames: readonly string[];
  /** Receives each symbol that is handed a shape. */
  readonly symbols: (Piece & { readonly parameterCount: number })[];
}

export class SuccessorReader {
  private at = 0;
  private nesting = 0;

  constructor(
    private readonly source: Piece,
    private readonly words: Vocabulary,
  ) {}

  /** The steps, and the probability after them if there is one. */
  read(): [Successor, weight: Piece | null] {
    const successor = this.successor('@:');
    return [successor, this.next === '' ? null : part(this.source, this.at + 1)];
  }

  private get next(): string {
    while (/\s/.test(this.source.text.charAt(this.at))) this.at++;
    return this.source.text.charAt(this.at);
  }

  private fault(message: string, at = this.at): GrammarError {
    return new GrammarError(message, part(this.source, at, Math.min(at + 1, this.source.text.length)));
  }

  private successor(ends: string): Successor {
    if (++this.nesting > DEEPEST_NESTING)
      throw this.fault('Brackets go too deep here. Move some into a rule of their own');
    const steps: Step[] = [];
    let isUsedUp = false;
    while (this.next !== '' && !ends.includes(this.next)) {
      if (isUsedUp)
        throw this.fault('The step before this has used the shape up. Put that step in [ ] to keep it');
      const start = this.at;
      const step = this.next === '[' ? this.branch() : this.word();
      NAME.lastIndex = start;
      isUsedUp = Boolean(operationCalled(NAME.exec(this.source.text)?.[0] ?? '')?.isFinal);
      steps.push(step);
    }
    this.nesting--;
    return steps;
  }

  private close(mark: string, opening: number): void {
    if (this.next !== mark) throw this.fault(`A "${this.source.text[opening]}" is never closed`, opening);
    this.at++;
  }

  private branch(): Step {
    const opening = this.at++;
    const successor = this.successor(']');
    this.close(']', opening);
    return {
      ...part(this.source, opening, this.at),
      isFinal: true,
      act(shape, context) {
        context.derivation.follow(successor, shape, context);
        return shape;
      },
    };
  }

  private given(): Piece[] {
    if (this.next !== '(') return [];
    const [start, end] = [this.at + 1, closingOf(this.source, this.at)];
    const inside = part(this.source, start, end);
    this.at = end + 1;
    return inside.text === '' ? [] : split(inside, /,/g);
  }

  private cases(): Case[] {
    const opening = this.at++;
    const cases: Case[] = [];
    while (this.next !== '' && this.next !== '}') {
      const [label, rest] = divide(part(this.source, this.at), /:/) ?? [];
      if (!label || !rest || /[{}]/.test(label.text))
        throw this.fault('Expected a size or a name, and then a colon');
      this.at = rest.from - this.source.from;
      cases.push({ label, successor: this.successor(',|}') });
      if (/[,|]/.test(this.next)) this.at++;
    }
    this.close('}', opening);
    return cases;
  }

  private word(): Step {
    NAME.lastIndex = this.at;
    const [text] = NAME.exec(this.source.text) ?? [];
    if (!text) throw this.fault(`Expected a symbol or an operation in place of "${this.next}"`);
    const name = part(this.source, this.at, (this.at += text.length));
    const given = this.given();
    const operation = operationCalled(text);
    if (!operation) return this.symbol(name, given);
    const { usage, takes, braces, isFinal = false, build } = operation;
    const cases = braces && this.next === '{' ? this.cases() : [];
    if (given.length < takes[0] || given.length > takes[1] || (braces === 'needed' && cases.length === 0))
      throw new GrammarError(`${text} is written ${usage}`, name);
    return { ...name, isFinal, act: build({ ...name, ...this.words, given, cases }) };
  }

  private symbol(name: Piece, given: readonly Piece[]): Step {
    if (this.next === '{' || given.some(({ text }) => text.startsWith('"')))
      throw new GrammarError(`There is no operation "${name.text}"`, name);
    const { symbols, amountOf } = this.words;
    const amounts = given.map(amountOf);
    // It stays the same when other symbols are put among its siblings.
    const salt = keyOf(
      symbols.filter(({ text, from }) => text === name.text && from >= this.source.from).length,
      name.text,
    );
    symbols.push({ ...name, parameterCount: given.length });
    return {
      ...name,
      isFinal: true,
      act(shape, context) {
        const values = amounts.map((amount) => context.derivation.evaluate(amount, shape, context));
        context.derivation.rewrite(name, { ...shape, key: hash(shape.key, salt, 1) }, values);
        return shape;
      },
    };
  }
}
