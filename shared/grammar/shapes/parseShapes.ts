// Reads a shape grammar from text. docs/building-rules.md describes the language.
import { keyOf } from '../../math/random';
import { readDefinition, readSlider, type Declared } from '../declarations';
import { NAME, parseExpression } from '../expression';
import { divide, GrammarError, part, problemsIn, split, warning, type Piece, type Problem } from '../source';
import { plainText } from '../statements';
import { SuccessorReader, type Vocabulary } from './parseSuccessor';
import {
  LOT_VARIABLES,
  SHAPE_VARIABLES,
  type Amount,
  type ShapeGrammar,
  type ShapeRule,
} from './shapeGrammar';
import { operationCalled } from './shapeOperations';

const ARROW = /-->|->|→/;
const DECLARATION = /^(slider|define)\s/;
const HEAD = /^([^\s(]+)\s*(?:\((.*)\))?$/ds;
const GIVEN = Object.keys(LOT_VARIABLES);

/** A line without an arrow carries on the rule before it. */
function statementsIn(text: string): Piece[] {
  const whole = { text, from: 0, to: text.length };
  const statements: Piece[] = [];
  for (const { 0: found, index } of text.matchAll(/^ *\S.*/gm)) {
    const line = part(whole, index, index + found.length);
    const last = statements.at(-1);
    const isNew = !last || [line, last].some((each) => DECLARATION.test(each.text)) || ARROW.test(line.text);
    statements.push(isNew ? line : part(whole, statements.pop()!.from, line.to));
  }
  return statements;
}

function headOf(head: Piece): [symbol: string, parameters: string[]] {
  const match = HEAD.exec(head.text);
  if (!match || !NAME.test(match[1]))
    throw new GrammarError('A rule begins with one symbol, as in Floor(n) : n > 1 -> …', head);
  if (operationCalled(match[1]))
    throw new GrammarError(`"${match[1]}" is an operation, so it cannot have rules`, head);
  const parameters = match[2]?.trim() ? split(part(head, ...match.indices![2]!), /,/g) : [];
  const odd = parameters.find(({ text }) => !NAME.test(text));
  if (odd) throw new GrammarError('Expected the name of a parameter', odd);
  return [match[1], parameters.map(({ text }) => text)];
}

/** The plants' own variables mean nothing here. */
function refusePlantWords({ used }: Declared, where: Piece): void {
  const stray = [...used].find((name) => name !== 'pi');
  used.clear();
  if (stray) throw new GrammarError(`There is no parameter, slider or definition "${stray}"`, where);
}

function ruleOf(
  statement: Piece,
  declared: Declared,
  words: Omit<Vocabulary, 'amountOf'>,
): [string, ShapeRule] {
  const [guarded, body] = divide(statement, ARROW) ?? [];
  if (!guarded || !body)
    throw new GrammarError('Expected a rule, such as Lot -> extrude(6) House', statement);
  const [head, condition] = divide(guarded, /:/) ?? [guarded, null];
  const [symbol, own] = headOf(head);
  const names = {
    globals: declared.globals.map(({ name }) => name),
    parameters: [...own, ...Object.keys(SHAPE_VARIABLES)],
    used: declared.used,
  };
  const seen: string[] = [];
  const amountOf = (source: Piece): Amount => {
    const value = parseExpression(source, names);
    refusePlantWords(declared, source);
    seen.push(source.text);
    return { ...source, value, salt: keyOf(seen.filter((text) => text === source.text).length, source.text) };
  };
  const [successor, weight] = new SuccessorReader(body, { ...words, amountOf }).read();
  const chance = weight && { ...weight, text: weight.text.replace(/%$/, '/100') };
  const rule = {
    parameterCount: own.length,
    condition: condition && amountOf(condition),
    weight: chance && amountOf(chance),
  };
  return [symbol, { ...rule, successor, from: statement.from, to: statement.to }];
}

function strays(symbols: Vocabulary['symbols'], rules: ShapeGrammar['rules']): Problem[] {
  return symbols.flatMap((symbol) => {
    const counts = rules.get(symbol.text)?.map(({ parameterCount }) => parameterCount) ?? [];
    if (counts.includes(symbol.parameterCount) || counts.length + symbol.parameterCount === 0) return [];
    const fault = counts.length > 0 ? `Its rule takes ${counts[0]}` : 'It has no rule, and is no operation';
    return [
      warning(
        `This ${symbol.text} has ${symbol.parameterCount} parameters. ${fault}, so it is drawn plain.`,
        symbol,
      ),
    ];
  });
}

/** Reads every statement that it can, and lists what is wrong in the order of the text. */
export function readShapes(
  text: string,
  partNames: readonly string[],
): { grammar: ShapeGrammar; problems: Problem[] } {
  const statements = statementsIn(plainText(text));
  const globals: Declared['globals'] = GIVEN.map((name) => ({ name, value: () => 0, from: 0, to: 0 }));
  const declared = { globals, used: new Set<string>() };
  const rules = new Map<string, ShapeRule[]>();
  const symbols: Vocabulary['symbols'] = [];
  const read = (statement: Piece): void => {
    const [opening, keyword] = DECLARATION.exec(statement.text) ?? [];
    if (opening) {
      (keyword === 'slider' ? readSlider : readDefinition)(part(statement, opening.length), declared);
      return refusePlantWords(declared, statement);
    }
    const [symbol, rule] = ruleOf(statement, declared, { partNames, symbols });
    rules.set(symbol, [...(rules.get(symbol) ?? []), rule]);
  };
  const isDeclaration = (statement: Piece): number => Number(DECLARATION.test(statement.text));
  const errors = statements
    .toSorted((a, b) => isDeclaration(b) - isDeclaration(a))
    .flatMap((statement) => problemsIn(() => read(statement)));
  const [start] = rules.has('Lot') ? ['Lot'] : rules.keys();
  if (start === undefined && errors.length === 0)
    errors.push(
      new GrammarError('There are no rules. Begin with one such as Lot -> extrude(6)', { from: 0, to: 0 })
        .problem,
    );
  return {
    grammar: { globals: globals.slice(GIVEN.length), start, rules },
    problems: (errors.length > 0 ? errors : strays(symbols, rules)).sort((a, b) => a.from - b.from),
  };
}

/** Throws the first error. */
export function parseShapes(text: string, partNames: readonly string[]): ShapeGrammar {
  const { grammar, problems } = readShapes(text, partNames);
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) throw new GrammarError(error.message, error);
  return grammar;
}
