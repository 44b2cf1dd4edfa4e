// What an editor shows of a grammar: its errors, what is allowed but probably not meant, and its sliders.
import { templatesOf, type Grammar, type Rule, type Slider, type Template } from './grammar';
import { growGrammar } from './growSkeleton';
import { readGrammar } from './parseGrammar';
import type { Growing } from './settings';
import { problemsIn, warning, type Problem } from './source';
import { TURTLE_SYMBOLS } from './vocabulary';

export interface GrammarCheck {
  /** In the order of the text. */
  readonly problems: readonly Problem[];
  readonly sliders: readonly Slider[];
}

/** Books print three thirds as 0.33 each. */
const PROBABILITY_TOLERANCE = 0.0101;

function unevenProbabilities({ rules }: Grammar): Problem[] {
  const alternatives = new Map<string, Rule[]>();
  for (const rule of rules) alternatives.set(rule.head, [...(alternatives.get(rule.head) ?? []), rule]);
  return [...alternatives.values()].flatMap((group) => {
    const weighted = group.filter(({ weight }) => weight);
    if (weighted.length === 0 || weighted.some(({ probability }) => probability === null)) return [];
    const sum = group.reduce((total, { probability }) => total + (probability ?? 1), 0);
    if (Math.abs(sum - 1) <= PROBABILITY_TOLERANCE) return [];
    const unmarked = weighted.length < group.length ? ' A rule without one counts as 1.' : '';
    const message = `The probabilities of the rules for ${group[0].symbol} sum to ${Number(sum.toPrecision(4))}, not 1, so they are scaled to do so.${unmarked}`;
    return group.map((rule) => warning(message, rule));
  });
}

/** Why a module will come to nothing, if it will. */
function faultOf({ symbol, parameters }: Template, { rules, aliases }: Grammar): string | null {
  if (aliases.has(symbol) || TURTLE_SYMBOLS.has(symbol[0]) || !/\p{L}/u.test(symbol)) return null;
  const patterns = rules
    .flatMap((rule) => [rule, ...rule.left, ...rule.right])
    .filter((one) => one.symbol === symbol);
  if (patterns.length === 0)
    return `No rule rewrites ${symbol}, and it draws nothing. To give it a meaning, write "turn ${symbol} right" or "draw ${symbol}".`;
  if (patterns.some(({ parameterCount }) => parameterCount === parameters.length)) return null;
  return `This ${symbol} has ${parameters.length} parameters, but its rule takes ${patterns[0].parameterCount}.`;
}

function idleModules(grammar: Grammar): Problem[] {
  const firsts = new Map<string, Template>();
  for (const template of templatesOf(grammar)) {
    const kind = `${template.symbol} ${template.parameters.length}`;
    if (!firsts.has(kind)) firsts.set(kind, template);
  }
  return [...firsts.values()].flatMap((template) => {
    const fault = faultOf(template, grammar);
    return fault ? [warning(fault, template)] : [];
  });
}

/** Given `growing`, it also grows the plant, and so finds runaway growth and numbers that are not finite. */
export function checkGrammar(text: string, growing?: Growing): GrammarCheck {
  const { grammar, errors } = readGrammar(text);
  const sliders = grammar.globals.filter((global) => 'control' in global);
  // With a rule missing, the others would draw warnings that they do not deserve.
  if (errors.length > 0) return { problems: errors, sliders };
  const problems = [
    ...(growing ? problemsIn(() => growGrammar(grammar, growing)) : []),
    ...unevenProbabilities(grammar),
    ...idleModules(grammar),
  ];
  return { problems: problems.sort((a, b) => a.from - b.from), sliders };
}
