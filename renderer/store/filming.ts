// Fetches the films of some simulations a piece at a time, each for as long as its order stays the same.
import { create } from 'zustand';
import { isSame } from '../../shared/math/isSame';
import type { Film } from '../../shared/motion/film';
import type { MotionView } from '../../shared/protocol/motion';
import type { World } from '../../shared/world/world';
import { committedWorld } from './document';
import { reportError } from './notices';
import { useResults } from './results';

interface Shoots<Order, F> {
  readonly shoots: readonly { readonly order: Order; readonly film: F | null }[];
  readonly isStopped: boolean;
}

/** The share of the simulation that is done. */
export const progressOf = ({ shoots }: Shoots<unknown, Film<unknown>>): number =>
  shoots.reduce((least, { film }) => Math.min(least, film?.progress ?? 0), 1);

export class Filming<Order, F extends Film<unknown>> {
  readonly store = create<Shoots<Order, F>>(() => ({ shoots: [], isStopped: false }));
  private isFetching = false;

  constructor(
    readonly subject: string,
    private readonly ordersFor: (motion: MotionView, world: World) => Order[],
    /** Gives the film with only its frames from some count on, or null if its subject has gone. */
    private readonly request: (order: Order, from: number) => Promise<F | null>,
  ) {}

  readonly stop = (): void => this.store.setState({ isStopped: true });

  readonly resume = (): void => {
    this.store.setState({ isStopped: false });
    this.follow();
  };

  /** Tells of any change but more work done, and of more frames only while they are wanted. Drawing would slow the simulation. */
  watch(listener: () => void, wantsFrames: () => boolean): () => void {
    return this.store.subscribe(({ shoots, isStopped }, before) => {
      const isNews = ({ order, film }: (typeof shoots)[number], i: number): boolean =>
        order !== before.shoots[i].order ||
        (wantsFrames() &&
          (film?.progress === 1 || film?.frames.length !== before.shoots[i].film?.frames.length));
      if (isStopped !== before.isStopped || shoots.length !== before.shoots.length || shoots.some(isNews))
        listener();
    });
  }

  readonly follow = (): void => {
    const world = committedWorld();
    const { shoots } = this.store.getState();
    const wanted = (world ? this.ordersFor(useResults.getState().motion, world) : []).map(
      (order) => shoots.find((shoot) => isSame(shoot.order, order)) ?? { order, film: null },
    );
    if (wanted.length !== shoots.length || wanted.some((shoot, i) => shoot !== shoots[i]))
      this.store.setState({ shoots: wanted, isStopped: false });
    if (this.isFetching) return;
    this.isFetching = true;
    this.fetchFrames()
      .catch((error) => {
        this.stop();
        reportError(error);
      })
      .finally(() => (this.isFetching = false));
  };

  private async fetchFrames(): Promise<void> {
    for (;;) {
      const { shoots, isStopped } = this.store.getState();
      const shoot = shoots.toSorted((a, b) => (a.film?.progress ?? 0) - (b.film?.progress ?? 0)).at(0);
      // An edit's own work comes first, and may end this film.
      if (!shoot || shoot.film?.progress === 1 || isStopped || useResults.getState().status === 'computing')
        return;
      const known = shoot.film?.frames ?? [];
      const more = await this.request(shoot.order, known.length);
      if (!more) return;
      const film = { ...more, frames: [...known, ...more.frames] };
      this.store.setState((now) => ({
        shoots: now.shoots.map((each) => (each === shoot ? { ...shoot, film } : each)),
      }));
    }
  }
}
