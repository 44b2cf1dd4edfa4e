import { checkGrammar } from '../../shared/grammar/checkGrammar';
import { checkShapes } from '../../shared/grammar/shapes/checkShapes';
import type { Problem } from '../../shared/grammar/source';
import type { Picture } from '../../shared/landscape/picture';
import { SHAPE_AGES } from '../../shared/landscape/plantModel';
import type { Specimen } from '../../shared/protocol/studio';
import { growModel, growShapes, type ModelInput } from '../plants/growModel';
import { paintPortrait } from '../plants/portrait/paintPortrait';

const THUMBNAIL = { width: 144, height: 144, samples: 2 };
/** What lies on the ground is known by its top. */
const ELEVATIONS_DEG = { plant: 8, rock: 24, log: 28 };

async function paintSpecies(input: ModelInput): Promise<Picture> {
  const { shapes, ...pictures } = await growModel({ ...input, growths: [{ age: 1, variant: 2 }] });
  const { role } = input.species;
  const bearing = { azimuthDeg: role === 'log' ? 235 : 180, elevationDeg: ELEVATIONS_DEG[role] };
  return paintPortrait(shapes[0].details[0], pictures, { ...THUMBNAIL, ...bearing });
}

async function growSpecimen(input: ModelInput): Promise<Specimen> {
  const [{ details, height, radius }] = await growShapes(input);
  return { mesh: details[0], height, radius };
}

/** At the oldest age that a forest needs, where growth runs away soonest. */
const findProblems = ({
  text,
  sliders,
}: {
  text: string;
  sliders: Record<string, number>;
}): readonly Problem[] => checkGrammar(text, { key: 0, age: SHAPE_AGES.at(-1)!, sliders }).problems;

const findShapeProblems = (rules: {
  text: string;
  fileNames: string[];
  sliders: Record<string, number>;
}): readonly Problem[] => checkShapes(rules.text, rules.fileNames, rules.sliders).problems;

export const STUDIO_TASKS = { paintSpecies, growSpecimen, findProblems, findShapeProblems };
