// Reads an L-system from text. docs/grammars.md describes the language.
import { namesIn, readDefinition, readSlider, settingOf, type Declared } from './declarations';
import { parseExpression, parseExpressions } from './expression';
import type { Alias, Grammar, Rule } from './grammar';
import { parseModules, parseRule, symbolsOf } from './parseRule';
import { divide, GrammarError, part, problemsIn, split, type Piece, type Problem } from './source';
import { sidesOf, statementsOf, type Keyword, type Statement } from './statements';

type Draft = { -readonly [K in keyof Grammar]: Grammar[K] } & Declared & {
    rules: Rule[];
    ignored: Set<string>;
    aliases: Map<string, Alias>;
  };

const DIRECTION = /^(?:(left|right)\b|[+-]$)/i;
/** What the envelope's expression is given, in this order. */
const ENVELOPE_PARAMETERS = ['x', 'y', 'z', 'r'];

/** `L left`, `R right 60`, `L = +` or `R -60`. */
function readTurn(body: Piece, draft: Draft): void {
  const [symbol, how] = divide(body, /(?<=\S)(?:\s*[=:]|\s)/) ?? [];
  if (!symbol || !how || symbolsOf(symbol).length !== 1 || '[]'.includes(symbol.text))
    throw new GrammarError('A turn is declared as: turn L left, or turn R right 60', body);
  const [direction = ''] = DIRECTION.exec(how.text) ?? [];
  const angle = part(how, direction.length);
  draft.aliases.set(symbol.text, {
    action: /right|-/i.test(direction) ? '-' : '+',
    angle: direction && angle.text === '' ? null : settingOf(angle, draft),
  });
}

const listedIn = (body: Piece): string[] => symbolsOf(body).map(({ symbol }) => symbol.text);

const READERS: Record<Keyword, (body: Piece, draft: Draft) => unknown> = {
  slider: readSlider,
  define: readDefinition,
  turn: (body, draft) => split(body, /[,;]\s*(?:turn\b)?/g).forEach((turn) => readTurn(turn, draft)),
  draw: (body, { aliases }) =>
    listedIn(body).forEach((symbol) => aliases.set(symbol, { action: 'F', angle: null })),
  ignore: (body, { ignored }) => listedIn(body).forEach((symbol) => ignored.add(symbol)),
  alphabet: () => undefined,
  axiom: (body, draft) => {
    draft.axiom = parseModules(body, namesIn(draft));
    if (draft.axiom.length === 0) throw new GrammarError('The axiom is empty', body);
  },
  steps: (body, draft) => (draft.steps = settingOf(body, draft)),
  angle: (body, draft) => (draft.angle = settingOf(divide(body, /deg(?:rees)?$/)?.[0] ?? body, draft)),
  spiral: (body, draft) => (draft.spiral = settingOf(body, draft)),
  shed: (body, draft) => (draft.shed = settingOf(body, draft)),
  pipe: (body, draft) => {
    draft.pipe = parseExpressions(body, namesIn(draft)).map((value) => ({ ...body, value }));
    if (![1, 2].includes(draft.pipe.length))
      throw new GrammarError('pipe takes the radius of a tip, and perhaps an exponent', body);
  },
  prune: (body, draft) =>
    (draft.prune = parseExpression(body, { ...namesIn(draft), parameters: ENVELOPE_PARAMETERS })),
};

const GIVEN_ONCE = new Set<Keyword | null>(['axiom', 'steps', 'angle', 'spiral', 'shed', 'pipe', 'prune']);
const declaresName = ({ keyword }: Statement): boolean => keyword === 'define' || keyword === 'slider';

/** Books print the axiom by itself above the rules, with no word before it. */
function withAxiomNamed(statements: readonly Statement[]): readonly Statement[] {
  const first = statements.find(({ keyword }) => keyword === null);
  if (!first || sidesOf(first.body) || /[a-z]{3}/.test(first.text.replace(/\(.*\)/s, ''))) return statements;
  if (statements.some(({ keyword }) => keyword === 'axiom')) return statements;
  return statements.map((statement) => (statement === first ? { ...first, keyword: 'axiom' } : statement));
}

/** Reads every statement that it can, and lists the errors in the others in the order of the text. */
export function readGrammar(text: string): { grammar: Grammar; errors: Problem[] } {
  const draft: Draft = {
    globals: [],
    axiom: null,
    rules: [],
    ignored: new Set(),
    aliases: new Map(),
    steps: null,
    angle: null,
    spiral: null,
    shed: null,
    pipe: [],
    prune: null,
    used: new Set(),
  };
  const given = new Set<Keyword | null>();
  const read = (statement: Statement): void => {
    const { keyword, body } = statement;
    if (GIVEN_ONCE.has(keyword) && given.has(keyword))
      throw new GrammarError(`"${keyword}" is given twice`, statement);
    given.add(keyword);
    if (keyword) READERS[keyword](body, draft);
    else draft.rules.push(parseRule(body, namesIn(draft)));
  };
  const statements = withAxiomNamed(statementsOf(text));
  const ordered = [...statements.filter(declaresName), ...statements.filter((each) => !declaresName(each))];
  const errors = ordered.flatMap((statement) => problemsIn(() => read(statement)));
  if (!given.has('axiom') && !given.has(null))
    errors.push(new GrammarError('The grammar has no axiom and no rules', { from: 0, to: 0 }).problem);
  return { grammar: draft, errors: errors.sort((a, b) => a.from - b.from) };
}

/** Throws the first error. */
export function parseGrammar(text: string): Grammar {
  const { grammar, errors } = readGrammar(text);
  if (errors.length > 0) throw new GrammarError(errors[0].message, errors[0]);
  return grammar;
}
