import { z } from 'zod';

export const LONGEST_GRAMMAR = 20_000;
export const grammarText = z.string().max(LONGEST_GRAMMAR);

export const grammarForm = z.strictObject({
  model: z.literal('grammar'),
  grammar: grammarText,
  /** Values for the sliders that the grammar declares, by name. Those that are left out keep the grammar's own. */
  sliders: z.record(z.string().max(64), z.number()).default({}),
});
