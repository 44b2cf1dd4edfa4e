// The films of an exported scene's particles and flocks.
import { filmSeconds } from '../../../shared/motion/film';
import type { SwarmFilm, SwarmLook } from '../../../shared/motion/swarm';
import { windyPartOf } from '../../../shared/motion/wind';
import { SwarmShoot } from '../../motion/swarmFilm';
import { announce, type Job } from '../job';
import type { Scene } from '../scene';

export interface FilmedSwarm {
  readonly film: SwarmFilm;
  readonly look: SwarmLook;
  /** The artist's own image, as it was imported. */
  readonly picture: Uint8Array | null;
}

export async function filmSwarms(job: Job, { landscape, winds }: Scene): Promise<FilmedSwarm[]> {
  const { engine, world, signal } = job;
  const { swarms = [] } = landscape.parts;
  const filmed: FilmedSwarm[] = [];
  for (const swarm of swarms) {
    const { look } = swarm;
    const file = look.type === 'particles' ? look.picture : null;
    const picture = file && engine.asset(file.asset);
    if (file && !picture) throw new Error(`The project does not hold ${file.fileName}. Import it again`);
    const shoot = new SwarmShoot(engine, swarm, windyPartOf(world), winds, filmSeconds(world.timeline));
    const film = await shoot.whole(signal, (share) =>
      announce(job, 'Simulating particles and flocks', (filmed.length + share) / swarms.length),
    );
    filmed.push({ film, look, picture: picture ?? null });
  }
  return filmed;
}
