// What moves in an exported scene.
import type { Landscape } from '../../../shared/landscape/landscape';
import { columnOf, rowOf } from '../../../shared/landscape/grid';
import { clamp } from '../../../shared/math/scalar';
import { arrivalsOf, filmSeconds, type LavaFilm } from '../../../shared/motion/lava';
import type { World } from '../../../shared/world/world';
import { LavaShoot } from '../../motion/lavaFilm';
import { announce, type Job } from '../job';
import { SEATED, SEATED_STRIDE, type Plants, type Stand } from '../plants/stand';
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
  const spared = (stand: Stand): Stand => {
    const rows = new Float32Array(stand.rows.length);
    let [end, heroes] = [0, 0];
    for (let at = 0; at < rows.length; at += SEATED_STRIDE) {
      const column = clamp(Math.round(columnOf(grid, stand.rows[at + SEATED.x])), 0, grid.columns - 1);
      const row = clamp(Math.round(rowOf(grid, stand.rows[at + SEATED.y])), 0, grid.rows - 1);
      if (values[row * grid.columns + column] < seconds) continue;
      for (let offset = 0; offset < SEATED_STRIDE; offset++) rows[end++] = stand.rows[at + offset];
      if (at < stand.heroes * SEATED_STRIDE) heroes++;
    }
    return { ...stand, rows: rows.slice(0, end), heroes };
  };
  const stands = plants.stands
    .map((stand) => (stand.role === 'rock' ? stand : spared(stand)))
    .filter(({ rows }) => rows.length > 0);
  const count = stands.reduce((sum, { rows }) => sum + rows.length / SEATED_STRIDE, 0);
  return { ...plants, stands, count, trueCount: plants.trueCount - (plants.count - count) };
}
