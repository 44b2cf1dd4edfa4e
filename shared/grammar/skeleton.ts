// What a plant's form comes to before it is meshed. z is up, and lengths are those of its grammar.
import type { Vec3 } from '../math/vector';

export interface StemNode {
  readonly position: Vec3;
  /** The stem heads along left × up. */
  readonly left: Vec3;
  readonly up: Vec3;
  readonly radius: number;
  /** Distance travelled from the root. */
  readonly distance: number;
}

/** A living tip, the flat face that pruning leaves, or the splinters of a break. */
export type StemEnd = 'tip' | 'cut' | 'broken';

/** Where something is borne: the last node that the turtle drew before it. After a move with `f` it lies apart. */
export interface Borne {
  /** Index of the stem, or -1 if there is none between here and the root. */
  readonly parent: number;
  /** Index of the node in that stem. */
  readonly joint: number;
}

export interface Stem extends Borne {
  /** An unbroken run of at least two. */
  readonly nodes: readonly StemNode[];
  /** 0 without a parent, and otherwise one more than the parent's. */
  readonly order: number;
  readonly end: StemEnd;
}

/** Its stalk is at `position`, and it lies in the plane of `heading` and `left`. */
export interface Leaf extends Borne {
  readonly position: Vec3;
  readonly heading: Vec3;
  readonly left: Vec3;
  readonly length: number;
  readonly width: number;
  /** Which of the leaf picture's tiles it shows, or null to leave that to chance. */
  readonly tile: number | null;
  /** Degrees by which it curves towards the ground between stalk and tip. Negative curves up. */
  readonly droop: number;
  /** The same for this leaf at every age and slider setting: a seed for its colour and tile. */
  readonly key: number;
}

/** A flower or fruit, which faces along `heading`. */
export interface Bloom extends Borne {
  readonly position: Vec3;
  readonly heading: Vec3;
  readonly left: Vec3;
  readonly size: number;
  readonly key: number;
}

export const LEAF_TILES = 4;

export interface Skeleton {
  /** A parent comes before its children. */
  readonly stems: readonly Stem[];
  readonly leaves: readonly Leaf[];
  readonly blooms: readonly Bloom[];
}
