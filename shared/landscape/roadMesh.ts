// Roads as triangles, for the viewport and the exports alike. Banks and piers reach down to whatever ground is drawn.
import { runsOf } from '../math/runs';
import type { Vec3 } from '../math/vector';
import type { Size } from './grid';
import { ROAD_PICTURE_LENGTH, VERGE_SHARE } from './roadPicture';
import {
  leftOf,
  ROAD_THICKNESS,
  stationsOf,
  SUPPORT,
  vergeOf,
  type Road,
  type RoadStation,
  type RoadSurface,
} from './roads';
import { MeshBuilder, pointOf, type Corner, type SweptMesh } from './sweep';

export type RoadPart = RoadSurface | 'banks' | 'bridges';

export const isSurface = (part: RoadPart): part is RoadSurface => part !== 'banks' && part !== 'bridges';

/** A surface's u runs across its picture, from the left verge to the right one. */
export interface RoadMesh extends SweptMesh {
  readonly part: RoadPart;
}

type HeightAt = (x: number, y: number) => number;

/** A bank's rise over run, the farthest that it spreads in road widths, and how deep its toe is buried in metres. */
const BANK = { slope: 1, spread: 0.5, buried: 0.3 };
/** In road widths, but for the last two, which are in metres. */
const BRIDGE = { depth: 0.18, wall: 0.05, pierWidth: 0.62, pierLength: 0.22, parapet: 0.9, footing: 1.5 };
/** A pier thickens towards its foot by this much on each face for each metre of its height. */
const PIER_BATTER = 0.018;

/** The level surface, and the verges that fall from it to the ground. */
function pave(mesh: MeshBuilder, stations: readonly RoadStation[], width: number): void {
  const outer = width / 2 + vergeOf(width);
  const corners: Corner[] = [
    [outer, -ROAD_THICKNESS],
    [width / 2, 0],
    [-width / 2, 0],
    [-outer, -ROAD_THICKNESS],
  ];
  const us = [0, VERGE_SHARE, 1 - VERGE_SHARE, 1];
  for (let i = 1; i < corners.length; i++) {
    const picture = { from: us[i - 1], to: us[i], metres: ROAD_PICTURE_LENGTH * width };
    mesh.sweep(stations, () => [corners[i - 1], corners[i]], picture);
  }
}

/** Closes the gap under the verges wherever the ground's cells are too coarse to carry the road. */
function bank(mesh: MeshBuilder, stations: readonly RoadStation[], width: number, groundAt: HeightAt): void {
  const outer = width / 2 + vergeOf(width);
  const top = (side: number): Corner => [side * outer, -ROAD_THICKNESS];
  const toe = (station: RoadStation, side: number): Corner => {
    const dropAt = (left: number): number =>
      Math.max(ROAD_THICKNESS, station.z - groundAt(...leftOf(station, side * left))) + BANK.buried;
    const left = outer + Math.min(dropAt(outer) / BANK.slope, BANK.spread * width);
    return [side * left, -Math.max(dropAt(outer), dropAt(left))];
  };
  mesh.sweep(stations, (station) => [toe(station, 1), top(1)]);
  mesh.sweep(stations, (station) => [top(-1), toe(station, -1)]);
  mesh.cap(stations, (station) => [toe(station, 1), top(1), top(-1), toe(station, -1)]);
}

/** A symmetrical cross-section, clockwise, from the corners of its left side from the top down. */
function mirrored(...corners: Corner[]): Corner[] {
  return [...corners.map(([left, up]): Corner => [-left, up]), ...corners.toReversed()];
}

function beam(mesh: MeshBuilder, stations: readonly RoadStation[], corners: readonly Corner[]): void {
  for (const [i, corner] of corners.entries())
    mesh.sweep(stations, () => [corner, corners[(i + 1) % corners.length]]);
  mesh.cap(stations, () => corners);
}

/** A tapering column from `top` metres under the deck into the ground. */
function pier(
  mesh: MeshBuilder,
  station: RoadStation,
  [halfWidth, halfLength, top]: Vec3,
  groundAt: HeightAt,
): void {
  const ring = (down: number): Vec3[] => {
    const [side, ahead] = [halfWidth, halfLength].map((half) => half + PIER_BATTER * (down - top));
    return [0, 1, 2, 3].map((i) => pointOf(station, [i < 2 ? side : -side, -down], i % 3 ? -ahead : ahead));
  };
  const heightUnder = (down: number): number =>
    Math.max(top, ...ring(down).map(([x, y]) => station.z - groundAt(x, y)));
  const [head, foot] = [ring(top), ring(heightUnder(heightUnder(top)) + BRIDGE.footing)];
  for (let i = 0; i < 4; i++) mesh.face(station, [head[i], foot[i], foot[(i + 1) % 4], head[(i + 1) % 4]]);
}

/** A girder with a parapet on each side, on an abutment at each end and piers between. */
function bridge(
  mesh: MeshBuilder,
  stations: readonly RoadStation[],
  width: number,
  groundAt: HeightAt,
): void {
  const outer = width / 2 + vergeOf(width);
  const [wall, depth] = [(BRIDGE.wall * width) / 2, BRIDGE.depth * width + 2 * ROAD_THICKNESS];
  const [slab, girder] = [-1.5 * ROAD_THICKNESS, (BRIDGE.pierWidth * width) / 2];
  const parapet = Math.min(BRIDGE.parapet, width / 3);
  beam(mesh, stations, mirrored([outer, slab], [outer, -depth / 2], [girder, -depth]));
  for (const run of runsOf(stations.length, (i) => stations[i].support !== SUPPORT.landing)) {
    for (const middle of [outer - wall, wall - outer]) {
      const corners = mirrored([wall, parapet], [wall, slab]).map(([left, up]): Corner => [
        middle + left,
        up,
      ]);
      if (run[1] - run[0] > 1) beam(mesh, stations.slice(...run), corners);
    }
  }
  const halfLength = (BRIDGE.pierLength * width) / 2;
  for (const [i, station] of stations.entries()) {
    if (i === 0 || i === stations.length - 1)
      pier(mesh, station, [outer - wall, halfLength, depth / 3], groundAt);
    else if (station.support === SUPPORT.pier) pier(mesh, station, [girder, halfLength, depth / 2], groundAt);
  }
}

/** One mesh for each material. None is empty. */
export function roadMeshes(roads: readonly Road[], size: Size, groundAt: HeightAt): RoadMesh[] {
  const builders = new Map<RoadPart, MeshBuilder>();
  const meshOf = (part: RoadPart): MeshBuilder =>
    builders.get(part) ?? builders.set(part, new MeshBuilder(size)).get(part)!;
  for (const road of roads) {
    const stations = stationsOf(road);
    const isBridged = (i: number): boolean =>
      stations[i].support !== SUPPORT.earth && stations[i + 1].support !== SUPPORT.earth;
    pave(meshOf(road.surface), stations, road.width);
    for (const [start, end] of runsOf(stations.length - 1, (i) => !isBridged(i)))
      bank(meshOf('banks'), stations.slice(start, end + 1), road.width, groundAt);
    for (const [start, end] of runsOf(stations.length - 1, isBridged))
      bridge(meshOf('bridges'), stations.slice(start, end + 1), road.width, groundAt);
  }
  return Array.from(builders, ([part, builder]) => ({ part, ...builder.finish() }));
}
