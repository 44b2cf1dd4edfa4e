import { createHash } from 'node:crypto';
import { totalmem } from 'node:os';
import { levelOf } from '../../shared/landscape/ladder';
import { clamp } from '../../shared/math/scalar';
import { Cache } from './cache';
import type { DiskCache } from './diskCache';
import type { Runner } from './runner';
import { toShared } from './sharing';

const DEFAULT_BUDGET_BYTES = Math.min(1.5 * 2 ** 30, totalmem() / 6);
/** Unless the editor works on them, finer rungs are for exports. Each of their fields is let go after its last reader. */
export const USUAL_KEPT_LEVEL = levelOf(2049);
/** A stack that outgrew the cache would lose its foot, the slowest part, and start from there at each edit. */
const FINE_WORK = { budgets: 4, mostBytes: 0.4 * totalmem() };

export const hashOfAsset = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** What evaluations share: threads to run on, results already computed, and imported files. */
export class Engine {
  readonly cache: Cache;
  /** The finest rung whose layers are cached. */
  finestKeptLevel = USUAL_KEPT_LEVEL;
  private readonly assets = new Map<string, Uint8Array>();
  private readonly underWay = new Map<string, Promise<unknown>>();

  constructor(
    readonly runner: Runner,
    private readonly budgetBytes = DEFAULT_BUDGET_BYTES,
    private readonly disk?: DiskCache,
  ) {
    this.cache = new Cache(budgetBytes);
  }

  /** Makes room for the rung that an editor works on, and gives it back when that gets coarser. */
  workAt(level: number): void {
    const { budgetBytes } = this;
    const fineBudget = clamp(FINE_WORK.mostBytes, budgetBytes, FINE_WORK.budgets * budgetBytes);
    this.finestKeptLevel = Math.max(level, USUAL_KEPT_LEVEL);
    this.cache.setBudget(level > USUAL_KEPT_LEVEL ? fineBudget : budgetBytes);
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

  /** Remembers plain data between runs too. The key must name the revision of the code that computes it. */
  keep<T>(key: string, compute: () => Promise<T>): Promise<T> {
    return this.remember(key, async () => {
      const kept = await this.disk?.get(key);
      if (kept !== undefined) return kept as T;
      const value = await compute();
      await this.disk?.set(key, value);
      return value;
    });
  }
}
