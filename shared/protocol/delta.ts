// The difference between two versions of plain data that share whatever has not changed, as documents do. Sending
// this, an edit costs the same however many strokes came before it.
import { z } from 'zod';

export type Delta =
  | { readonly is: unknown }
  /** The fields that differ, of an object that has the same ones as before. */
  | { readonly fields: Readonly<Record<string, Delta>> }
  /** So many items stay at each end of an array. Each one between is a change of the item that was at its index. */
  | { readonly head: number; readonly items: readonly Delta[]; readonly tail: number };

export const deltaSchema: z.ZodType<Delta> = z.lazy(() =>
  z.union([
    z.strictObject({ fields: z.record(z.string(), deltaSchema) }),
    z.strictObject({ head: z.int().min(0), items: z.array(deltaSchema), tail: z.int().min(0) }),
    z.strictObject({ is: z.unknown() }),
  ]),
);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function arrayDelta(before: readonly unknown[], after: readonly unknown[]): Delta {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const items = after.slice(head, after.length - tail);
  // Only where items stay in their places is one likely to resemble the one before it.
  const inPlace = before.length === after.length && items.length === 1;
  return {
    head,
    items: items.map((item) => (inPlace ? deltaBetween(before[head], item) : { is: item })),
    tail,
  };
}

export function deltaBetween(before: unknown, after: unknown): Delta {
  if (Array.isArray(before) && Array.isArray(after)) return arrayDelta(before, after);
  if (!isRecord(before) || !isRecord(after)) return { is: after };
  const names = Object.keys(after);
  if (names.join() !== Object.keys(before).join()) return { is: after };
  const changed = names.filter((name) => before[name] !== after[name]);
  return {
    fields: Object.fromEntries(changed.map((name) => [name, deltaBetween(before[name], after[name])])),
  };
}

/** The later version, which shares with the earlier all that has not changed. */
export function applyDelta(before: unknown, delta: Delta): unknown {
  if ('fields' in delta && isRecord(before)) {
    const changes = Object.entries(delta.fields).map(([name, change]) => [
      name,
      applyDelta(before[name], change),
    ]);
    return { ...before, ...Object.fromEntries(changes) };
  }
  if ('items' in delta && Array.isArray(before) && delta.head + delta.tail <= before.length) {
    const items = delta.items.map((item, index) => applyDelta(before[delta.head + index], item));
    return [...before.slice(0, delta.head), ...items, ...before.slice(before.length - delta.tail)];
  }
  if ('is' in delta) return delta.is;
  throw new Error('The change does not fit the document that was sent before it');
}
