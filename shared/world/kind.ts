import type { z } from 'zod';
import type { Stage } from './stages';

/** What the document and the editor know of a kind of layer. How it is computed is the engine's business. */
export interface LayerKind<Params extends z.ZodObject = z.ZodObject> {
  readonly label: string;
  readonly help: string;
  /** Where it may sit. A new layer goes in the first. */
  readonly stages: readonly [Stage, ...Stage[]];
  /** A new layer goes at the foot of its stage, for the others there to work on, instead of on top. */
  readonly goesFirst?: boolean;
  /** What its strength and its mask scale. */
  readonly weightMeans: string;
  readonly params: Params;
  /** Parameters that the inspector folds away under headings of their own. */
  readonly sections?: Readonly<Record<string, z.ZodRawShape>>;
  /** What a new layer starts with, where the default has to leave older projects as they were. */
  readonly startsWith?: Readonly<Record<string, unknown>>;
}

export function defineKind<Params extends z.ZodObject>(kind: LayerKind<Params>): LayerKind<Params> {
  return kind;
}
