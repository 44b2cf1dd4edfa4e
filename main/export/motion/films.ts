// How every simulation gets into an export: lava, liquids, particles and flocks.
import type { Film } from '../../../shared/motion/film';
import type { Shoot } from '../../motion/shoot';
import { announce, type Job } from '../job';
import type { Scene } from '../scene';

/** Runs each to its end in turn, or takes it from the cache. */
export async function filmEach<F extends Film<unknown>>(
  job: Job,
  label: string,
  shoots: readonly Pick<Shoot<F, never>, 'whole'>[],
): Promise<F[]> {
  const films: F[] = [];
  for (const shoot of shoots)
    films.push(
      await shoot.whole(job.signal, (share) => announce(job, label, (films.length + share) / shoots.length)),
    );
  return films;
}

/** What the importer's `film.py` needs in order to play one. */
export const describeFilm = ({ layerNames }: Scene, { layerId, secondsPerFrame }: Film<unknown>): object => ({
  layerId,
  layer: layerNames[layerId],
  secondsPerFrame,
});
