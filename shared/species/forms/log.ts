import { z } from 'zod';

export const logForm = z.strictObject({ model: z.literal('log') });
