// The films of an exported scene's liquids.
import { reelOf, type LiquidFilm, type LiquidView } from '../../../shared/motion/liquid';
import { LiquidShoot } from '../../motion/liquid/liquidFilm';
import { announce, type Job } from '../job';
import type { Scene } from '../scene';

export interface FilmedLiquid {
  readonly liquid: LiquidView;
  readonly film: LiquidFilm;
}

export async function filmLiquids(job: Job, { landscape, layerNames }: Scene): Promise<FilmedLiquid[]> {
  const { liquids = [] } = landscape.parts;
  const filmed: FilmedLiquid[] = [];
  for (const liquid of liquids) {
    const shoot = new LiquidShoot(job.engine, liquid, reelOf(job.world.timeline));
    const film = await shoot.whole(job.signal, (share) =>
      announce(job, 'Simulating liquids', (filmed.length + share) / liquids.length),
    );
    if (film.failure) throw new Error(`Layer "${layerNames[liquid.layerId]}": ${film.failure}`);
    filmed.push({ liquid, film });
  }
  return filmed;
}
