import { z } from 'zod';

/** What the artist works against. None of it reaches the landscape or an export. */
export const referencesSchema = z.strictObject({});
