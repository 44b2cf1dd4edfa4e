// Reads strings of modules, and rules:   left < A(x) > right : condition -> successor @ probability
import { keyOf } from '../math/random';
import { NAME, parseExpression, parseExpressions, type Names } from './expression';
import type { Pattern, Rule, Template } from './grammar';
import { VARIABLES } from './operations';
import { closingOf, divide, GrammarError, part, split, type Piece } from './source';
import { sidesOf } from './statements';

/** A symbol, and what is in the parentheses after it. */
interface Written {
  readonly symbol: Piece;
  readonly inside: Piece;
}

const SYMBOL = /\s*(\S(?:_\w|[₀-ₜᵢ-ᵪ]+)?)(\s*\()?/uy;
/** What books print for "anything" as a context or a condition, and for "nothing" as a successor. */
const ANYTHING = /^\*?$/;
const NOTHING = /^[ελ∅]$/;
const PLAIN_PROBABILITY = /^(\d*\.?\d+)\s*(?:(%)|\/\s*(\d+))?$/;
/** A probability that is printed over the arrow comes before it once pasted: `F .33→` or `F (0.33) →`. */
const PROBABILITY_BEFORE_ARROW = /(?<=\S\s*)(?:\(\s*(\d*\.\d+|\d+\/\d+|\d+%)\s*\)|-?(\d?\.\d+))$/d;

export function symbolsOf(source: Piece): Written[] {
  const written: Written[] = [];
  for (let at = 0; at < source.text.length;) {
    SYMBOL.lastIndex = at;
    const [found, text, opening = ''] = SYMBOL.exec(source.text)!;
    at += found.length;
    const symbol = part(source, at - opening.length - text.length, at - opening.length);
    if ('()'.includes(text)) throw new GrammarError(`A "${text}" belongs to no symbol`, symbol);
    const end = opening ? closingOf(source, at - 1) : at;
    written.push({ symbol, inside: part(source, at, end) });
    if (opening) at = end + 1;
  }
  return written;
}

function checkBrackets(written: readonly Written[]): void {
  const open: Piece[] = [];
  for (const { symbol } of written) {
    if (symbol.text === '[') open.push(symbol);
    if (symbol.text === ']' && !open.pop())
      throw new GrammarError('A "]" closes a branch that was never opened', symbol);
  }
  if (open.length > 0) throw new GrammarError('A "[" opens a branch that is never closed', open[0]);
}

export function parseModules(source: Piece, names: Names): Template[] {
  const written = symbolsOf(source);
  checkBrackets(written);
  const seen = new Map<string, number>();
  return written.map(({ symbol: { text: symbol, from, to }, inside }) => {
    if ('→=<>:'.includes(symbol))
      throw new GrammarError(`"${symbol}" is out of place. Each rule needs a line of its own`, { from, to });
    const earlier = seen.get(symbol) ?? 0;
    seen.set(symbol, earlier + 1);
    return {
      symbol,
      parameters: parseExpressions(inside, names),
      salt: keyOf(earlier, symbol),
      from,
      to: Math.max(to, inside.to),
    };
  });
}

/** Adds the names of their parameters to `parameters`. */
function parsePatterns(written: readonly Written[], parameters: string[]): Pattern[] {
  return written.map(({ symbol, inside }) => {
    const own = inside.text === '' ? [] : split(inside, /,/g);
    for (const name of own) {
      if (!NAME.test(name.text))
        throw new GrammarError(
          'Expected the name of a parameter. To test a value, write A(x) : x == 1',
          name,
        );
      if (parameters.includes(name.text)) throw new GrammarError(`"${name.text}" names two parameters`, name);
      parameters.push(name.text);
    }
    return { symbol: symbol.text, parameterCount: own.length };
  });
}

function parseHead(head: Piece, parameters: string[]): Pick<Rule, keyof Pattern | 'left' | 'right'> {
  const [before, rest] = divide(head, /</) ?? [null, head];
  const [middle, after] = divide(rest, />/) ?? [rest, null];
  const [left, right] = [before, after].map((side) =>
    side && !ANYTHING.test(side.text) ? symbolsOf(side) : [],
  );
  const rewritten = symbolsOf(middle);
  if (rewritten.length !== 1)
    throw new GrammarError('A rule rewrites one symbol. Its neighbours are written as in A < B > C', head);
  const bracket = [...left, ...rewritten].find(({ symbol }) => '[]'.includes(symbol.text));
  if (bracket)
    throw new GrammarError('Of a rule’s head, only the right context may have brackets', bracket.symbol);
  checkBrackets(right);
  return {
    left: parsePatterns(left, parameters),
    ...parsePatterns(rewritten, parameters)[0],
    right: parsePatterns(right, parameters),
  };
}

/** Takes the probability from whichever side of the arrow has it. */
function withoutWeight(head: Piece, body: Piece): [head: Piece, successor: Piece, weight: Piece | null] {
  const trailing = divide(body, /[@:]/);
  if (trailing) return [head, ...trailing];
  if (body.text.startsWith('(')) {
    const end = closingOf(body, 0);
    return [head, part(body, end + 1), part(body, 1, end)];
  }
  const before = divide(head, /:/) ? null : PROBABILITY_BEFORE_ARROW.exec(head.text);
  if (!before) return [head, body, null];
  const [start, end] = (before.indices![1] ?? before.indices![2])!;
  return [part(head, 0, before.index), body, part(head, start, end)];
}

function probabilityOf({ text }: Piece): number | null {
  const [, number, percent, divisor = percent ? '100' : '1'] = PLAIN_PROBABILITY.exec(text) ?? [];
  return number ? Number(number) / Number(divisor) : null;
}

export function parseRule(source: Piece, { globals, used }: Names): Rule {
  const sides = sidesOf(source);
  if (!sides) {
    if (source.text.includes('(')) symbolsOf(source);
    throw new GrammarError('Expected a statement such as axiom, or a rule such as A(x) -> F(x)', source);
  }
  const [guarded, successor, weight] = withoutWeight(...sides);
  const [head, condition] = divide(guarded, /:/) ?? [guarded, null];
  const parameters: string[] = [];
  const names = { globals, parameters, used: new Set<string>() };
  const probability = weight && probabilityOf(weight);
  const rule = {
    ...parseHead(head, parameters),
    condition: condition && !ANYTHING.test(condition.text) ? parseExpression(condition, names) : null,
    successor: NOTHING.test(successor.text) ? [] : parseModules(successor, names),
    weight: probability === null ? weight && parseExpression(weight, names) : () => probability,
    probability,
    head: guarded.text.replace(/\s/g, ''),
    from: source.from,
    to: source.to,
  };
  for (const name of names.used) used.add(name);
  return { ...rule, senses: [...names.used].some((name) => VARIABLES.get(name)?.isSensed) };
}
