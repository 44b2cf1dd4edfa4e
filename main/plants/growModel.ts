// From a species to its meshes and pictures, whichever model gives its form.
import { bearsBlooms, growSkeleton } from '../../shared/grammar/growSkeleton';
import { growTrajectories } from '../../shared/grammar/particles/growTrajectories';
import type { Skeleton } from '../../shared/grammar/skeleton';
import {
  LEAVES_SIZE,
  SHAPE_AGES,
  VARIANTS_PER_AGE,
  type PlantModel,
  type PlantPictures,
  type PlantShape,
} from '../../shared/landscape/plantModel';
import { keyOf } from '../../shared/math/random';
import type { Form, FormOf } from '../../shared/species/form';
import type { Look } from '../../shared/species/look';
import type { Species } from '../../shared/species/species';
import { checkpoint } from '../solvers/checkpoint';
import { logShape } from './debris/logShape';
import { paintLog } from './debris/paintLog';
import { paintRock } from './debris/paintRock';
import { rockShape } from './debris/rockShape';
import { importModel } from './imported/importModel';
import { meshPlant } from './meshPlant';
import { leafLayout } from './model/leafLayout';
import { paintBark } from './paintBark';
import { paintLeaves } from './paintLeaves';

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

/** What a form's model makes. */
interface Maker {
  readonly pictures: () => PlantPictures;
  readonly shape: (key: number, age: number) => PlantShape;
}

/** The maker of a plant that is grown as stems and leaves, and dressed in its look. */
function skeletal(look: Look, hasBlooms: boolean, grow: (key: number, age: number) => Skeleton): Maker {
  return {
    pictures: () => ({ bark: paintBark(look.bark), leaves: paintLeaves(look, hasBlooms) }),
    shape: (key, age) => meshPlant(grow(key, age), look, leafLayout(hasBlooms), key),
  };
}

function leafless(bark: PlantPictures['bark']): PlantPictures {
  const { width, height } = LEAVES_SIZE;
  return { bark, leaves: { width, height, rgba: new Uint8Array(4 * width * height) } };
}

type Makers = {
  [M in Form['model']]: (form: FormOf<M>, species: Species, file?: Uint8Array) => Maker | Promise<Maker>;
};

const MAKERS: Makers = {
  grammar: ({ grammar, sliders }, { look }) =>
    skeletal(look, bearsBlooms(grammar), (key, age) => growSkeleton(grammar, { key, age, sliders })),
  particles: (form, { look }) =>
    skeletal(look, form.flowering > 0, (key, age) => growTrajectories(form, { key, age })),
  async mesh({ fileName }, { role }, file = new Uint8Array()) {
    const { shape, ...pictures } = await importModel(file, fileName, role);
    return { pictures: () => pictures, shape: () => shape };
  },
  rock: (form) => ({ pictures: () => leafless(paintRock(form)), shape: (key) => rockShape(form, key) }),
  log: (form) => ({ pictures: () => leafless(paintLog(form)), shape: (key) => logShape(form, key) }),
};

function makerOf<M extends Form['model']>(
  model: M,
  form: FormOf<M>,
  { species, file }: ModelInput,
): Maker | Promise<Maker> {
  return MAKERS[model](form, species, file);
}

function shapesBy(maker: Maker, { species, growths = FOREST_GROWTHS }: ModelInput): PlantShape[] {
  return growths.map(({ age, variant }) => {
    checkpoint();
    return maker.shape(keyOf(variant, species.id), age);
  });
}

export async function growShapes(input: ModelInput): Promise<PlantShape[]> {
  return shapesBy(await makerOf(input.species.form.model, input.species.form, input), input);
}

export async function growModel(input: ModelInput): Promise<PlantModel> {
  const maker = await makerOf(input.species.form.model, input.species.form, input);
  return { shapes: shapesBy(maker, input), ...maker.pictures() };
}
