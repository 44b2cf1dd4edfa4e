// The string that is being rewritten, as a linked list: a step then costs only as much as it changes, and
// contexts can jump over branches.
import type { Pattern } from './grammar';

export interface Module {
  readonly symbol: string;
  readonly values: readonly number[];
  /** Follows from its ancestors alone, so that growth elsewhere leaves its random numbers as they were. */
  readonly key: number;
}

export class Link implements Module {
  readonly symbol: string;
  readonly values: readonly number[];
  readonly key: number;
  before: Link | null = null;
  after: Link | null = null;
  /** For a bracket, the other of its pair. */
  partner: Link | null = null;
  isCutOff = false;

  constructor(symbol: string, values: readonly number[], key: number) {
    this.symbol = symbol;
    this.values = values;
    this.key = key;
  }
}

function join(before: Link, after: Link | null): void {
  before.after = after;
  if (after) after.before = before;
}

/** Puts links whose brackets are balanced in the place of one that is not the list's head. */
export function replace(old: Link, links: readonly Link[]): void {
  const open: Link[] = [];
  let last = old.before!;
  for (const link of links) {
    if (link.symbol === '[') open.push(link);
    if (link.symbol === ']') {
      link.partner = open.pop()!;
      link.partner.partner = link;
    }
    join(last, link);
    last = link;
  }
  join(last, old.after);
}

/** Removes the rest of the branch that a link is in. */
export function cutAfter(cut: Link): void {
  let link = cut.after;
  for (let depth = 0; link && (depth > 0 || link.symbol !== ']'); link = link.after) {
    if (link.symbol === '[') depth++;
    if (link.symbol === ']') depth--;
    link.isCutOff = true;
  }
  join(cut, link);
}

export function modulesAfter(head: Link): Module[] {
  const modules: Module[] = [];
  for (let link = head.after; link; link = link.after) modules.push(link);
  return modules;
}

export const fits = ({ symbol, values }: Module, pattern: Pattern): boolean =>
  symbol === pattern.symbol && values.length === pattern.parameterCount;

/** Finds a module's neighbours in the plant, which need not be its neighbours in the string. */
export class Neighbours {
  /** How many links have been looked at, so that the caller can bound its work. */
  visits = 0;
  private readonly ignored: ReadonlySet<string>;

  constructor(ignored: ReadonlySet<string>) {
    this.ignored = ignored;
  }

  /** The parameters of the modules on the way to the root, if they fit. Finished branches are passed over. */
  matchLeft(from: Link, patterns: readonly Pattern[]): number[] | null {
    const values: number[] = [];
    let link: Link | null = from;
    for (let i = patterns.length - 1; i >= 0; i--) {
      do {
        this.visits++;
        link = (link.symbol === ']' ? link.partner! : link).before;
      } while (link && (link.partner || this.ignored.has(link.symbol)));
      if (!link || !fits(link, patterns[i])) return null;
      values.unshift(...link.values);
    }
    return values;
  }

  /** The same towards the tip. Side branches are passed over unless named, and the end of a named one is too. */
  matchRight(from: Link, patterns: readonly Pattern[]): number[] | null {
    const values: number[] = [];
    const entered: Link[] = [];
    let link: Link | null = from;
    for (const pattern of patterns) {
      link = pattern.symbol === ']' ? entered.pop()!.partner! : this.next(link, pattern.symbol === '[');
      if (!link || !fits(link, pattern)) return null;
      if (pattern.symbol === '[') entered.push(link);
      values.push(...link.values);
    }
    return values;
  }

  private next(from: Link, entersBranch: boolean): Link | null {
    for (let link = from.after; link; link = link.after) {
      this.visits++;
      if (link.symbol === '[' && !entersBranch) link = link.partner!;
      else if (link.partner || !this.ignored.has(link.symbol)) return link;
    }
    return null;
  }
}
