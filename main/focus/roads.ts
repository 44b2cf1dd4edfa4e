// Builds the roads' cuts and embankments again on the fine cells, where a bench can be as narrow as its road.
// The roads themselves stay as the rung laid them out.
import { distanceBetween, type Place } from '../../shared/curves/spline';
import { boundsOfGrid } from '../../shared/landscape/focusWindow';
import { distanceTo, overlap, xOf, yOf, type Bounds, type Field } from '../../shared/landscape/grid';
import { stationsOf, type Road, type RoadStation } from '../../shared/landscape/roads';
import { slopeOf } from '../../shared/math/scalar';
import type { Way } from '../../shared/world/kinds/path';
import type { ParamsOf } from '../../shared/world/layer';
import { grown } from '../solvers/fields/reaches';
import { buildEarthworks } from '../solvers/paths/earthworks';
import type { Line } from '../solvers/paths/route';
import { heightWith, reliefOf, type Refinement, type Step } from './step';
import { fineParts } from './windowParts';

/** No earthwork is taken to reach farther than this from its road, in metres. */
const FARTHEST_BANK = 300;

function nearestTo<T>(
  place: Place,
  things: readonly T[],
  placesOf: (thing: T) => readonly Place[],
): T | undefined {
  let nearest: T | undefined;
  let least = Infinity;
  for (const thing of things) {
    for (const own of placesOf(thing)) {
      const metres = distanceBetween(own, place);
      if (metres < least) [nearest, least] = [thing, metres];
    }
  }
  return nearest;
}

/** The unbroken stretches of a road that lie within some bounds. */
function stretchesWithin(road: Road, bounds: Bounds): RoadStation[][] {
  const stretches: RoadStation[][] = [[]];
  for (const station of stationsOf(road)) {
    if (distanceTo(bounds, station.x, station.y) === 0) stretches.at(-1)!.push(station);
    else if (stretches.at(-1)!.length > 0) stretches.push([]);
  }
  return stretches.filter(({ length }) => length > 1);
}

function lineOf({ surface, width, clearing }: Road, way: Way, stations: readonly RoadStation[]): Line {
  const slopes = { cutSlope: slopeOf(way.cutSlopeDeg), fillSlope: slopeOf(way.fillSlopeDeg) };
  const gradeLimit = stations.reduce((most, { grade }) => Math.max(most, Math.abs(grade)), 0);
  return {
    design: { ...way, curve: way, surface, width, clearing, gradeLimit, ...slopes },
    stakes: stations.map(({ x, y, distance }) => ({ x, y, distance, given: null })),
    heights: Float64Array.from(stations, ({ z }) => z),
    supports: Uint8Array.from(stations, ({ support }) => support),
  };
}

/** The rung's ground, with only those earthworks that reach in from roads outside the window. */
function groundBefore({ window: { coarse }, input, after }: Step, roads: readonly Road[]): Field {
  const bounds = boundsOfGrid(coarse);
  const near = roads.flatMap(stationsOf).filter(({ x, y }) => distanceTo(bounds, x, y) < FARTHEST_BANK);
  return input.below.height.map((height, i) => {
    if (height === after.height[i]) return height;
    const place = { x: xOf(coarse, i % coarse.columns), y: yOf(coarse, Math.floor(i / coarse.columns)) };
    const builder = nearestTo(place, near, (station) => [station]);
    return builder && distanceTo(bounds, builder.x, builder.y) === 0 ? height : after.height[i];
  });
}

export function refineRoads(step: Step): Refinement {
  const { window, input, after, refinement } = step;
  const bounds = boundsOfGrid(window.coarse);
  const roads = (after.roads ?? []).filter((road) => overlap(road.bounds, grown(bounds, FARTHEST_BANK)));
  const own = roads.filter(({ layerId }) => layerId === input.layer.id);
  const { curves } = input.layer.params as ParamsOf<'path'>;
  const lines = own.flatMap((road) => {
    const way = nearestTo(stationsOf(road)[0], curves, ({ points }) => points);
    return way ? stretchesWithin(road, bounds).map((stations) => lineOf(road, way, stations)) : [];
  });
  if (lines.length === 0) return refinement;

  const natural = heightWith(window, input.below.height, refinement.relief);
  const start = heightWith(window, groundBefore(step, own), refinement.relief);
  const below = fineParts(window, input.below, ['waters', 'earthwork'], {
    ...refinement.fields,
    height: start,
  });
  const height = buildEarthworks({ grid: window.fine, size: input.size, ...below }, lines, roads);
  const earthwork = height.map((built, i) => built - natural[i] + (below.earthwork?.[i] ?? 0));
  const relief = reliefOf(window, after.height, height);
  return { ...refinement, relief, fields: { ...refinement.fields, earthwork } };
}
