import { z } from 'zod';

export const rockForm = z.strictObject({ model: z.literal('rock') });
