import { derive } from './derive';
import { parseGrammar } from './parseGrammar';
import type { Skeleton } from './skeleton';
import { interpret } from './turtle';

export interface Growing {
  readonly key: number;
  /** 1 is full height. */
  readonly age: number;
  readonly sliders: Readonly<Record<string, number>>;
}

/** The stems and leaves that a grammar's text grows. */
export function growSkeleton(text: string, { key, age, sliders }: Growing): Skeleton {
  const grammar = parseGrammar(text);
  return interpret(derive(grammar, key, age, sliders), grammar.angleDeg);
}
