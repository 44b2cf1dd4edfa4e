// Reads an L-system from text. A statement is a line and any indented lines after it, and # starts a comment:
//
//   steps 7                                  how many times to rewrite, at most
//   angle 25                                 degrees turned by a turn that gives none
//   axiom F(2) A(1)
//   A(x) : x < 4 -> [+ A(x * 2)] F @ 0.7     the condition and the weight after @ may be left out
import { messageOf } from '../protocol/errors';
import { parseExpression, parseExpressions, type Expression } from './expression';

/** A module whose parameters are still to be worked out. Its symbol is one character. */
export interface Template {
  readonly symbol: string;
  readonly parameters: readonly Expression[];
}

export interface Rule {
  readonly symbol: string;
  readonly parameterCount: number;
  readonly condition: Expression | null;
  readonly successor: readonly Template[];
  /** Its chance against the other rules that match. */
  readonly weight: number;
}

export interface Grammar {
  /** The names that every expression may use, after `age`. */
  readonly globals: readonly { name: string; value: Expression }[];
  readonly steps: number;
  readonly angleDeg: number;
  readonly axiom: readonly Template[];
  readonly rules: readonly Rule[];
}

const MOST_STEPS = 1000;
const SETTING = /^(steps|angle|axiom)\s+(.*)$/;
const DEFINE = /^define\s+(\w+)\s*=(.*)$/;
const SLIDER = /^slider\s+(\w+)\s+"[^"]*"\s+\S+\s+\S+\s+(\S+)/;
const RULE =
  /^(?<symbol>\S)(?:\((?<names>[^)]*)\))?\s*(?::(?<test>.+?))?->(?<body>[^@]*)(?:@(?<weight>.*))?$/;

function closingBracket(text: string, opening: number): number {
  for (let at = opening, depth = 0; at < text.length; at++) {
    if (text[at] === '(') depth++;
    if (text[at] === ')' && --depth === 0) return at;
  }
  throw new Error('A "(" is never closed');
}

function parseModules(text: string, names: readonly string[]): Template[] {
  const modules: Template[] = [];
  for (let at = 0; at < text.length; at++) {
    const symbol = text[at];
    if (/\s/.test(symbol)) continue;
    if ('()'.includes(symbol)) throw new Error(`A "${symbol}" belongs to no symbol`);
    const end = text[at + 1] === '(' ? closingBracket(text, at + 1) : at;
    modules.push({ symbol, parameters: parseExpressions(text.slice(at + 2, end), names) });
    at = end;
  }
  return modules;
}

function parseNumber(text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value))) throw new Error(`"${text.trim()}" is not a positive number`);
  return value;
}

function parseRule(statement: string, globals: readonly string[]): Rule {
  const parts = RULE.exec(statement)?.groups;
  if (!parts) throw new Error('Expected steps, angle, axiom, or a rule such as A(x) -> F(x)');
  const names = parts.names ? parts.names.split(',').map((name) => name.trim()) : [];
  return {
    symbol: parts.symbol,
    parameterCount: names.length,
    condition: parts.test ? parseExpression(parts.test, [...globals, ...names]) : null,
    successor: parseModules(parts.body, [...globals, ...names]),
    weight: parts.weight === undefined ? 1 : parseNumber(parts.weight),
  };
}

function statementsOf(text: string): { line: number; statement: string }[] {
  const statements: { line: number; statement: string }[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const code = line.split('#')[0].trim();
    const last = statements.at(-1);
    if (code === '') continue;
    if (last && /^\s/.test(line)) last.statement += ` ${code}`;
    else statements.push({ line: index + 1, statement: code });
  }
  return statements;
}

function withStatement(grammar: Grammar, statement: string): Grammar {
  const globals = ['age', ...grammar.globals.map(({ name }) => name)];
  const [, name, given] = DEFINE.exec(statement) ?? SLIDER.exec(statement) ?? [];
  if (name)
    return { ...grammar, globals: [...grammar.globals, { name, value: parseExpression(given, globals) }] };
  const [, setting, value] = SETTING.exec(statement) ?? [];
  if (setting === 'steps') return { ...grammar, steps: parseNumber(value) };
  if (setting === 'angle') return { ...grammar, angleDeg: parseNumber(value) };
  if (setting === 'axiom') return { ...grammar, axiom: parseModules(value, globals) };
  return { ...grammar, rules: [...grammar.rules, parseRule(statement, globals)] };
}

export function parseGrammar(text: string): Grammar {
  let grammar: Grammar = { globals: [], steps: MOST_STEPS, angleDeg: 90, axiom: [], rules: [] };
  for (const { line, statement } of statementsOf(text)) {
    try {
      grammar = withStatement(grammar, statement);
    } catch (error) {
      throw new Error(`Line ${line} of the grammar: ${messageOf(error)}`, { cause: error });
    }
  }
  if (grammar.axiom.length === 0) throw new Error('The grammar has no axiom');
  if (grammar.steps > MOST_STEPS) throw new Error(`A grammar may take at most ${MOST_STEPS} steps`);
  return grammar;
}
