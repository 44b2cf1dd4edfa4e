import type { SpeciesName } from '../../../shared/landscape/forest';
import { encodePng } from '../../formats/png';
import { growPlantModels } from '../../plants/growPlantModels';
import type { Prototype } from '../scene';

export function growPrototypes(wanted: readonly SpeciesName[]): Prototype[] {
  if (wanted.length === 0) return [];
  return growPlantModels()
    .filter(({ species }) => wanted.includes(species))
    .map((model) => ({ ...model, bark: encodePng(model.bark), leaves: encodePng(model.leaves) }));
}
