// Climbs the ladder: evaluates the stack on each rung in turn, reusing whatever the cache holds.
import { sampleCount, type Grid } from '../../shared/landscape/grid';
import { gridAt, levelOf } from '../../shared/landscape/ladder';
import type { Landscape, PartName } from '../../shared/landscape/landscape';
import { keyOf } from '../../shared/math/random';
import { messageOf } from '../../shared/protocol/errors';
import type { Progress } from '../../shared/protocol/messages';
import type { Layer } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import { evaluatorOf } from '../layers/registry';
import { Cancelled } from '../solvers/checkpoint';
import { recipeKey } from './cache';
import { collectGarbage } from './collectGarbage';
import type { Engine } from './engine';
import type { TaskOutput } from './runner';

export type { Progress };

export interface EvaluateOptions {
  /** The last rung. By default, the world's working resolution. */
  readonly level?: number;
  /** Layers that add nothing to these parts are passed over. By default, all parts are wanted. */
  readonly wanted?: readonly PartName[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Gets every rung. The climb waits for any promise that it returns. */
  readonly onRung?: (evaluation: Evaluation) => unknown;
  /**
   * What is wanted of a coarse rung, besides what finer ones build on. It is asked just before that rung.
   * By default that is all parts if there is an `onRung`, and otherwise none.
   */
  readonly wantedOn?: (level: number) => readonly PartName[] | 'all';
}

export interface LayerOutcome {
  readonly layer: Layer;
  readonly key: string;
  /** Time spent on this rung and those before, when it was computed. */
  readonly milliseconds: number;
  /** It had to be computed, not being in the cache. */
  readonly fresh: boolean;
  /** Why the layer was left out of the landscape. */
  readonly error: string | null;
  /** The landscape as this layer leaves it. It is kept only on the coarsest rung. */
  readonly preview: Landscape | null;
}

export interface Evaluation {
  readonly level: number;
  readonly landscape: Landscape;
  /** The recipe of each part: equal keys mean equal bits. */
  readonly keys: Partial<Record<PartName, string>>;
  readonly outcomes: readonly LayerOutcome[];
}

/** Finer rungs are for exports. Their fields are so large that each is let go after its last reader. */
const FINEST_KEPT_LEVEL = levelOf(2049);

type Computed = TaskOutput<'runLayer'>;

/** What a layer brings with it from one rung to the next. */
interface Climber {
  readonly layer: Layer;
  readonly prepared: Promise<unknown>;
  coarser?: { readonly key: string; readonly carry: unknown };
  milliseconds: number;
  error: string | null;
}

/** Whether the rung after a level needs a layer's result on it. */
function isBuiltOn(layer: Layer, level: number): boolean {
  const { refines = false, refinesFrom = 0 } = evaluatorOf(layer);
  return refines && level >= refinesFrom;
}

/** The layers that contribute to some parts, and those that are wanted for their own sake. */
function contributing(
  layers: readonly Layer[],
  parts: readonly PartName[],
  keep: (layer: Layer) => boolean,
): Layer[] {
  const needed = new Set(parts);
  return layers
    .toReversed()
    .filter((layer) => {
      const { reads, writes } = evaluatorOf(layer);
      if (!keep(layer) && !writes.some((part) => needed.has(part))) return false;
      for (const part of reads) needed.add(part);
      return true;
    })
    .toReversed();
}

/** The stack without the parts that nothing will read any more. */
function lightened(stack: Evaluation, wanted: readonly PartName[], toCome: readonly Climber[]): Evaluation {
  const needed = new Set<string>([...wanted, ...toCome.flatMap(({ layer }) => evaluatorOf(layer).reads)]);
  const { parts } = stack.landscape;
  const kept = Object.fromEntries(Object.entries(parts).filter(([name]) => needed.has(name)));
  return { ...stack, landscape: { ...stack.landscape, parts: { ...kept, height: parts.height } } };
}

/** Settles as a promise does, unless the signal comes first. The promise's own work goes on. */
function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(new Cancelled());
    signal?.addEventListener('abort', abort);
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

function startClimbing(engine: Engine, layer: Layer): Climber {
  const prepared = (async () => evaluatorOf(layer).prepare?.(layer, engine))();
  // A failure is reported when the layer's turn comes, and is no concern if it never does.
  prepared.catch(() => undefined);
  return { layer, prepared, milliseconds: 0, error: null };
}

function keyFor(world: World, layer: Layer, stack: Evaluation, coarserKey?: string): string {
  const { revision, reads, feels = [] } = evaluatorOf(layer);
  const { kind, id, params, mask, strength } = layer;
  const setting = [
    world.seed,
    world.size,
    feels.map((name) => world[name]),
    stack.landscape.grid,
    stack.level,
  ];
  const inputs = reads.map((part) => stack.keys[part]);
  return recipeKey(kind, revision, id, params, mask, strength, setting, inputs, coarserKey);
}

function bareGround(world: World, grid: Grid, level: number): Evaluation {
  const height = new Float32Array(new SharedArrayBuffer(sampleCount(grid) * Float32Array.BYTES_PER_ELEMENT));
  return {
    level,
    landscape: { grid, size: world.size, parts: { height } },
    keys: { height: 'level' },
    outcomes: [],
  };
}

async function compute(
  engine: Engine,
  world: World,
  { layer, prepared, coarser }: Climber,
  stack: Evaluation,
  signal?: AbortSignal,
): Promise<Computed> {
  const { reads, earlier } = evaluatorOf(layer);
  const { grid, size, parts } = stack.landscape;
  const simpler = earlier?.(layer) as Layer | null | undefined;
  const resumed =
    simpler && (engine.cache.get(keyFor(world, simpler, stack, coarser?.key)) as Computed | undefined);
  const input = {
    layer,
    grid,
    size,
    level: stack.level,
    key: keyOf(world.seed, layer.id),
    weather: world.weather,
    wind: world.wind,
    below: Object.fromEntries(reads.map((name) => [name, parts[name]])) as Landscape['parts'],
    prepared: await unlessAborted(prepared, signal),
    coarser: coarser?.carry,
    earlier: resumed?.carry,
  };
  return engine.runner.run('runLayer', input, { signal });
}

/** The stack with one more layer on it. A layer that fails is left out, on this rung and the finer ones. */
async function applyLayer(
  engine: Engine,
  world: World,
  climber: Climber,
  stack: Evaluation,
  signal?: AbortSignal,
): Promise<Evaluation> {
  const { layer } = climber;
  const { writes } = evaluatorOf(layer);
  const key = keyFor(world, layer, stack, climber.coarser?.key);
  const parts = { ...stack.landscape.parts };
  const keys = { ...stack.keys };
  let result = engine.cache.get(key) as Computed | undefined;
  const fresh = !result;
  if (climber.error === null) {
    try {
      if (!result) {
        result = await compute(engine, world, climber, stack, signal);
        if (stack.level <= FINEST_KEPT_LEVEL) engine.cache.set(key, result);
      }
      for (const name of writes) {
        Object.assign(parts, { [name]: result.parts[name] });
        keys[name] = key;
      }
      if (isBuiltOn(layer, stack.level)) climber.coarser = { key, carry: result.carry };
      climber.milliseconds += result.milliseconds;
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      climber.error = messageOf(error);
    }
  }
  const landscape = { ...stack.landscape, parts };
  const { milliseconds, error } = climber;
  const outcome = { layer, key, milliseconds, fresh, error, preview: stack.level === 0 ? landscape : null };
  return { level: stack.level, landscape, keys, outcomes: [...stack.outcomes, outcome] };
}

/** Computes a world's landscape. It rejects only with `Cancelled`: a layer's failure is in its outcome. */
export async function evaluateWorld(
  engine: Engine,
  world: World,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const { level: lastLevel = levelOf(world.resolution), wanted, signal, onProgress, onRung } = options;
  const visible = world.layers.filter((layer) => layer.visible);
  const layers = wanted ? contributing(visible, wanted, () => false) : visible;
  const { wantedOn = () => (onRung ? 'all' : []) } = options;
  const climbers = layers.map((layer) => startClimbing(engine, layer));

  for (let level = 0; ; level++) {
    const parts = level === lastLevel ? 'all' : wantedOn(level);
    const needed = parts === 'all' ? layers : contributing(layers, parts, (layer) => isBuiltOn(layer, level));
    const active = climbers.filter(({ layer }) => needed.includes(layer));
    const grid = gridAt(world, level);
    let stack = bareGround(world, grid, level);
    for (const [index, climber] of active.entries()) {
      if (signal?.aborted) throw new Cancelled();
      // A rung costs about three times as much as all those before it.
      const share = (1 + (3 * index) / active.length) / 4 ** (lastLevel - level + 1);
      onProgress?.({ label: `${climber.layer.name}, ${grid.columns} × ${grid.rows}`, share });
      stack = await applyLayer(engine, world, climber, stack, signal);
      if (level === lastLevel) climber.coarser = undefined;
      if (wanted && level > FINEST_KEPT_LEVEL) {
        stack = lightened(stack, wanted, active.slice(index + 1));
        collectGarbage();
      }
    }
    if (signal?.aborted) throw new Cancelled();
    await onRung?.(stack);
    if (level === lastLevel) return stack;
  }
}
