import type { PlantMesh } from '../../../shared/landscape/plantModel';

/** The farthest that any vertex is from the z axis. */
export function reachOf(details: readonly PlantMesh[]): number {
  let most = 0;
  for (const { positions } of details.flatMap(({ wood, foliage }) => [wood, foliage])) {
    for (let at = 0; at < positions.length; at += 3)
      most = Math.max(most, positions[at] ** 2 + positions[at + 1] ** 2);
  }
  return Math.sqrt(most);
}
