import { levelOf, type Rung } from '../../shared/landscape/ladder';
import { canFreeze, type Frozen } from '../../shared/world/frozen';
import type { World } from '../../shared/world/world';
import type { Engine } from '../evaluate/engine';
import { evaluateWorld, type EvaluateOptions } from '../evaluate/evaluateWorld';
import { evaluatorOf } from '../layers/registry';

/** Computes a layer on a rung, and keeps all that it writes as an asset. */
export async function freezeLayer(
  engine: Engine,
  world: World,
  layerId: string,
  resolution: Rung,
  options: Pick<EvaluateOptions, 'signal' | 'onProgress'> = {},
): Promise<Frozen> {
  const index = world.layers.findIndex(({ id }) => id === layerId);
  const layer = world.layers[index];
  if (!layer || !canFreeze(layer)) throw new Error('Only a layer below the Water stage can be frozen.');
  const { writes } = evaluatorOf(layer);
  const upToIt = { ...world, layers: [...world.layers.slice(0, index), { ...layer, visible: true }] };
  const { landscape, outcomes } = await evaluateWorld(engine, upToIt, {
    ...options,
    level: levelOf(resolution),
    wanted: writes,
  });
  const failed = outcomes.find(({ error }) => error !== null);
  if (failed) throw new Error(`Nothing was frozen, as “${failed.layer.name}” failed: ${failed.error}`);
  const parts = Object.fromEntries(writes.map((name) => [name, landscape.parts[name]]));
  const bytes = await engine.runner.run(
    'encodeFrozen',
    { grid: landscape.grid, parts },
    { signal: options.signal },
  );
  return { asset: engine.addAsset(bytes), resolution };
}
