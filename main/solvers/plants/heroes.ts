// Plants that were placed by hand, and the room that they clear for themselves.
import type { Forest } from '../../../shared/landscape/forest';
import { boundsAround } from '../../../shared/landscape/grid';
import { clearingOf, type Hero } from '../../../shared/brushes/tending';
import { Buckets } from '../fields/buckets';

const BUCKET_METRES = 32;
/** Herbs keep only this share of a hero's clearing free, around its trunk. */
const TRUNK_SHARE = 0.15;

export interface StandingHero {
  readonly hero: Hero;
  readonly species: number;
  /** The radius within which no other tree or shrub stands, in metres. */
  readonly clearing: number;
}

export class Heroes {
  /** Those of a species that the project has. */
  readonly all: readonly StandingHero[];
  private readonly buckets = new Buckets<StandingHero>(BUCKET_METRES);

  constructor(forest: Forest) {
    this.all = (forest.strength > 0 ? forest.tending.heroes : []).flatMap((hero) => {
      const species = forest.species.findIndex(({ id }) => id === hero.species);
      return species < 0 ? [] : { hero, species, clearing: clearingOf(hero, forest.species[species]) };
    });
    for (const each of this.all)
      this.buckets.add(each, boundsAround(each.hero.x, each.hero.y, each.clearing));
  }

  /** The hero whose clearing keeps a tall plant, or a low one, from a place. */
  clearing(x: number, y: number, isTall: boolean): StandingHero | undefined {
    if (this.all.length === 0) return undefined;
    const share = isTall ? 1 : TRUNK_SHARE;
    return this.buckets
      .near(x, y)
      .find(({ hero, clearing }) => Math.hypot(hero.x - x, hero.y - y) < share * clearing);
  }
}
