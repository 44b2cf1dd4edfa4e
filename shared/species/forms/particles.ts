import { z } from 'zod';

export const particleForm = z.strictObject({ model: z.literal('particles') });
