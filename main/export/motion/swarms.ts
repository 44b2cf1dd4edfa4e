// The films of an exported scene's particles and flocks.
import { filmSeconds } from '../../../shared/motion/film';
import type { SwarmFilm, SwarmLook } from '../../../shared/motion/swarm';
import { windyPartOf } from '../../../shared/motion/wind';
import { SwarmShoot } from '../../motion/swarmFilm';
import type { Job } from '../job';
import type { Scene } from '../scene';
import { filmEach } from './films';

export interface FilmedSwarm {
  readonly film: SwarmFilm;
  readonly look: SwarmLook;
  /** The artist's own image, as it was imported. */
  readonly picture: Uint8Array | null;
}

function pictureOf({ engine }: Job, look: SwarmLook): Uint8Array | null {
  const file = look.type === 'particles' ? look.picture : null;
  const picture = file && engine.asset(file.asset);
  if (file && !picture) throw new Error(`The project does not hold ${file.fileName}. Import it again`);
  return picture ?? null;
}

export async function filmSwarms(job: Job, { landscape, winds }: Scene): Promise<FilmedSwarm[]> {
  const { engine, world } = job;
  const { swarms = [] } = landscape.parts;
  const looks = swarms.map(({ look }) => ({ look, picture: pictureOf(job, look) }));
  const shoots = swarms.map(
    (swarm) => new SwarmShoot(engine, swarm, windyPartOf(world), winds, filmSeconds(world.timeline)),
  );
  const films = await filmEach(job, 'Simulating particles and flocks', shoots);
  return films.map((film, i) => ({ film, ...looks[i] }));
}
