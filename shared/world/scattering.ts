// Edits to what a Scatter layer strews.
import type { Layer, LayerOf, ParamsOf } from './layer';
import { addNewLayer, findLayer, makeLayer, updateLayer } from './stack';
import type { World } from './world';

export function withThings(world: World, layerId: string, things: ParamsOf<'scatter'>['things']): World {
  return updateLayer(world, layerId, ({ params }) => void Object.assign(params, { things }));
}

const takesSpecies = (layer: Layer | undefined): layer is Layer & LayerOf<'scatter'> =>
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
  const { things } = target.params;
  const isListed = things.some((other) => other.species === species);
  return { world: isListed ? world : withThings(world, target.id, [...things, thing]), layerId: target.id };
}
