// Parametric, stochastic, context-sensitive L-systems (Prusinkiewicz and Lindenmayer, The Algorithmic Beauty of
// Plants, chapter 1). Each step rewrites all modules at once, and a module that no rule matches stays. Rules with a
// context outrank those without. Rules may also sense their surroundings, as in an open L-system (Měch and
// Prusinkiewicz 1996).
import { hash, random } from '../math/random';
import { hasContext, type Grammar, type Rule, type Template } from './grammar';
import { cutAfter, fits, Link, modulesAfter, Neighbours, replace, type Module } from './moduleString';
import { IN_THE_OPEN, type Scope, type Surroundings } from './operations';
import { checkNumber, settle } from './settings';
import { GrammarError, type Span } from './source';

/** How many modules a derivation may make. Growth is exponential, so one step too many could fill the memory. */
export const MOST_MODULES = 200_000;
export const MOST_STEPS = 1000;
/** Rules can also take long without growing. Work is counted in characters of rules tried and links looked at. */
const MOST_WORK = 60_000_000;
/** What drawing the plant so far and casting its shadow counts for, and what each of its modules adds. */
const SURVEY_WORK = { each: 100_000, perModule: 20 };
/** Rules that come with no axiom and no steps are applied until they have made this many modules. */
const ENOUGH_MODULES = 1500;
const NO_VALUES: readonly number[] = [];

/** Draws the modules, and tells what some of them find around them. */
export type Survey = (
  modules: readonly Module[],
  asking: ReadonlySet<Module>,
) => ReadonlyMap<Module, Surroundings>;

/** The rules of one symbol. */
interface RuleSet {
  /** Those with a context, and those without. */
  readonly ranks: readonly Rule[][];
  readonly senses: boolean;
  /** Whether a module that matches none of them now may do so later. */
  readonly waits: boolean;
}

interface Match {
  readonly rule: Rule;
  readonly values: readonly number[];
  readonly weight: number;
}

function ruleSetsOf(all: readonly Rule[]): Map<string, RuleSet> {
  const sets = new Map<string, RuleSet>();
  for (const symbol of new Set(all.map((rule) => rule.symbol))) {
    const rules = all.filter((rule) => rule.symbol === symbol);
    const ranks = [rules.filter(hasContext), rules.filter((rule) => !hasContext(rule))];
    const senses = rules.some((rule) => rule.senses);
    sets.set(symbol, { ranks, senses, waits: senses || ranks[0].length > 0 });
  }
  return sets;
}

/** Without an axiom, growth starts from the first symbol that has a rule, and from F only if no other has. */
function impliedAxiom({ rules }: Grammar): Template[] {
  const { symbol, parameterCount, from, to } = rules.find((rule) => rule.symbol !== 'F') ?? rules[0];
  return [{ symbol, parameters: Array.from({ length: parameterCount }, () => () => 1), salt: 0, from, to }];
}

function pick(matches: readonly Match[], key: number): Match {
  if (matches.length === 1) return matches[0];
  let left = random(key, 0, 3) * matches.reduce((sum, { weight }) => sum + weight, 0);
  return matches.find(({ weight }) => (left -= weight) < 0) ?? matches[matches.length - 1];
}

class Derivation {
  readonly head = new Link('', NO_VALUES, 0);
  made = 0;
  steps = 0;
  /** The rule that was last applied, which is blamed if growth never ends. */
  lastRule: Span = { from: 0, to: 0 };
  /** The modules that a rule may still rewrite. */
  private active: Link[] = [];
  private work = 0;
  private readonly ruleSets: ReadonlyMap<string, RuleSet>;
  private readonly neighbours: Neighbours;
  private readonly scope: Scope;
  private readonly survey: Survey | undefined;

  constructor(grammar: Grammar, plant: Scope, survey?: Survey) {
    this.ruleSets = ruleSetsOf(grammar.rules);
    this.neighbours = new Neighbours(grammar.ignored);
    this.scope = { ...plant };
    this.survey = grammar.rules.some(({ senses }) => senses) ? survey : undefined;
    const seed = new Link('', NO_VALUES, plant.key);
    seed.before = this.head;
    this.splice([[seed, this.instantiate(grammar.axiom ?? impliedAxiom(grammar), plant.key)]]);
  }

  /** Gives false if no rule applied. Every successor is worked out before the string is touched. */
  step(): boolean {
    const active = this.active.filter(({ isCutOff }) => !isCutOff);
    const surroundings = this.surroundingsOf(active);
    const rewritten: [Link, Link[]][] = [];
    this.active = [];
    for (const link of active) {
      const rules = this.ruleSets.get(link.symbol)!;
      this.scope.surroundings = surroundings?.get(link) ?? IN_THE_OPEN;
      const match = this.choose(rules, link);
      if (match) rewritten.push([link, this.apply(match, link)]);
      else if (rules.waits) this.active.push(link);
    }
    this.splice(rewritten);
    this.steps++;
    return rewritten.length > 0;
  }

