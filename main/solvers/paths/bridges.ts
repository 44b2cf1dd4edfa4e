// What a way finds under it, and which stretches of it are carried on piers.
import { DRY } from '../../../shared/landscape/landscape';
import { SUPPORT, vergeOf } from '../../../shared/landscape/roads';
import { groundAt } from '../../../shared/landscape/sampling';
import { runsOf } from '../../../shared/math/runs';
import { spacingOf, type Design, type Route, type Site } from './route';
import type { Shores } from './shores';

/** How far a way stays above water beside it, in metres. */
const FREEBOARD = 0.6;
/** A bridge ends once the ground is this near its surface, in metres. */
const LOWEST_DECK = 1;
/** A viaduct goes on until the fill would be only this share of the tallest. */
const ABUTMENT_SHARE = 0.35;
/** In road widths: the least earth that parts two bridges, and the usual span between piers. */
const SHORTEST_CAUSEWAY = 4;
const SPAN = 4;
const SHORTEST_SPAN_METRES = 9;

export interface Survey {
  readonly ground: Float64Array;
  /** The least height that the water leaves it, or −Infinity. */
  readonly floors: readonly number[];
  readonly isOverWater: readonly boolean[];
  readonly isOverRiver: readonly boolean[];
}

/** How far from a stake water counts as under the way. No river can slip between two stakes. */
export const wetReachOf = (design: Design): number =>
  design.width / 2 + vergeOf(design.width) + spacingOf(design) / 2;

const above = (surface: number, metres: number): number => (surface > DRY ? surface + metres : -Infinity);

export function surveyRoute(site: Site, shores: Shores, { design, stakes }: Route): Survey {
  const reach = wetReachOf(design);
  const findings = stakes.map(({ x, y }) => {
    const river = shores.nearestRiver(x, y);
    const under = Math.max(shores.levelOver(x, y), river.gap < reach ? river.surface : DRY);
    const beside = reach + site.grid.cell;
    const near = Math.max(shores.levelNear(x, y, beside), river.gap < beside ? river.surface : DRY);
    return { river, under, floor: Math.max(above(under, design.headroom), above(near, FREEBOARD)) };
  });
  return {
    ground: Float64Array.from(stakes, ({ x, y }) => groundAt(site, x, y)),
    floors: findings.map(({ floor }) => floor),
    isOverWater: findings.map(({ under }) => under > DRY),
    isOverRiver: findings.map(({ river }) => river.gap < design.width / 4 + spacingOf(design) / 2),
  };
}

/** Water and deep hollows, and beside water as far as an embankment's end would spill into it. */
function decksOf({ design, stakes }: Route, survey: Survey, heights: Float64Array, cell: number): boolean[] {
  const fillAt = (i: number): number => heights[i] - survey.ground[i];
  const isDeck = [...survey.isOverWater];
  for (const [start, end] of runsOf(stakes.length, (i) => fillAt(i) > ABUTMENT_SHARE * design.tallestFill))
    if (stakes.slice(start, end).some((_, i) => fillAt(start + i) > design.tallestFill))
      isDeck.fill(true, start, end);
  const setBack = (shore: number, step: number): void => {
    for (let i = shore + step; i >= 0 && i < stakes.length; i += step) {
      isDeck[i] = true;
      const room = Math.abs(stakes[i].distance - stakes[shore].distance) - cell;
      if (fillAt(i) < LOWEST_DECK || fillAt(i) < room * design.fillSlope) break;
    }
  };
  for (const [start, end] of runsOf(stakes.length, (i) => survey.isOverWater[i])) {
    setBack(start, -1);
    setBack(end - 1, 1);
  }
  for (const [start, end] of runsOf(stakes.length, (i) => !isDeck[i])) {
    if (start === 0 || end === stakes.length) continue;
    const isShort = stakes[end].distance - stakes[start].distance < SHORTEST_CAUSEWAY * design.width;
    if (isShort) isDeck.fill(true, start, end);
  }
  return isDeck;
}

/** A `SUPPORT` for each stake. Piers are evenly spaced, but step out of a river if its bank is within half a span. */
export function supportsOf(route: Route, survey: Survey, heights: Float64Array, cell: number): Uint8Array {
  const { design, stakes } = route;
  const isDeck = decksOf(route, survey, heights, cell);
  const supports = new Uint8Array(stakes.length).fill(SUPPORT.earth);
  for (const [start, end] of runsOf(stakes.length, (i) => isDeck[i])) {
    const length = stakes[end - 1].distance - stakes[start].distance;
    if (length < design.width && !survey.isOverWater.slice(start, end).includes(true)) continue;
    supports.fill(SUPPORT.deck, start, end);
    const spans = Math.round(length / Math.max(SHORTEST_SPAN_METRES, SPAN * design.width));
    const stride = (end - 1 - start) / spans;
    for (let pier = 1; pier < spans; pier++) {
      const even = start + Math.round(pier * stride);
      const nearby = Array.from(
        { length: stride },
        (_, turn) => even + (turn % 2 ? -1 : 1) * Math.ceil(turn / 2),
      );
      supports[nearby.find((i) => !survey.isOverRiver[i]) ?? even] = SUPPORT.pier;
    }
  }
  return supports;
}
