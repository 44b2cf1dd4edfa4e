// Cuts a grammar's text into statements, whether it was typed here or pasted from a book or a web page.
import { divide, part, split, type Piece } from './source';

/** Each statement's word, and the other ways in which it is printed. */
const SPELLINGS = {
  axiom: 'axiom|start|initiator|premise|ω|(?:omega|w)(?=\\s*:[^-→>][^→>]*$)',
  steps: 'steps|iterations|generations|derivation length|n(?=\\s*[=:]\\s*-?[\\d.,]+\\s*(?:$|[,;\\sδ]))',
  angle: 'angle|delta|[δθα∂]|at(?=\\s+-?[\\d.])',
  define: '#?define',
  slider: 'slider',
  ignore: '#?ignore',
  turn: 'turn',
  draw: 'draw',
  spiral: 'spiral',
  pipe: 'pipe',
  prune: 'prune',
  shed: 'shed',
  alphabet: 'alphabet|variables|constants',
} as const;
export type Keyword = keyof typeof SPELLINGS;

export interface Statement extends Piece {
  /** Null for a rule. */
  readonly keyword: Keyword | null;
  /** What follows the keyword, or the rule without its label. */
  readonly body: Piece;
}

const OPENINGS = Object.entries(SPELLINGS).map(
  ([keyword, spelling]) =>
    [keyword as Keyword, new RegExp(`^(?:${spelling})(?![\\w])\\s*[:=]?`, 'i')] as const,
);

/** Books put these on one line with others: `n=5, δ=25.7°`. The rest have commas of their own. */
const SHARING_A_LINE = new Set<Keyword | null>(['axiom', 'steps', 'angle', null]);
/** A comma between digits is left alone unless a rule follows, since it may be meant as a decimal point. */
const BETWEEN_STATEMENTS = /;|(?<!\d),|,(?!\d)|,(?=\d\s*(?:→|->))|(?<=\S\s)(?=[δθ]\s*=|at\s+-?[\d.]+\s*°)/g;
const LABEL = /^(?:(?:rules?|productions?)\s*\d*\s*(?::|$)|p_?[\d₀-₉]+\s*:|p\s*:(?=\s*\S+\s*(?:→|->)))/i;

/** The most certain come first: `:-` and `=` may also be parts of a condition. */
const ARROWS = [/(?<=\S\s*)-->|-?→|->/, /=>|::?=/, /:-/, /(?<![<>=!])=(?!=)(?!.*=)/s];

/** Typeset characters and their plain forms. One stands for one, so that offsets hold. */
const PLAIN_FORMS: readonly (readonly [RegExp, string])[] = [
  [/\r(?!\n)|[\u2028\u2029]/g, '\n'],
  [/[^\S\n]|[\u200b-\u200f`]/g, ' '],
  [/[−–—‐‑]/g, '-'],
  [/[⟶⇒⟹↦➔]/g, '→'],
  [/[∧ˆ]/g, '^'],
  [/[∗·⋅]/g, '*'],
  [/[◦º˚]/g, '°'],
  [/[“”„]/g, '"'],
  [/[\uff01-\uff5e]/g, ''],
];
/** Full-width forms lie this far above their ASCII ones. */
const FULL_WIDTH_OFFSET = 0xfee0;
const QUOTE_OR_COMMENT = /"[^"\n]*"|^ *#(?:define|ignore)\b|(#.*|\/\*\s[^]*?\*\/)/gm;

export function plainText(text: string): string {
  const narrowed = (wide: string): string => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET);
  return PLAIN_FORMS.reduce(
    (done, [typeset, plain]) => done.replace(typeset, (found) => plain || narrowed(found)),
    text,
  ).replace(QUOTE_OR_COMMENT, (found, comment) =>
    comment ? found.replace(/./g, (unit) => ' '.repeat(unit.length)) : found,
  );
}

/** The two sides of a rule, or null if there is no arrow between them. */
export function sidesOf(rule: Piece): [head: Piece, successor: Piece] | null {
  for (const arrow of ARROWS) {
    const sides = divide(rule, arrow);
    if (sides) return sides;
  }
  return null;
}

function statementOf(piece: Piece): Statement {
  for (const [keyword, opening] of OPENINGS) {
    const match = opening.exec(piece.text);
    if (match) return { ...piece, keyword, body: part(piece, match[0].length) };
  }
  const rule = part(piece, LABEL.exec(piece.text)?.[0].length ?? 0);
  const isWrapped = rule.text.startsWith('(') && rule.text.endsWith(')');
  return { ...piece, keyword: null, body: isWrapped ? part(rule, 1, rule.text.length - 1) : rule };
}

const isWhole = ({ keyword, body }: Statement): boolean => keyword !== null || sidesOf(body) !== null;

/** A line that is indented further than the statement before it carries that on, unless both are whole. */
function joinedLines(text: string): Piece[] {
  const whole = { text, from: 0, to: text.length };
  const joined: { first: Statement; indent: number; to: number }[] = [];
  for (const { 0: found, index } of text.matchAll(/^ *\S.*/gm)) {
    const line = statementOf(part(whole, index, index + found.length));
    const indent = line.from - index;
    const last = joined.at(-1);
    if (last && indent > last.indent && !(isWhole(line) && isWhole(last.first))) last.to = line.to;
    else joined.push({ first: line, indent, to: line.to });
  }
  return joined.map(({ first, to }) => part(whole, first.from, to));
}

export function statementsOf(text: string): Statement[] {
  return joinedLines(plainText(text))
    .flatMap((line) =>
      SHARING_A_LINE.has(statementOf(line).keyword) ? split(line, BETWEEN_STATEMENTS) : [line],
    )
    .map(statementOf)
    .filter(({ keyword, body }) => keyword !== null || body.text !== '');
}