  private surroundingsOf(active: readonly Link[]): ReturnType<Survey> | null {
    if (!this.survey) return null;
    const asking = new Set(active.filter(({ symbol }) => this.ruleSets.get(symbol)!.senses));
    if (asking.size === 0) return null;
    const modules = modulesAfter(this.head);
    this.work += SURVEY_WORK.each + SURVEY_WORK.perModule * modules.length;
    return this.survey(modules, asking);
  }

  private choose({ ranks }: RuleSet, link: Link): Match | null {
    for (const rules of ranks) {
      const matches: Match[] = [];
      for (const rule of rules) {
        const match = this.match(rule, link);
        if (match) matches.push(match);
      }
      if (matches.length > 0) return pick(matches, link.key);
    }
    return null;
  }

  private match(rule: Rule, link: Link): Match | null {
    this.work += rule.head.length;
    if (this.work + this.neighbours.visits > MOST_WORK)
      throw new GrammarError(
        `The grammar takes too long by step ${this.steps + 1}: give it fewer steps`,
        rule,
      );
    const values = fits(link, rule) && (hasContext(rule) ? this.valuesInContext(rule, link) : link.values);
    if (!values) return null;
    const { scope } = this;
    scope.values = values;
    // Not the module's own key, which its parameters were drawn with.
    scope.key = link.key ^ 1;
    if (rule.condition && !rule.condition(scope)) return null;
    this.work += rule.to - rule.from;
    const weight = rule.weight ? checkNumber(rule.weight(scope), '@', rule) : 1;
    return weight > 0 ? { rule, values, weight } : null;
  }

  private valuesInContext({ left, right }: Rule, link: Link): number[] | null {
    const before = this.neighbours.matchLeft(link, left);
    const after = before && this.neighbours.matchRight(link, right);
    return after && [...before, ...link.values, ...after];
  }

  private apply({ rule, values }: Match, { key }: Link): Link[] {
    this.lastRule = rule;
    this.made += rule.successor.length;
    if (this.made > MOST_MODULES) {
      const advice = `give it "steps ${this.steps}" or fewer, or a condition that ends it`;
      throw new GrammarError(`The grammar grows past ${MOST_MODULES} modules: ${advice}`, rule);
    }
    this.scope.values = values;
    return this.instantiate(rule.successor, key);
  }

  private instantiate(templates: readonly Template[], lineage: number): Link[] {
    return templates.map((template) => {
      // Shifted so that it stays an unboxed integer.
      this.scope.key = hash(lineage, template.salt, 1) >> 1;
      const link = new Link(template.symbol, this.valuesOf(template), this.scope.key);
      if (this.ruleSets.has(link.symbol)) this.active.push(link);
      return link;
    });
  }

  private valuesOf(template: Template): readonly number[] {
    const { parameters, symbol } = template;
    if (parameters.length === 0) return NO_VALUES;
    const values: number[] = [];
    for (const parameter of parameters) values.push(checkNumber(parameter(this.scope), symbol, template));
    return values;
  }

  private splice(rewritten: readonly (readonly [old: Link, links: readonly Link[]])[]): void {
    for (const [old, links] of rewritten) replace(old, links);
    for (const [, links] of rewritten)
      for (const link of links)
        if ((link.symbol === '%' || link.symbol === '~') && !link.isCutOff) cutAfter(link);
  }
}

/** Rewrites the axiom for the grammar's steps, or until no rule applies. The same scope gives the same modules. */
export function derive(grammar: Grammar, plant: Scope, survey?: Survey): Module[] {
  const steps = grammar.steps ? Math.floor(settle(grammar.steps, 'steps', plant)) : Infinity;
  if (grammar.steps && (steps < 0 || steps > MOST_STEPS))
    throw new GrammarError(`A grammar may take from 0 to ${MOST_STEPS} steps`, grammar.steps);
  const enough = grammar.axiom || grammar.steps ? Infinity : ENOUGH_MODULES;
  const derivation = new Derivation(grammar, plant, survey);
  while (derivation.steps < steps && derivation.made < enough && derivation.step()) {
    if (derivation.steps > MOST_STEPS) {
      const message = `The grammar is still growing after ${MOST_STEPS} steps: give it "steps", or a condition that ends it`;
      throw new GrammarError(message, derivation.lastRule);
    }
  }
  return modulesAfter(derivation.head);
}
