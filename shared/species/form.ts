// The models that give a species its shape.
import { z } from 'zod';
import { grammarForm } from './forms/grammar';
import { logForm } from './forms/log';
import { meshForm } from './forms/mesh';
import { particleForm } from './forms/particles';
import { rockForm } from './forms/rock';

export const formSchema = z.discriminatedUnion('model', [
  grammarForm,
  particleForm,
  meshForm,
  rockForm,
  logForm,
]);
export type Form = z.infer<typeof formSchema>;
export type FormOf<M extends Form['model']> = Extract<Form, { model: M }>;
