// The numbers that hold for one whole plant.
import { keyOf } from '../math/random';
import { clamp } from '../math/scalar';
import type { Grammar, Setting } from './grammar';
import { IN_THE_OPEN, type Scope } from './operations';
import { GrammarError, type Span } from './source';

export interface Growing {
  readonly key: number;
  /** 1 is full height. */
  readonly age: number;
  /** By name. Those that are left out keep the grammar's own value. */
  readonly sliders?: Readonly<Record<string, number>>;
  /** For a twig: which tile of the leaf picture it is grown for. */
  readonly tile?: number;
}

/** Sums and squares of numbers below this stay finite, even as the 32-bit floats of a mesh. */
const LARGEST_NUMBER = 1e12;

export function checkNumber(value: number, name: string, where: Span): number {
  if (Math.abs(value) < LARGEST_NUMBER) return value;
  const fault = Number.isFinite(value) ? 'is too large' : 'is not a finite number';
  throw new GrammarError(`A value of "${name}" ${fault}: it comes to ${value}`, where);
}

/** Its random numbers follow from its name, so that they stay the same when other statements are added. */
export function settle(setting: Setting, name: string, plant: Scope): number {
  return checkNumber(setting.value({ ...plant, key: keyOf(plant.key, name) }), name, setting);
}

/** The scope outside any rule, with the sliders and definitions worked out. */
export function plantScope(
  grammar: Pick<Grammar, 'globals'>,
  { key, age, sliders = {}, tile = 0 }: Growing,
): Scope {
  const globals = [age, tile];
  const scope = { values: [], globals, key, surroundings: IN_THE_OPEN };
  for (const global of grammar.globals) {
    if ('control' in global) {
      const { name, control } = global;
      globals.push(
        Object.hasOwn(sliders, name) ? clamp(sliders[name], control.min, control.max) : control.default,
      );
    } else {
      globals.push(settle(global, global.name, scope));
    }
  }
  return scope;
}
