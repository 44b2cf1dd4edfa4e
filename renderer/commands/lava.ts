import type { Layer } from '../../shared/world/layer';
import { addNewLayer, findLayer, makeLayer, updateLayer } from '../../shared/world/stack';
import { engine } from '../store/connection';
import { committedWorld, edit } from '../store/document';
import { select } from '../store/editor';
import { lavaFilming } from '../store/films';
import { pause, usePlayhead } from '../store/playhead';

/** Makes the flow as it is at the playhead into a Basalt layer, and hides it, so that another can run over it. */
export async function freezeLava(layer: Layer): Promise<void> {
  pause();
  const shoot = lavaFilming.store.getState().shoots.find(({ film }) => film?.layerId === layer.id);
  const { seconds } = usePlayhead.getState();
  const flow = shoot && (await engine.request('freezeLava', { ...shoot.order, seconds }));
  if (!flow) throw new Error('There is no lava to freeze yet.');
  if (findLayer(committedWorld()!, layer.id) !== layer)
    throw new Error(`“${layer.name}” was changed meanwhile, so it was not frozen.`);
  edit(`Freeze ${layer.name} as basalt`, (world) => {
    const basalt = makeLayer(world, 'basalt', { flow });
    select(basalt.id);
    return addNewLayer(
      updateLayer(world, layer.id, (own) => void (own.visible = false)),
      basalt,
    );
  });
}
