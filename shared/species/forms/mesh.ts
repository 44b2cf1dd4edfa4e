import { z } from 'zod';
import { importedFile } from '../../world/assets';

/** A model that the artist imported as a GLB file. */
export const meshForm = z.strictObject({ model: z.literal('mesh'), ...importedFile.shape });
