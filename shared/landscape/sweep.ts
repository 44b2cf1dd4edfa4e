// Triangles from cross-sections that are carried along a road, and cut off at the world's edge.
import { clamp } from '../math/scalar';
import { cross, normalise, subtract, type Vec3 } from '../math/vector';
import type { Size } from './grid';
import type { TriangleMesh } from './plantModel';
import { leftOf, type RoadStation } from './roads';

export interface SweptMesh extends TriangleMesh {
  /** For each vertex, the x and y of its offset from the centreline. */
  readonly offsets: Float32Array;
}

/** A corner of a cross-section: metres to the left of the centreline, and up from the surface. */
export type Corner = readonly [left: number, up: number];

export class MeshBuilder {
  private readonly lists = { positions: [], normals: [], uvs: [], offsets: [], indices: [] } as Record<
    keyof SweptMesh,
    number[]
  >;

  constructor(private readonly size: Size) {}

  /** The strip that one side of a cross-section sweeps. It faces up if it runs from left to right. */
  sweep(
    stations: readonly RoadStation[],
    sideAt: (station: RoadStation) => readonly [Corner, Corner],
    picture = { from: 0, to: 1, metres: 1 },
  ): void {
    for (const [index, station] of stations.entries()) {
      const [from, to] = sideAt(station).map((corner) => pointOf(station, corner));
      const normal = normalise(cross(subtract(to, from), [station.east, station.north, station.grade]));
      const v = station.distance / picture.metres;
      const first = this.addVertex(station, from, normal, picture.from, v);
      this.addVertex(station, to, normal, picture.to, v);
      if (index > 0) this.lists.indices.push(first - 2, first - 1, first, first - 1, first + 1, first);
    }
  }

  /** A flat, convex face whose corners run anticlockwise from its front. */
  face(station: RoadStation, corners: readonly Vec3[]): void {
    const normal = normalise(cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0])));
    const [first] = corners.map((corner) => this.addVertex(station, corner, normal, 0, 0));
    for (let i = 2; i < corners.length; i++) this.lists.indices.push(first, first + i - 1, first + i);
  }

  /** Closes both ends of a sweep whose corners run clockwise, as seen looking along the road. */
  cap(stations: readonly RoadStation[], cornersAt: (station: RoadStation) => readonly Corner[]): void {
    for (const station of [stations[0], stations[stations.length - 1]]) {
      const corners = cornersAt(station).map((corner) => pointOf(station, corner));
      this.face(station, station === stations[0] ? corners.toReversed() : corners);
    }
  }

  finish(): SweptMesh {
    const { positions, normals, uvs, offsets, indices } = this.lists;
    return {
      positions: new Float32Array(positions),
      normals: new Float32Array(normals),
      uvs: new Float32Array(uvs),
      offsets: new Float32Array(offsets),
      indices: new Uint32Array(indices),
    };
  }

  private addVertex(station: RoadStation, point: Vec3, normal: Vec3, u: number, v: number): number {
    const { positions, normals, uvs, offsets } = this.lists;
    const x = clamp(point[0], -this.size[0] / 2, this.size[0] / 2);
    const y = clamp(point[1], -this.size[1] / 2, this.size[1] / 2);
    normals.push(...normal);
    uvs.push(u, v);
    offsets.push(x - station.x, y - station.y);
    return positions.push(x, y, point[2]) / 3 - 1;
  }
}

export function pointOf(station: RoadStation, [left, up]: Corner, ahead = 0): Vec3 {
  const [x, y] = leftOf(station, left);
  return [x + ahead * station.east, y + ahead * station.north, station.z + up];
}
