import { createHash } from 'node:crypto';

/** Names a recipe by what it holds, so that an edit which leaves it as it was keeps its film. */
export function filmKey(layerId: string, recipe: object): string {
  const hash = createHash('sha256');
  const text = JSON.stringify([layerId, recipe], (_, value: unknown) =>
    value instanceof Float32Array ? void hash.update(value) : value,
  );
  return hash.update(text).digest('base64url');
}
