import { createHash } from 'node:crypto';
import { totalmem } from 'node:os';
import { Cache } from './cache';
import type { Runner } from './runner';
import { toShared } from './sharing';

const DEFAULT_BUDGET_BYTES = Math.min(1.5 * 2 ** 30, totalmem() / 6);

export const hashOfAsset = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** What evaluations share: threads to run on, results already computed, and imported files. */
export class Engine {
  readonly cache: Cache;
  private readonly assets = new Map<string, Uint8Array>();
  private readonly underWay = new Map<string, Promise<unknown>>();

  constructor(
    readonly runner: Runner,
    budgetBytes = DEFAULT_BUDGET_BYTES,
  ) {
    this.cache = new Cache(budgetBytes);
  }

  /** Keeps bulk data for as long as the engine lives, and gives the content hash that names it. */
  addAsset(bytes: Uint8Array): string {
    const hash = hashOfAsset(bytes);
    if (!this.assets.has(hash)) this.assets.set(hash, toShared(new Uint8Array(bytes)));
    return hash;
  }

  asset(hash: string): Uint8Array | undefined {
    return this.assets.get(hash);
  }

  /** Computes a value once for everyone who asks for the same key, and caches it. */
  async remember<T>(key: string, compute: () => Promise<T>): Promise<T> {
    const known = this.cache.get(key) ?? this.underWay.get(key);
    if (known !== undefined) return known as T;
    const work = compute();
    this.underWay.set(key, work);
    try {
      const value = await work;
      this.cache.set(key, value);
      return value;
    } finally {
      this.underWay.delete(key);
    }
  }
}
