// Edits to the species that compete in an Ecosystem layer.
import { switchingSpecies } from './kinds/ecosystem';
import { updateLayer } from './stack';
import type { World } from './world';

export const withSpeciesSwitched = (world: World, layerId: string, species: string, isOn: boolean): World =>
  updateLayer(world, layerId, (layer) => {
    if (layer.kind === 'ecosystem')
      Object.assign(layer.params, switchingSpecies(layer.params, species, isOn));
  });
