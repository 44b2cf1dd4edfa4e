// Climbs the ladder: evaluates the stack on each rung in turn, reusing whatever the cache holds.
import { sampleCount, type Grid } from '../../shared/landscape/grid';
import { gridAt, levelOf } from '../../shared/landscape/ladder';
import type { PartName } from '../../shared/landscape/landscape';
import type { Progress } from '../../shared/protocol/messages';
import { effectiveLayers } from '../../shared/world/groups';
import type { Layer } from '../../shared/world/layer';
import type { World } from '../../shared/world/world';
import { evaluatorOf } from '../layers/registry';
import { Cancelled } from '../solvers/checkpoint';
import { applyLayer, isBuiltOn, startClimbing, type Climber } from './applyLayer';
import { collectGarbage } from './collectGarbage';
import { USUAL_KEPT_LEVEL, type Engine } from './engine';
import type { Evaluation } from './evaluation';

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
  /** Gets each layer of the last rung, with the stack below it and the stack that it leaves. */
  readonly onLayer?: (climber: Climber, before: Evaluation, after: Evaluation) => void;
  /**
   * What is wanted of a coarse rung, besides what finer ones build on. It is asked just before that rung.
   * By default that is all parts if there is an `onRung`, and otherwise none.
   */
  readonly wantedOn?: (level: number) => readonly PartName[] | 'all';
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

function bareGround(world: World, grid: Grid, level: number): Evaluation {
  const height = new Float32Array(new SharedArrayBuffer(sampleCount(grid) * Float32Array.BYTES_PER_ELEMENT));
  return {
    level,
    landscape: { grid, size: world.size, parts: { height } },
    keys: { height: 'level' },
    outcomes: [],
  };
}

/** Computes a world's landscape. It rejects only with `Cancelled`: a layer's failure is in its outcome. */
export async function evaluateWorld(
  engine: Engine,
  world: World,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const { level: lastLevel = levelOf(world.resolution), wanted, signal, onProgress, onRung } = options;
  const visible = effectiveLayers(world).filter((layer) => layer.visible);
  const layers = wanted ? contributing(visible, wanted, () => false) : visible;
  const { wantedOn = () => (onRung ? 'all' : []) } = options;
  const climbers = layers.map((layer) => startClimbing(engine, world, layer, signal));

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
      stack = await applyLayer(engine, world, climber, stack, signal).then((after) => {
        if (level === lastLevel) options.onLayer?.(climber, stack, after);
        return after;
      });
      if (level === lastLevel) climber.coarser = undefined;
      if (wanted && level > engine.finestKeptLevel) stack = lightened(stack, wanted, active.slice(index + 1));
      if (level > USUAL_KEPT_LEVEL && stack.outcomes[index].fresh) collectGarbage();
    }
    if (signal?.aborted) throw new Cancelled();
    await onRung?.(stack);
    if (level === lastLevel) return stack;
  }
}
