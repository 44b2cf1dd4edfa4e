import type { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { FocusClimb } from '../../main/focus/focusClimb';
import { levelOf } from '../../shared/landscape/ladder';
import type { World } from '../../shared/world/world';

/** A world's last rung, with and without its focus region. */
export async function refined(engine: Engine, world: World, signal?: AbortSignal) {
  const climb = FocusClimb.from(engine, world, levelOf(world.resolution))!;
  const rung = await evaluateWorld(engine, world, { onLayer: climb.onLayer });
  const view = await climb.refine(rung, { signal });
  const { grid, parts } = rung.landscape;
  const plain = { grid, height: parts.height };
  return { view, parts, plain, ground: { ...plain, focus: view.maps } };
}

/** The edges that only one triangle has, as pairs of places. Vertices in one place count as one. */
export function openEdges(meshes: readonly { positions: Float32Array; indices: Uint32Array }[]) {
  const open = new Set<string>();
  for (const { positions, indices } of meshes) {
    const names = Array.from({ length: positions.length / 3 }, (_, i) =>
      positions.subarray(3 * i, 3 * i + 3).join(),
    );
    for (let corner = 0; corner < indices.length; corner++) {
      const next = corner % 3 === 2 ? corner - 2 : corner + 1;
      const [from, to] = [names[indices[corner]], names[indices[next]]];
      // A neighbour that faces the same way has the edge the other way round.
      if (!open.delete(`${to} ${from}`)) open.add(`${from} ${to}`);
    }
  }
  return [...open].map((edge) => edge.split(' ').map((place) => place.split(',').map(Number)));
}
