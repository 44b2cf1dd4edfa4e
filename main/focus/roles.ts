import type { KindName, Layer } from '../../shared/world/layer';

/** How a layer takes part in a focus region. With no role, its result is only interpolated. */
export type Role =
  /** Its heights are a function of place and of the ground nearby, so it is evaluated again on the fine cells. */
  | 'drawn'
  /** It leaves natural ground, which has gullies, crags and rubble that are too small for the rung. */
  | 'weathered'
  /** It lies over the small forms, and softens them. */
  | 'mantle'
  /** Its rivers get beds, and its shores are held. */
  | 'waters'
  /** Its roads get their benches. */
  | 'roads'
  /** It shares the ground among the covers, and does so again on the fine cells. */
  | 'covers';

const ROLES: Record<KindName, readonly Role[]> = {
  heightmap: ['drawn', 'weathered'],
  noise: ['drawn'],
  generator: ['drawn'],
  sketch: [],
  skyline: [],
  stamp: ['drawn'],
  filter: ['drawn'],
  sculpt: ['drawn'],
  uplift: ['weathered'],
  erosion: ['weathered'],
  rain: ['weathered'],
  scree: ['weathered'],
  weathering: ['weathered'],
  climate: [],
  snow: ['mantle'],
  water: ['waters'],
  path: ['roads'],
  surface: ['covers'],
  ecosystem: [],
  scatter: [],
  basalt: ['drawn'],
  grass: [],
  wind: [],
  ocean: [],
  waves: [],
  lava: [],
  settlement: ['roads'],
  particles: [],
  flock: [],
  liquid: [],
};

/** A frozen layer has only its stored result, so it cannot be evaluated again. */
export function rolesOf({ kind, frozen }: Layer): readonly Role[] {
  return frozen ? ROLES[kind].filter((role) => role !== 'drawn' && role !== 'covers') : ROLES[kind];
}
