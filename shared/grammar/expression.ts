// Arithmetic within a grammar, by precedence climbing. Text is built into closures from the listed operations, and
// never run. It reads mathematics as printed, which JavaScript parsers do not: 2x, -x^2, x ≤ 3, t = 0, 30°.
import { FUNCTIONS, GIVEN_GLOBALS, OPERATORS, power, VARIABLES, type Expression } from './operations';
import { GrammarError, type Piece } from './source';

/** The names that an expression may use. Parameters hide globals, which hide the built-in variables. */
export interface Names {
  readonly globals: readonly string[];
  /** Null outside a rule, where there is no module to sense anything either. */
  readonly parameters: readonly string[] | null;
  /** Receives the built-in variables that are read. */
  readonly used: Set<string>;
}

/** This bounds the depth of the parser's recursion and of the closures' too. */
const MOST_TOKENS = 500;
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[\p{L}_][\p{L}\p{N}_]*|[<>=!]=|&&|\|\||\*\*|[^\s°]/giu;
export const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const NUMBER = /^\.?\d/;

function tokensOf(source: Piece): Piece[] {
  const tokens = Array.from(source.text.matchAll(TOKEN), ({ 0: text, index }) => {
    const from = source.from + index;
    return { text, from, to: from + text.length };
  });
  if (tokens.length > MOST_TOKENS)
    throw new GrammarError(`An expression may have at most ${MOST_TOKENS} numbers, names and signs`, source);
  return tokens;
}

function variable(token: Piece, { globals, parameters, used }: Names): Expression {
  const name = token.text;
  const parameter = parameters?.indexOf(name) ?? -1;
  if (parameter >= 0) return (scope) => scope.values[parameter];
  const global = GIVEN_GLOBALS + globals.indexOf(name);
  if (global >= GIVEN_GLOBALS) return (scope) => scope.globals[global];
  const builtIn = VARIABLES.get(name);
  if (!builtIn) throw new GrammarError(`There is no parameter, slider or definition "${name}"`, token);
  if (builtIn.isSensed && !parameters) throw new GrammarError(`"${name}" is known only within a rule`, token);
  used.add(name);
  return builtIn.read;
}

class Parser {
  private readonly tokens: readonly Piece[];
  private readonly end: Piece;
  private readonly names: Names;
  private at = 0;
  private calls = 0;

  constructor(source: Piece, names: Names) {
    this.tokens = tokensOf(source);
    this.end = { text: '', from: this.tokens.at(-1)?.from ?? source.from, to: source.to };
    this.names = names;
  }

  all(): Expression[] {
    const list = this.tokens.length > 0 ? this.list() : [];
    if (this.next !== this.end) throw this.expected('an operator');
    return list;
  }

  private get next(): Piece {
    return this.tokens[this.at] ?? this.end;
  }

  private take(text: string): boolean {
    const isNext = this.next.text === text;
    if (isNext) this.at++;
    return isNext;
  }

  private expected(what: string): GrammarError {
    const { next } = this;
    return new GrammarError(
      `Expected ${what} ${next === this.end ? 'to follow' : `in place of "${next.text}"`}`,
      next,
    );
  }

  private require(text: string): void {
    if (!this.take(text)) throw this.expected(`"${text}"`);
  }

  private list(): Expression[] {
    const list = [this.conditional()];
    while (this.take(',')) list.push(this.conditional());
    return list;
  }

  private conditional(): Expression {
    const test = this.binary(0);
    if (!this.take('?')) return test;
    const yes = this.conditional();
    this.require(':');
    const no = this.conditional();
    return (scope) => (test(scope) ? yes(scope) : no(scope));
  }

  private binary(leastPrecedence: number): Expression {
    let left = this.signed();
    for (;;) {
      const operator = OPERATORS.get(this.next.text);
      if (!operator || operator.precedence < leastPrecedence) return left;
      this.at++;
      left = operator.build(left, this.binary(operator.precedence + 1));
    }
  }

  private signed(): Expression {
    if (this.take('+')) return this.signed();
    if (this.take('-')) {
      const operand = this.signed();
      return (scope) => -operand(scope);
    }
    if (this.take('!')) {
      const operand = this.signed();
      return (scope) => Number(!operand(scope));
    }
    const base = this.atom();
    return this.take('^') || this.take('**') ? power(base, this.signed()) : base;
  }

  private atom(): Expression {
    const token = this.next;
    if (this.take('(')) {
      const inner = this.conditional();
      this.require(')');
      return inner;
    }
    if (!NUMBER.test(token.text) && !NAME.test(token.text)) throw this.expected('a number or a name');
    this.at++;
    if (NUMBER.test(token.text)) return this.number(token);
    return this.take('(') ? this.call(token) : variable(token, this.names);
  }

  /** A number that touches a name multiplies it. */
  private number({ text, to }: Piece): Expression {
    const value = Number(text);
    if (this.next.from !== to || !NAME.test(this.next.text)) return () => value;
    const factor = this.signed();
    return (scope) => value * factor(scope);
  }

  private call(name: Piece): Expression {
    const called = FUNCTIONS.get(name.text);
    if (!called) throw new GrammarError(`There is no function "${name.text}"`, name);
    const given = this.next.text === ')' ? [] : this.list();
    this.require(')');
    if (!called.counts.includes(given.length))
      throw new GrammarError(`${name.text} is written ${called.usage}`, name);
    return called.build(given, this.calls++);
  }
}

/** Expressions separated by commas. */
export function parseExpressions(source: Piece, names: Names): Expression[] {
  return new Parser(source, names).all();
}

export function parseExpression(source: Piece, names: Names): Expression {
  const all = parseExpressions(source, names);
  if (all.length === 0) throw new GrammarError('Expected a number here', source);
  if (all.length > 1)
    throw new GrammarError('Expected one number. Decimals are written with a point, as in 22.5', source);
  return all[0];
}
