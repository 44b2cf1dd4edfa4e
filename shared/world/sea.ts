// The Water layer makes the sea, but the layers that wear the land must know of it too, or they would drown its coast.
import type { Layer } from './layer';
import type { World } from './world';

export function seaLevelOf({ layers }: World): number | null {
  const sea = layers.findLast((layer) => layer.kind === 'water' && layer.visible && layer.params.sea);
  return sea?.kind === 'water' ? sea.params.seaLevel : null;
}

/** The layer told of a sea, if it is of a kind that heeds one. */
export function besideSea(layer: Layer, seaLevel: number | null): Layer {
  if (seaLevel === null || !('sea' in layer.params)) return layer;
  return { ...layer, params: { ...layer.params, sea: true, seaLevel } } as Layer;
}
