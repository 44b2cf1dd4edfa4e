// The films of the lava on show. Each is fetched a piece at a time, for as long as its flow stays the same.
import { create } from 'zustand';
import { filmSeconds, type LavaFilm } from '../../shared/motion/lava';
import { engine } from './connection';
import { committedWorld, useDocument } from './document';
import { reportError } from './notices';
import { useResults } from './results';

export interface Shoot {
  readonly key: string;
  readonly filmSeconds: number;
  readonly film: LavaFilm | null;
}

export const useLava = create<{ shoots: readonly Shoot[]; isStopped: boolean }>(() => ({
  shoots: [],
  isStopped: false,
}));

export const filmsOnShow = (): LavaFilm[] => useLava.getState().shoots.flatMap(({ film }) => film ?? []);

/** The share of the simulation that is done. */
export const lavaProgress = ({ shoots } = useLava.getState()): number =>
  shoots.reduce((least, { film }) => Math.min(least, film?.progress ?? 0), 1);

let isFetching = false;

async function fetchFrames(): Promise<void> {
  for (;;) {
    const { shoots, isStopped } = useLava.getState();
    const shoot = shoots.toSorted((a, b) => (a.film?.progress ?? 0) - (b.film?.progress ?? 0)).at(0);
    // An edit's own work comes first, and may end this flow.
    if (!shoot || shoot.film?.progress === 1 || isStopped || useResults.getState().status === 'computing')
      return;
    const { film: known, ...wanted } = shoot;
    const more = await engine.request('lavaFrames', { ...wanted, from: known?.frames.length ?? 0 });
    if (!more) return;
    const film = { ...more, frames: [...(known?.frames ?? []), ...more.frames] };
    useLava.setState((now) => ({
      shoots: now.shoots.map((each) => (each === shoot ? { ...shoot, film } : each)),
    }));
  }
}

function followFlows(): void {
  const world = committedWorld();
  const { shoots } = useLava.getState();
  const seconds = world ? filmSeconds(world.timeline) : 0;
  const wanted = useResults.getState().motion.lavas.map(
    ({ key }) =>
      shoots.find((shoot) => shoot.key === key && shoot.filmSeconds === seconds) ?? {
        key,
        filmSeconds: seconds,
        film: null,
      },
  );
  if (wanted.length !== shoots.length || wanted.some((shoot, i) => shoot !== shoots[i]))
    useLava.setState({ shoots: wanted, isStopped: false });
  if (isFetching) return;
  isFetching = true;
  fetchFrames()
    .catch((error) => {
      stopLava();
      reportError(error);
    })
    .finally(() => (isFetching = false));
}

export const stopLava = (): void => useLava.setState({ isStopped: true });

export function resumeLava(): void {
  useLava.setState({ isStopped: false });
  followFlows();
}

export function keepLavaInStep(): void {
  useResults.subscribe(followFlows);
  useDocument.subscribe(followFlows);
}
