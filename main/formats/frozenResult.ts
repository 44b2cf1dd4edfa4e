// A frozen layer's asset: CBOR, holding a grid, the fields on it as typed arrays, and any pinned heights.
import { z } from 'zod';
import { sampleCount } from '../../shared/landscape/grid';
import { FIELD_NAMES, type Landscape } from '../../shared/landscape/landscape';
import { decodeMessage, encodeMessage } from '../../shared/protocol/channel';
import { gridSchema } from './gridSchema';

const floats = z.custom<Float32Array>((value) => value instanceof Float32Array);

const doubles = z.custom<Float64Array>((value) => value instanceof Float64Array);

const skylineRange = z.object({
  outline: z.object({
    eye: z.tuple([z.number(), z.number(), z.number()]),
    first: z.number(),
    step: z.number(),
    slopes: doubles,
    distances: doubles,
  }),
  clearsSky: z.boolean(),
  breadth: z.number(),
  key: z.number(),
});

const resultSchema = z
  .object({
    grid: gridSchema,
    fields: z.partialRecord(z.enum(FIELD_NAMES), floats),
    pins: z.array(z.object({ points: floats, reach: z.number(), range: skylineRange.optional() })),
  })
  .refine(({ grid, fields }) => Object.values(fields).every(({ length }) => length === sampleCount(grid)));
export type FrozenResult = z.infer<typeof resultSchema>;

export function encodeFrozen({
  grid,
  parts,
}: {
  grid: Landscape['grid'];
  parts: Partial<Landscape['parts']>;
}): Uint8Array {
  const fields = Object.fromEntries(
    FIELD_NAMES.flatMap((name) => (parts[name] ? [[name, parts[name]]] : [])),
  );
  return encodeMessage({ grid, fields, pins: parts.pins ?? [] });
}

export function decodeFrozen(bytes: Uint8Array): FrozenResult {
  try {
    return resultSchema.parse(decodeMessage(bytes.slice()));
  } catch (cause) {
    throw new Error('Its frozen result is damaged. Unfreeze it', { cause });
  }
}
