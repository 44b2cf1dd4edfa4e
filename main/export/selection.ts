// Which layers an export writes. Leaving one out changes nothing in the others: a road's clearing stays.
import { GROUND, layersWithThings } from '../../shared/export/settings';
import type { Landscape } from '../../shared/landscape/landscape';
import type { Job } from './job';

export const keeps = ({ layers }: Job, layerId: string): boolean => layers?.includes(layerId) ?? true;

/** Naming any layer that has no things of its own asks for the ground. */
export function keepsGround({ world, layers = [GROUND] }: Job): boolean {
  const things = layersWithThings(world).map(({ id }) => id);
  return layers.some((id) => !things.includes(id));
}

/** Without the roads, the buildings and the moving things of the layers that are left out. */
export function selected(job: Job, landscape: Landscape): Landscape {
  const isKept = ({ layerId }: { layerId: string }): boolean => keeps(job, layerId);
  const { roads, settlements, winds, ocean, sward, lavas, swarms, liquids } = landscape.parts;
  const parts = {
    ...landscape.parts,
    roads: roads?.filter(isKept),
    settlements: settlements?.filter(isKept),
    winds: winds && { ...winds, sources: winds.sources.filter(isKept) },
    ocean: ocean && isKept(ocean) ? ocean : undefined,
    sward: sward && isKept(sward) ? sward : undefined,
    lavas: lavas?.filter(isKept),
    swarms: swarms?.filter(isKept),
    liquids: liquids?.filter(isKept),
  };
  return { ...landscape, parts };
}
