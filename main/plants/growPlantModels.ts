import { derive } from '../../shared/grammar/derive';
import { parseGrammar } from '../../shared/grammar/parseGrammar';
import { interpret, type Skeleton } from '../../shared/grammar/turtle';
import { SPECIES_NAMES, VARIANTS_PER_SPECIES } from '../../shared/landscape/forest';
import type { PlantModel } from '../../shared/landscape/plantModel';
import { keyOf } from '../../shared/math/random';
import { checkpoint } from '../solvers/checkpoint';
import { LOOKS } from './looks';
import { meshPlant } from './meshPlant';
import { paintBark } from './paintBark';
import { paintTwig } from './paintTwig';

function growSkeleton(text: string, key: number): Skeleton {
  checkpoint();
  const grammar = parseGrammar(text);
  return interpret(derive(grammar, key), grammar.angleDeg);
}

/** The meshes and pictures of every species, in the order of `SPECIES_NAMES`. They are the same in every world. */
export function growPlantModels(): PlantModel[] {
  return SPECIES_NAMES.map((species) => {
    const { grammar, twigGrammar, foliage, bark } = LOOKS[species];
    return {
      species,
      bark: paintBark(bark),
      leaves: paintTwig(growSkeleton(twigGrammar, keyOf(0, species)), foliage),
      variants: Array.from({ length: VARIANTS_PER_SPECIES }, (_, variant) =>
        meshPlant(growSkeleton(grammar, keyOf(variant, species))),
      ),
    };
  });
}
