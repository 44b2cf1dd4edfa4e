import type { Ground } from '../../shared/landscape/sampling';
import type { World } from '../../shared/world/world';
import type { Engine } from '../evaluate/engine';
import { evaluateWorld } from '../evaluate/evaluateWorld';

/** The height that one layer adds to the ground below it. For a world on show, all of this is in the cache. */
export async function reliefOfLayer(engine: Engine, world: World, layerId: string): Promise<Ground> {
  const index = world.layers.findIndex(({ id }) => id === layerId);
  if (index < 0) throw new Error(`The world has no layer "${layerId}".`);
  const groundOf = async (layerCount: number): Promise<Ground> => {
    const layers = world.layers.slice(0, layerCount);
    const { landscape } = await evaluateWorld(engine, { ...world, layers }, { wanted: ['height'] });
    return { grid: landscape.grid, height: landscape.parts.height };
  };
  const below = await groundOf(index);
  const above = await groundOf(index + 1);
  const height = new Float32Array(above.height);
  for (let i = 0; i < height.length; i++) height[i] -= below.height[i];
  return { grid: above.grid, height };
}
