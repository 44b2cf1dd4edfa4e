// Parametric, stochastic L-systems (Prusinkiewicz and Lindenmayer, The Algorithmic Beauty of Plants, chapter 1).
// Each step rewrites all modules at once, and a module that no rule matches stays. Rules have no context, so a
// module's descendants depend on it alone, and can be grown depth first without copying the string at each step.
import { hash, keyOf, randomSequence } from '../math/random';
import type { Grammar, Rule, Template } from './parseGrammar';

export interface Module {
  readonly symbol: string;
  readonly values: readonly number[];
  /** Follows from its ancestors alone, so that growth elsewhere leaves its random numbers as they were. */
  readonly key: number;
}

/** How many modules a derivation may make. Growth is exponential, so one step too many could fill the memory. */
export const MOST_MODULES = 200_000;

function instantiate({ symbol, parameters }: Template, values: readonly number[], key: number): Module {
  const random = randomSequence(key);
  const module = { symbol, key, values: parameters.map((parameter) => parameter(values, random)) };
  if (!module.values.every(Number.isFinite))
    throw new Error(`A parameter of ${symbol} is not a finite number`);
  return module;
}

function chooseRule(
  rules: readonly Rule[],
  { values, key }: Module,
  scope: readonly number[],
): Rule | undefined {
  const random = randomSequence(key + 1);
  const matching = rules.filter(
    ({ parameterCount, condition }) =>
      parameterCount === values.length && (!condition || condition(scope, random)),
  );
  if (matching.length < 2) return matching[0];
  let left = random() * matching.reduce((sum, { weight }) => sum + weight, 0);
  return matching.find(({ weight }) => (left -= weight) < 0) ?? matching.at(-1);
}

/** Rewrites the axiom for the grammar's steps, or until no rule applies. The same key gives the same modules. */
export function derive(
  grammar: Grammar,
  key: number,
  age = 1,
  sliders: Readonly<Record<string, number>> = {},
): Module[] {
  const globals = [age];
  for (const { name, value } of grammar.globals)
    globals.push(
      Object.hasOwn(sliders, name) ? sliders[name] : value(globals, randomSequence(keyOf(key, name))),
    );
  const rulesOf = new Map<string, Rule[]>();
  for (const rule of grammar.rules) rulesOf.set(rule.symbol, [...(rulesOf.get(rule.symbol) ?? []), rule]);

  const modules: Module[] = [];
  let made = 0;
  const grow = (
    templates: readonly Template[],
    values: readonly number[],
    stepsLeft: number,
    lineage: number,
  ): void => {
    made += templates.length;
    if (made > MOST_MODULES)
      throw new Error(`The grammar grows past ${MOST_MODULES} modules: give it fewer steps`);
    for (const [index, template] of templates.entries()) {
      const module = instantiate(template, values, hash(lineage, index, 1));
      const rules = stepsLeft >= 1 && rulesOf.get(module.symbol);
      const scope = rules ? [...globals, ...module.values] : globals;
      const rule = rules && chooseRule(rules, module, scope);
      if (rule) grow(rule.successor, scope, stepsLeft - 1, module.key);
      else modules.push(module);
    }
  };
  grow(grammar.axiom, globals, grammar.steps, key);
  return modules;
}
