import type { PlantModel } from '../../../shared/landscape/plantModel';
import { encodePng } from '../../formats/png';
import type { Prototype } from '../scene';

export function makePrototype({ species, model }: { species: string; model: PlantModel }): Prototype {
  const { bark, leaves, shapes } = model;
  return {
    species,
    bark: encodePng(bark),
    leaves: encodePng(leaves),
    variants: shapes.map(({ details }) => details[0]),
  };
}
