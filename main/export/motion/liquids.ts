// The films of an exported scene's liquids.
import { reelOf, type LiquidFilm, type LiquidView } from '../../../shared/motion/liquid';
import { LiquidShoot } from '../../motion/liquid/liquidFilm';
import type { Job } from '../job';
import type { Scene } from '../scene';
import { filmEach } from './films';

export interface FilmedLiquid {
  readonly liquid: LiquidView;
  readonly film: LiquidFilm;
}

export async function filmLiquids(job: Job, { landscape, layerNames }: Scene): Promise<FilmedLiquid[]> {
  const { liquids = [] } = landscape.parts;
  const shoots = liquids.map((liquid) => new LiquidShoot(job.engine, liquid, reelOf(job.world.timeline)));
  return (await filmEach(job, 'Simulating liquids', shoots)).map((film, i) => {
    if (film.failure) throw new Error(`Layer "${layerNames[film.layerId]}": ${film.failure}`);
    return { liquid: liquids[i], film };
  });
}
