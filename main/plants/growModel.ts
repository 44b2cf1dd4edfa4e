// From a species to its meshes and pictures, whichever model gives its form.
import { growSkeleton } from '../../shared/grammar/growSkeleton';
import {
  SHAPE_AGES,
  VARIANTS_PER_AGE,
  type PlantModel,
  type PlantShape,
} from '../../shared/landscape/plantModel';
import { keyOf } from '../../shared/math/random';
import type { Species } from '../../shared/species/species';
import { checkpoint } from '../solvers/checkpoint';
import { meshPlant } from './meshPlant';
import { paintBark } from './paintBark';
import { paintTwig } from './paintTwig';

export interface Growth {
  /** 1 is full height. */
  readonly age: number;
  readonly variant: number;
}

export interface ModelInput {
  readonly species: Species;
  /** The file of an imported form. */
  readonly file?: Uint8Array;
  /** The shapes to grow, if not those that a forest needs. */
  readonly growths?: readonly Growth[];
}

const FOREST_GROWTHS = SHAPE_AGES.flatMap((age, stage) =>
  Array.from({ length: VARIANTS_PER_AGE }, (_, i) => ({ age, variant: stage * VARIANTS_PER_AGE + i })),
);

function growShape({ id, form }: Species, { age, variant }: Growth): PlantShape {
  checkpoint();
  if (form.model !== 'grammar') throw new Error(`The ${form.model} model is not built`);
  return meshPlant(growSkeleton(form.grammar, { key: keyOf(variant, id), age, sliders: form.sliders }));
}

export function growModel({ species, growths = FOREST_GROWTHS }: ModelInput): PlantModel {
  const { id, look } = species;
  const twig = growSkeleton(look.twig, { key: keyOf(0, id), age: 1, sliders: {} });
  return {
    bark: paintBark(look.bark),
    leaves: paintTwig(twig, { leaf: look.leafColour, twig: look.twigColour }),
    shapes: growths.map((growth) => growShape(species, growth)),
  };
}
