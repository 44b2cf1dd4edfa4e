// What moves in an exported scene.
import type { Landscape } from '../../../shared/landscape/landscape';
import { columnOf, rowOf } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { filmSeconds } from '../../../shared/motion/film';
import { arrivalsOf, type LavaFilm } from '../../../shared/motion/lava';
import type { World } from '../../../shared/world/world';
import { LavaShoot } from '../../motion/lavaFilm';
import { announce, type Job } from '../job';
import { keepPlants, type Plants } from '../plants/stand';
import { firstSeconds } from '../view';

export async function filmLava(job: Job, { parts: { lavas = [] } }: Landscape): Promise<LavaFilm[]> {
  const films: LavaFilm[] = [];
  for (const flow of lavas) {
    const shoot = new LavaShoot(job.engine, flow, filmSeconds(job.world.timeline));
    films.push(
      await shoot.whole(job.signal, (share) =>
        announce(job, 'Simulating lava', (films.length + share) / lavas.length),
      ),
    );
  }
  return films;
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
