// The sliders and definitions that plant and building grammars both declare.
import type { Unit } from '../world/quantity';
import { NAME, parseExpression, type Names } from './expression';
import type { Definition, Setting, Slider } from './grammar';
import { divide, GrammarError, part, type Piece } from './source';

export interface Declared {
  globals: (Slider | Definition)[];
  used: Set<string>;
}

const SLIDER = /^(\S+)\s+"([^"]+)"\s+(\S+)\s+(\S+)\s+(\S+)(?:\s+(\S+))?$/;
const SLIDER_UNITS: readonly Unit[] = ['', 'm', '°', '%', '×'];
const LONGEST_NAME = 64;

export function namesIn({ globals, used }: Declared): Names {
  return { globals: globals.map(({ name }) => name), parameters: null, used };
}

export function settingOf(source: Piece, draft: Declared): Setting {
  return { from: source.from, to: source.to, value: parseExpression(source, namesIn(draft)) };
}

/** Reads the name that a declaration starts with, and gives it with what follows. */
function newName(body: Piece, { globals }: Declared): [name: string, rest: Piece] {
  const [name, rest] = divide(body, /\s*=|\s/) ?? [body, part(body, body.text.length)];
  if (!NAME.test(name.text) || name.text.length > LONGEST_NAME)
    throw new GrammarError(`Expected a name of up to ${LONGEST_NAME} letters and digits`, name);
  if (name.text === 'age' || globals.some((global) => global.name === name.text))
    throw new GrammarError(`"${name.text}" is already defined`, name);
  return [name.text, rest];
}

export function readSlider(body: Piece, draft: Declared): void {
  const [name] = newName(body, draft);
  const [, , label, ...rest] = SLIDER.exec(body.text) ?? [];
  const [min, max, usual] = rest.slice(0, 3).map(Number);
  const unit = SLIDER_UNITS.find((known) => known === (rest[3] ?? ''));
  // A faulty slider still declares its name, so that the rules which use it are not all marked too.
  draft.globals.push({ name, value: () => 0, from: body.from, to: body.to });
  if (![min, max, usual].every(Number.isFinite))
    throw new GrammarError('A slider is written: slider name "Label" least most usual', body);
  if (!(min < max && min <= usual && usual <= max))
    throw new GrammarError(
      `A slider’s least must be below its most, with its usual value between them`,
      body,
    );
  if (unit === undefined) throw new GrammarError(`A slider’s unit is one of${SLIDER_UNITS.join(' ')}`, body);
  const help = `Sets "${name}" in the grammar.`;
  draft.globals.splice(-1, 1, {
    name,
    control: { type: 'number', label, help, unit, min, max, default: usual },
  });
}

export function readDefinition(body: Piece, draft: Declared): void {
  const [name, rest] = newName(body, draft);
  let setting: Setting = { ...rest, value: () => 0 };
  try {
    setting = settingOf(rest, draft);
  } finally {
    draft.globals.push({ ...setting, name });
  }
}
