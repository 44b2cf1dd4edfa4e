// Small worlds in which things move.
import { LavaShoot } from '../../main/motion/lavaFilm';
import { placesOf, surfaceOver, VERTEX_STRIDE, type LavaFilm } from '../../shared/motion/lava';
import type { Engine } from '../../main/evaluate/engine';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import type { World } from '../../shared/world/world';
import { inlineEngine } from './engine';

export const pointsOf = (...places: [x: number, y: number][]) => places.map(([x, y]) => ({ x, y }));

/** For a world of 1 km: a cone 120 m high, whose shore is about 300 m from the middle, in a sea 40 m deep. */
export const CONE = [
  { kind: 'noise', params: { height: 0, base: -40 } },
  {
    kind: 'stamp',
    params: { shape: 'volcano', height: 160, width: 950, roughness: 0, craterWidth: 0, craterDepth: 0 },
  },
  { kind: 'water', params: { sea: true, smallestRiver: 100 } },
];

const SEA = { kind: 'water', params: { sea: true, seaLevel: 100 } };
/** The layers that a kind cannot do without. */
export const NEEDED_BELOW: Record<string, Record<string, unknown>[] | undefined> = {
  ocean: [SEA],
  waves: [SEA, { kind: 'ocean' }],
};

export const ventAt = (x: number, y: number, params: object = {}) => ({
  kind: 'lava',
  params: {
    flowRate: 40,
    headStart: 1,
    particles: 1200,
    curves: [{ kind: 'vent', points: pointsOf([x, y]) }],
    ...params,
  },
});

export async function filmOf(world: World, engine: Engine = inlineEngine()) {
  const { landscape } = await evaluateWorld(engine, world);
  return new LavaShoot(engine, landscape.parts.lavas![0], 10).whole();
}

/** The vertices that are under lava in a frame. */
export function covered(film: LavaFilm, frame: number) {
  const [places, surface] = [placesOf(film), surfaceOver(film, film.frames.at(frame)!)];
  return Array.from(film.arrivals, (arrival, i) => ({
    x: film.origin[0] + places[2 * i],
    y: film.origin[1] + places[2 * i + 1],
    rise: surface[VERTEX_STRIDE * i] / 100,
    heat: surface[VERTEX_STRIDE * i + 1],
    arrival,
  })).filter(({ rise }) => rise > 0);
}
