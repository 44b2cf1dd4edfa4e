import { z } from 'zod';

/**
 * A schema that passes an object straight through if it gave that object itself. Documents are immutable, so the
 * thousands of strokes that one version shares with the next are checked only once, and keep their identity.
 */
export function checkedOnce<T extends object>(schema: z.ZodType<T>): z.ZodType<T> {
  const checked = new WeakSet<object>();
  return z.unknown().transform((value, context) => {
    if (checked.has(value as object)) return value as T;
    const { data, error } = schema.safeParse(value);
    for (const { path, message } of error?.issues ?? []) context.addIssue({ code: 'custom', path, message });
    if (data) checked.add(data);
    return data ?? z.NEVER;
  });
}
