// A frozen layer's ground replaces all that lies under it, so work down there shows nothing. This says so.
import type { Layer } from '../../shared/world/layer';
import { findLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { committedWorld, useDocument } from './document';
import { notify } from './notices';

/** Of the kinds that can be frozen, only Climate leaves the heights alone. */
const shapesGround = ({ kind, visible }: Layer): boolean => visible && kind !== 'climate';

/** Why a layer does not move the ground on show, if a frozen one is the cause. */
export function coverWarning({ layers }: World, layer: Layer): string | null {
  const above = layers.slice(layers.findIndex(({ id }) => id === layer.id) + 1);
  const cover = shapesGround(layer) && above.findLast((other) => other.frozen && shapesGround(other));
  return cover
    ? `“${cover.name}” is frozen above “${layer.name}”. Unfreeze it to see changes to the ground.`
    : null;
}

function isReshaped(before: World, layer: Layer): boolean {
  const old = findLayer(before, layer.id);
  return old?.params !== layer.params || old.mask !== layer.mask || old.strength !== layer.strength;
}

export function warnOfCoveredEdits(): () => void {
  return useDocument.subscribe((now, then) => {
    const [world, before] = [committedWorld(now), committedWorld(then)];
    if (!world || !before || now.serial !== then.serial) return;
    const changed = world.layers.findLast((layer) => isReshaped(before, layer));
    const warning = changed && coverWarning(world, changed);
    if (warning) notify('info', warning);
  });
}
