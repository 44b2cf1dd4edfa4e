import { invertMask } from '../../shared/brushes/mask';
import type { Layer } from '../../shared/world/layer';
import type { Command } from './command';
import { changeLayer } from './layers';
import { onLayer, unlocked } from './onLayer';

const hasOpenMask = (layer: Layer): boolean => unlocked(layer) && layer.mask !== null;

export const MASK_COMMANDS = {
  invertMask: onLayer({
    label: 'Invert mask',
    suits: hasOpenMask,
    run: (layer) =>
      changeLayer('Invert mask', layer, (draft) => (draft.mask = layer.mask && invertMask(layer.mask))),
  }),
  removeMask: onLayer({
    label: 'Remove mask',
    suits: hasOpenMask,
    run: (layer) => changeLayer('Remove mask', layer, (draft) => (draft.mask = null)),
  }),
} satisfies Record<string, Command>;
