import type { Picture } from '../../shared/landscape/picture';
import { growModel, type ModelInput } from '../plants/growModel';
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

export const STUDIO_TASKS = { paintSpecies };
