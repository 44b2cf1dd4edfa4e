// Parametric, stochastic L-systems (Prusinkiewicz and Lindenmayer, The Algorithmic Beauty of Plants, chapter 1).
// Each step rewrites all modules at once, and a module that no rule matches stays. Rules have no context.
import { randomSequence } from '../math/random';
import type { Grammar, Rule, Template } from './parseGrammar';

export interface Module {
  readonly symbol: string;
  readonly values: readonly number[];
}

/** Growth is exponential, so one step too many could otherwise take all the memory there is. */
export const MOST_MODULES = 200_000;

function instantiate(
  { symbol, parameters }: Template,
  values: readonly number[],
  random: () => number,
): Module {
  const module = { symbol, values: parameters.map((parameter) => parameter(values, random)) };
  if (!module.values.every(Number.isFinite))
    throw new Error(`A parameter of ${symbol} is not a finite number`);
  return module;
}

function chooseRule(rules: readonly Rule[], { values }: Module, random: () => number): Rule | undefined {
  const matching = rules.filter(
    ({ parameterCount, condition }) =>
      parameterCount === values.length && (!condition || condition(values, random)),
  );
  if (matching.length < 2) return matching[0];
  let left = random() * matching.reduce((sum, { weight }) => sum + weight, 0);
  return matching.find(({ weight }) => (left -= weight) < 0) ?? matching.at(-1);
}

/** Rewrites the axiom for the grammar's steps, or until no rule applies. The same key gives the same modules. */
export function derive(grammar: Grammar, key: number): Module[] {
  const random = randomSequence(key);
  const rulesOf = new Map<string, Rule[]>();
  for (const rule of grammar.rules) rulesOf.set(rule.symbol, [...(rulesOf.get(rule.symbol) ?? []), rule]);

  let modules = grammar.axiom.map((template) => instantiate(template, [], random));
  for (let step = 1, growing = true; step <= grammar.steps && growing; step++) {
    const next: Module[] = [];
    growing = false;
    for (const module of modules) {
      const rules = rulesOf.get(module.symbol);
      const rule = rules && chooseRule(rules, module, random);
      if (rule) {
        for (const template of rule.successor) next.push(instantiate(template, module.values, random));
        growing = true;
      } else {
        next.push(module);
      }
      if (next.length > MOST_MODULES) {
        throw new Error(
          `The grammar grows past ${MOST_MODULES} modules at step ${step}: give it fewer steps`,
        );
      }
    }
    modules = next;
  }
  return modules;
}
