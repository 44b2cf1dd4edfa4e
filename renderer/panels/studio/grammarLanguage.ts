// What the code editor knows of grammars: their colours, their words and their problems.
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from '@codemirror/language';
import { linter, lintGutter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { hoverTooltip, type EditorView, type Tooltip } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { SHAPE_VOCABULARY } from '../../../shared/grammar/shapes/checkShapes';
import type { Problem } from '../../../shared/grammar/source';
import { TURTLE_SYMBOLS, VOCABULARY, type Word } from '../../../shared/grammar/vocabulary';

const CHECK_DELAY_MS = 250;
const COMPLETION_ICONS = { statement: 'keyword', function: 'function', variable: 'variable', symbol: 'text' };

const VOCABULARIES = { plants: VOCABULARY, buildings: SHAPE_VOCABULARY };
export type Dialect = keyof typeof VOCABULARIES;

const wordOf = (dialect: Dialect, name: string, kinds: readonly Word['kind'][]): Word | undefined =>
  VOCABULARIES[dialect].find((word) => word.name === name && kinds.includes(word.kind));

/** Within parentheses and after most keywords come expressions, where the turtle's symbols are arithmetic. */
interface Place {
  depth: number;
  isExpression: boolean;
}

function token(dialect: Dialect, stream: StringStream, place: Place): string | null {
  if (stream.sol()) Object.assign(place, { depth: 0, isExpression: false });
  if (stream.eatSpace()) return null;
  if (stream.match(/^#.*/)) return 'comment';
  if (stream.match(/^"[^"]*"?/)) return 'string';
  if (stream.match(/^(\d+\.?\d*|\.\d+)/)) return 'number';
  if (stream.match(/^(->|→|:-)/)) {
    place.isExpression = false;
    return 'keyword';
  }
  const isFirst = stream.string.slice(0, stream.pos).trim() === '';
  if (dialect === 'buildings') {
    stream.match(/^([a-z]\w*|.)/i);
    if (wordOf(dialect, stream.current(), ['statement'])) return 'keyword';
    return wordOf(dialect, stream.current(), ['symbol'])
      ? 'atom'
      : /^[A-Z]/.test(stream.current())
        ? 'typeName'
        : null;
  }
  if (stream.match(/^[a-z]\w+/)) {
    if (!isFirst || !wordOf(dialect, stream.current(), ['statement'])) return null;
    place.isExpression = stream.current() !== 'axiom';
    return 'keyword';
  }
  const letter = stream.next()!;
  place.depth += Number(letter === '(') - Number(letter === ')');
  place.isExpression ||= letter === ':' && place.depth === 0;
  if (place.depth > 0 || place.isExpression) return null;
  return TURTLE_SYMBOLS.has(letter) ? 'atom' : /\p{Lu}/u.test(letter) ? 'typeName' : null;
}

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#8f959d' },
  { tag: tags.keyword, color: '#c7a6dd' },
  { tag: tags.string, color: '#b5cea0' },
  { tag: tags.number, color: '#e5c189' },
  { tag: tags.atom, color: '#8fd0b5' },
  { tag: tags.typeName, color: '#8fb4dc', fontWeight: '600' },
]);

function complete(dialect: Dialect, context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(dialect === 'plants' ? /[a-z]\w+/ : /[a-z]\w+/i);
  if ((!typed && !context.explicit) || context.matchBefore(/#.*/)) return null;
  const options = VOCABULARIES[dialect].map(({ kind, name, usage, help }) => ({
    label: name,
    detail: usage,
    info: help,
    type: COMPLETION_ICONS[kind],
  }));
  return { from: typed?.from ?? context.pos, options };
}

function explain(dialect: Dialect, { state }: EditorView, position: number, side: number): Tooltip | null {
  const at = side < 0 ? position - 1 : position;
  const line = state.doc.lineAt(position);
  const before = state.sliceDoc(line.from, at);
  if (before.includes('#')) return null;
  const range = state.wordAt(position);
  const isInBrackets = before.split('(').length > before.split(')').length;
  const word =
    (range &&
      wordOf(
        dialect,
        state.sliceDoc(range.from, range.to),
        isInBrackets ? ['function', 'variable'] : ['statement', 'function', 'variable', 'symbol'],
      )) ??
    (!range && !isInBrackets ? wordOf(dialect, state.sliceDoc(at, at + 1), ['symbol']) : undefined);
  if (!word) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'word-help' });
  dom.append(Object.assign(document.createElement('code'), { textContent: word.usage }), word.help);
  return { pos: at, above: true, create: () => ({ dom }) };
}

export function grammarLanguage(
  dialect: Dialect,
  problemsOf: (text: string) => Promise<readonly Problem[]>,
): Extension {
  return [
    StreamLanguage.define<Place>({
      token: (stream, place) => token(dialect, stream, place),
      startState: () => ({ depth: 0, isExpression: false }),
      languageData: { commentTokens: { line: '#' } },
    }),
    syntaxHighlighting(COLOURS),
    autocompletion({ override: [(context) => complete(dialect, context)] }),
    hoverTooltip((view, position, side) => explain(dialect, view, position, side)),
    lintGutter(),
    linter(({ state }) => problemsOf(state.doc.toString()), { delay: CHECK_DELAY_MS }),
  ];
}
