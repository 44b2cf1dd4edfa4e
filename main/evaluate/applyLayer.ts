// Puts one layer on the stack, on one rung: from the cache if its recipe is there, and otherwise from a worker.
import type { Landscape } from '../../shared/landscape/landscape';
import { keyOf } from '../../shared/math/random';
import { messageOf } from '../../shared/protocol/errors';
import { catalogueOf } from '../../shared/species/species';
import type { Layer } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import { evaluatorOf } from '../layers/registry';
import { builtInSpecies } from '../plants/builtInSpecies';
import { Cancelled } from '../solvers/checkpoint';
import { digestOf, recipeKey } from './cache';
import type { Engine } from './engine';
import type { Evaluation } from './evaluation';
import type { TaskOutput } from './runner';

type Computed = TaskOutput<'runLayer'>;

/** What a layer brings with it from one rung to the next. */
export interface Climber {
  readonly layer: Layer;
  readonly prepared: Promise<unknown>;
  coarser?: { readonly key: string; readonly carry: unknown };
  milliseconds: number;
  error: string | null;
}

/** Whether the rung after a level needs a layer's result on it. */
export function isBuiltOn(layer: Layer, level: number): boolean {
  const { refines = false, refinesFrom = 0 } = evaluatorOf(layer);
  return refines && level >= refinesFrom;
}

/** Settles as a promise does, unless the signal comes first. The promise's own work goes on. */
function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(new Cancelled());
    signal?.addEventListener('abort', abort);
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

export function startClimbing(engine: Engine, world: World, layer: Layer, signal?: AbortSignal): Climber {
  const prepared = (async () =>
    evaluatorOf(layer).prepare?.(layer, engine, catalogueOf(builtInSpecies(), world.species), signal))();
  // A failure is reported when the layer's turn comes, and is no concern if it never does.
  prepared.catch(() => undefined);
  return { layer, prepared, milliseconds: 0, error: null };
}

function keyFor(
  world: World,
  layer: Layer,
  stack: Evaluation,
  coarserKey?: string,
  without: readonly string[] = [],
): string {
  const { revision, reads, feels = [], ignores = [] } = evaluatorOf(layer);
  const { kind, id, params, mask, strength, frozen } = layer;
  const setting = [
    world.seed,
    world.size,
    feels.map((name) => world[name]),
    stack.landscape.grid,
    stack.level,
  ];
  const inputs = reads.map((part) => stack.keys[part]);
  return recipeKey(
    kind,
    revision,
    id,
    digestOf(
      Object.fromEntries(
        Object.entries(params).filter(([name]) => !ignores.includes(name) && !without.includes(name)),
      ),
    ),
    digestOf(mask),
    strength,
    frozen,
    setting,
    inputs,
    coarserKey,
  );
}

/** What is left of a layer after the most of it that has been computed before. */
function resume(layer: Layer, cached: (done: Layer) => unknown): { rest: Layer; carry: unknown } | null {
  for (const [done, rest] of evaluatorOf(layer).earlier?.(layer) ?? []) {
    const result = cached(done as Layer) as Computed | undefined;
    if (result) return { rest: rest as Layer, carry: result.carry };
  }
  return null;
}

async function compute(
  engine: Engine,
  world: World,
  { layer, prepared, coarser }: Climber,
  stack: Evaluation,
  last: Computed | undefined,
  signal?: AbortSignal,
): Promise<Computed> {
  const { reads } = evaluatorOf(layer);
  const { grid, size, parts } = stack.landscape;
  const resumed = resume(layer, (done) => engine.cache.get(keyFor(world, done, stack, coarser?.key)));
  const input = {
    layer: resumed?.rest ?? layer,
    grid,
    size,
    level: stack.level,
    key: keyOf(world.seed, layer.id),
    weather: world.weather,
    wind: world.wind,
    below: Object.fromEntries(reads.map((name) => [name, parts[name]])) as Landscape['parts'],
    prepared: await unlessAborted(prepared, signal),
    coarser: coarser?.carry,
    earlier: (resumed ?? last)?.carry,
  };
  return engine.runner.run('runLayer', input, { signal });
}

/** The stack with one more layer on it. A layer that fails is left out, on this rung and the finer ones. */
export async function applyLayer(
  engine: Engine,
  world: World,
  climber: Climber,
  stack: Evaluation,
  signal?: AbortSignal,
): Promise<Evaluation> {
  const { layer } = climber;
  const { writes, local, spares, declares } = evaluatorOf(layer);
  const key = keyFor(world, layer, stack, climber.coarser?.key);
  const basis = local ? keyFor(world, layer, stack, climber.coarser?.key, local) : key;
  const parts = { ...stack.landscape.parts };
  const keys = { ...stack.keys };
  let result = engine.cache.get(key) as Computed | undefined;
  const fresh = !result;
  if (climber.error === null) {
    try {
      if (!result) {
        // For a layer with local parameters, the cache holds the key of its last result under its basis.
        const last = local && (engine.cache.get(engine.cache.get(basis) as string) as Computed | undefined);
        result = await compute(engine, world, climber, stack, last, signal);
        if (stack.level <= engine.finestKeptLevel) engine.cache.set(key, result);
      }
      if (local) engine.cache.set(basis, key);
      for (const name of writes) {
        Object.assign(parts, { [name]: result.parts[name] });
        keys[name] = spares?.includes(name) ? basis : key;
      }
      Object.assign(parts, declares?.(layer, parts));
      if (isBuiltOn(layer, stack.level)) climber.coarser = { key: basis, carry: result.carry };
      climber.milliseconds += result.milliseconds;
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      climber.error = messageOf(error);
    }
  }
  const landscape = { ...stack.landscape, parts };
  const { milliseconds } = climber;
  const outcome = {
    layer,
    key,
    basis,
    milliseconds,
    fresh,
    error: climber.error ?? result?.error ?? null,
    warning: result?.warning,
    preview: stack.level === 0 ? landscape : null,
  };
  return { level: stack.level, landscape, keys, outcomes: [...stack.outcomes, outcome] };
}
