// What moves in an exported scene.
import type { Landscape } from '../../../shared/landscape/landscape';
import { columnOf, rowOf } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { filmSeconds } from '../../../shared/motion/film';
import { arrivalsOf, type LavaFilm } from '../../../shared/motion/lava';
import type { World } from '../../../shared/world/world';
import { LavaShoot } from '../../motion/lavaFilm';
import type { Job } from '../job';
import { keepPlants, type Plants } from '../plants/stand';
import { firstSeconds } from '../view';
import { filmEach } from './films';

export function filmLava(job: Job, { parts: { lavas = [] } }: Landscape): Promise<LavaFilm[]> {
  const shoots = lavas.map((flow) => new LavaShoot(job.engine, flow, filmSeconds(job.world.timeline)));
  return filmEach(job, 'Simulating lava', shoots);
}

/** Without the plants and logs that lava has reached by the first frame. */
export function unburnt(plants: Plants, films: readonly LavaFilm[], world: World): Plants {
  const arrivals = arrivalsOf(films);
  if (!arrivals) return plants;
  const { grid, values } = arrivals;
  const seconds = firstSeconds(world);
  return keepPlants(plants, ({ role }, x, y) => {
    const column = clamp(Math.round(columnOf(grid, x)), 0, grid.columns - 1);
    const row = clamp(Math.round(rowOf(grid, y)), 0, grid.rows - 1);
    return role === 'rock' || values[row * grid.columns + column] >= seconds;
  });
}
