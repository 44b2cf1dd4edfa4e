import type { Layer } from '../../shared/world/layer';
import { selectedLayer } from '../store/editor';
import type { Command } from './command';

export const unlocked = (layer: Layer): boolean => !layer.locked;

interface LayerCommand extends Pick<Command, 'label' | 'shortcuts'> {
  readonly suits?: (layer: Layer) => boolean;
  readonly isOn?: (layer: Layer) => boolean;
  readonly run: (layer: Layer) => unknown;
}

/** A command on the selected layer. */
export function onLayer({ suits = () => true, isOn, run, ...named }: LayerCommand): Command {
  const ofSelected =
    <T>(read: (layer: Layer) => T): (() => T | false) =>
    () => {
      const layer = selectedLayer();
      return layer ? read(layer) : false;
    };
  return { ...named, enabled: ofSelected(suits), checked: isOn && ofSelected(isOn), run: ofSelected(run) };
}
