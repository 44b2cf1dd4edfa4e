// What a Settlement layer adds to a landscape. Buildings keep only x and y, and are seated on whichever ground is drawn.
import { boundsAround } from '../landscape/grid';
import type { Landscape } from '../landscape/landscape';
import type { Strip } from '../landscape/pads';
import type { Vec2 } from '../motion/wind';
import type { Part } from './parts';

/** A rectangle on the map. Its own x runs along its width, and its own y along its depth. */
export interface Plot {
  readonly x: number;
  readonly y: number;
  /** In radians, anticlockwise from above. */
  readonly rotation: number;
  readonly width: number;
  readonly depth: number;
}

/** Its street lies towards its own −y. */
export interface Lot extends Plot {
  /** The seed of its building. */
  readonly key: number;
  /** Its key before any reroll. A locked lot has none. */
  readonly firstKey?: number;
}

/** An upright box in its lot's frame, with heights from the floor. */
export interface Mass extends Plot {
  readonly bottom: number;
  readonly top: number;
  readonly isRoof: boolean;
}

/** In its lot's frame, with heights from the floor. */
export interface Structure {
  /** Its pieces are those from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  readonly masses: readonly Mass[];
  /** Each on the ground floor, as the middle of its threshold, looking towards its own −y. */
  readonly doors: readonly Plot[];
  readonly chimneys: readonly (readonly [x: number, y: number, z: number])[];
}

export interface Building extends Structure {
  readonly lot: Lot;
}

export interface Settlement {
  readonly layerId: string;
  readonly parts: readonly Part[];
  readonly pieces: Float32Array;
  readonly buildings: readonly Building[];
  /** The lots whose buildings the artist has deleted. */
  readonly vacant: readonly Lot[];
}

/** Plants keep this many metres back from a lot, so that crowns stay out of its walls. */
const CLEARING = 2;

/** A place in a plot's own frame, on the map. */
export function fromPlot({ x, y, rotation }: Plot, along: number, back: number): Vec2 {
  const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
  return [x + along * cosine - back * sine, y + along * sine + back * cosine];
}

export function intoPlot({ x, y, rotation }: Plot, east: number, north: number): Vec2 {
  const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
  return [(east - x) * cosine + (north - y) * sine, (north - y) * cosine - (east - x) * sine];
}

/** How far a place lies outside a plot. It is zero within it. */
export function gapToPlot(plot: Plot, x: number, y: number): number {
  const [along, back] = intoPlot(plot, x, y);
  return Math.hypot(
    Math.max(0, Math.abs(along) - plot.width / 2),
    Math.max(0, Math.abs(back) - plot.depth / 2),
  );
}

/** Anticlockwise, from the left of its front. */
export const cornersOf = (plot: Plot): Vec2[] =>
  [0, 1, 2, 3].map((i) =>
    fromPlot(plot, (i % 3 ? 0.5 : -0.5) * plot.width, (i > 1 ? 0.5 : -0.5) * plot.depth),
  );

/** Places all over a plot, its edges included, at most `spacing` apart unless that would take too many. */
export function placesOver(plot: Plot, spacing: number): Vec2[] {
  const MOST_STEPS = 12;
  const [along, back] = [plot.width, plot.depth].map((side) => {
    const steps = Math.min(MOST_STEPS, Math.ceil(side / spacing) || 1);
    return Array.from({ length: steps + 1 }, (_, i) => side * (i / steps - 0.5));
  });
  return along.flatMap((x) => back.map((y) => fromPlot(plot, x, y)));
}

/** A plot that is given in a lot's frame, on the map. */
export function onLot<T extends Plot>(lot: Plot, plot: T): T {
  const [x, y] = fromPlot(lot, plot.x, plot.y);
  return { ...plot, x, y, rotation: lot.rotation + plot.rotation };
}

const known = new WeakMap<Settlement, Strip[]>();

function clearingOf({ lot }: Building): Strip {
  const radius = lot.width / 2;
  const ends = [-1, 1].map((end) => fromPlot(lot, 0, end * Math.max(0.1, lot.depth / 2 - 0.5 * radius)));
  const points = [ends[0], [lot.x, lot.y], ends[1]].flatMap(([x, y]) => [x, y, 0, 0]);
  return {
    points: Float32Array.from(points),
    width: 2 * Math.hypot(radius, Math.min(lot.depth / 2, 0.5 * radius)),
    clearing: CLEARING,
    bounds: boundsAround(lot.x, lot.y, lot.depth / 2 + lot.width + CLEARING),
  };
}

/** All the ground that plants keep off: roads, pads and lots. */
export function clearingsIn({ roads = [], pads = [], settlements = [] }: Landscape['parts']): Strip[] {
  for (const each of settlements) if (!known.has(each)) known.set(each, each.buildings.map(clearingOf));
  return [...roads, ...pads, ...settlements.flatMap((each) => known.get(each)!)];
}
