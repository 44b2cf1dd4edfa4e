import type { Layer } from './layer';
import { addNewLayer, findLayer, makeLayer, updateLayer } from './stack';
import type { World } from './world';

const takesSpecies = (layer: Layer | undefined): boolean =>
  layer?.kind === 'scatter' && layer.visible && !layer.locked;

/** Adds a species to the selected Scatter layer, or else to the topmost that is open, or else to a new one. */
export function withScattered(
  world: World,
  species: string,
  selectedId: string | null,
): { world: World; layerId: string } {
  const thing = { species, amount: 1 };
  const target = [...world.layers, findLayer(world, selectedId)].findLast(takesSpecies);
  if (!target) {
    const layer = makeLayer(world, 'scatter', { things: [thing] });
    return { world: addNewLayer(world, layer), layerId: layer.id };
  }
  const changed = updateLayer(world, target.id, ({ params }) => {
    if ('things' in params && params.things.every((other) => other.species !== species))
      params.things.push(thing);
  });
  return { world: changed, layerId: target.id };
}
