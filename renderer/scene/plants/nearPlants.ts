// Picks the plants that are close enough to be meshes, and their detail, within a number of triangles and draw calls.
import { Sphere, type Frustum } from 'three';
import { PLANT, PLANT_STRIDE } from '../../../shared/landscape/forest';
import { groundAt, type Ground } from '../../../shared/landscape/sampling';
import type { Vec3 } from '../../../shared/math/vector';
import { copyRow, MODEL_COLUMN } from './instances';
import { BLOCK_METRES, TIERS, type TilePlants } from './tilePlants';

const RINGS = 64;
/** The shares of its range as a mesh at which a plant takes its second level of detail, and its third. */
export const COARSER_FROM = [0.28, 0.62];
/** A plant counts as at least this many triangles, which limits how many there are to sort and to upload. */
const LEAST_TRIANGLES = 200;

interface NearView {
  readonly eye: Vec3;
  readonly frustum: Frustum;
  readonly shown: Ground;
}

/** What the rest of a frame leaves for the meshes. */
export interface Allowance {
  readonly mostCalls: number;
  /** Those that grass has taken, out of the meshes' own. */
  readonly trianglesSpent: number;
}

export interface ModelSize {
  /** For each level of detail. */
  readonly triangles: readonly number[];
  /** From the trunk, for a height of 1. */
  readonly radius: number;
}

/** The plants of one model that are to be drawn in one level of detail. */
export interface Batch {
  readonly model: number;
  readonly detail: number;
  /** The draw calls that it takes, and the triangles that each plant takes in all of them. */
  readonly calls: number;
  readonly triangles: number;
  readonly rows: Float32Array;
  count: number;
  /** Its rows have changed since they were last uploaded. */
  isStale: boolean;
}

/** The plants at about one distance, as parallel lists which are reused from frame to frame. */
class Ring {
  readonly tiles: Float32Array[] = [];
  readonly rows: number[] = [];
  readonly ranges: number[] = [];
  readonly batches: Batch[] = [];
  count = 0;
  triangles = 0;

  constructor(readonly detail: number) {}
}

export class NearPlants {
  private models: ({ readonly radius: number; readonly batches: readonly Batch[] } | undefined)[] = [];
  private readonly rings = Array.from(
    { length: RINGS },
    (_, index) => new Ring(COARSER_FROM.filter((share) => index >= share * RINGS).length),
  );
  private readonly sphere = new Sphere();
  private picked: Batch[] = [];

  constructor(
    private readonly greatestRange: number,
    private readonly mostTriangles: number,
    private readonly passesOfFinest = 1,
  ) {}

  admit(model: number, { radius, triangles: byDetail }: ModelSize): void {
    const batches = byDetail.map((own, detail) => {
      const calls = detail === 0 ? this.passesOfFinest : 1;
      const triangles = Math.max(calls * own, LEAST_TRIANGLES);
      const rows = new Float32Array(PLANT_STRIDE * Math.ceil(this.mostTriangles / triangles));
      return { model, detail, calls, triangles, rows, count: 0, isStale: true };
    });
    this.models[model] = { radius, batches };
  }

  dismissAll(): void {
    this.models = [];
  }

  /** The batches that have any plants, each nearest first, and the range out to which they hold every plant in view. */
  pick(
    view: NearView,
    tiles: readonly TilePlants[],
    allowance: Allowance,
  ): { range: number; batches: Batch[] } {
    for (const ring of this.rings) ring.count = ring.triangles = 0;
    for (const batch of this.picked) batch.count = 0;
    for (const tile of tiles) this.searchTile(view, tile);
    const range = this.affordableRange(allowance);
    this.picked = [];
    for (const { tiles: sources, rows, ranges, batches, count } of this.rings) {
      for (let i = 0; i < count; i++) {
        if (ranges[i] >= range) continue;
        const batch = batches[i];
        if (batch.count === 0) this.picked.push(batch);
        if (copyRow(sources[i], rows[i], batch.rows, batch.count++)) batch.isStale = true;
      }
    }
    return { range, batches: this.picked };
  }

  /** It ends within the last ring that can be paid for in full, and slides across that as the view changes. */
  private affordableRange({ mostCalls, trianglesSpent }: Allowance): number {
    const rangeAt = (rings: number): number => (this.greatestRange * Math.max(0, rings)) / RINGS;
    const opened = new Set<Batch>();
    let left = this.mostTriangles - trianglesSpent;
    let calls = 0;
    for (const [index, { triangles, batches, count }] of this.rings.entries()) {
      if (triangles > left) return rangeAt(index - 1 + left / triangles);
      left -= triangles;
      for (let i = 0; i < count; i++) {
        if (!opened.has(batches[i])) calls += batches[i].calls;
        opened.add(batches[i]);
      }
      if (calls > mostCalls) return rangeAt(index);
    }
    return this.greatestRange;
  }

  private searchTile(view: NearView, tile: TilePlants): void {
    const { greatestRange, sphere } = this;
    const { bounds, blocksAcross } = tile;
    const [x, y] = view.eye;
    for (let block = 0; block < blocksAcross ** 2; block++) {
      const east = bounds.west + BLOCK_METRES * ((block % blocksAcross) + 0.5);
      const north = bounds.south + BLOCK_METRES * (Math.floor(block / blocksAcross) + 0.5);
      const nearest = Math.sqrt((east - x) ** 2 + (north - y) ** 2) - BLOCK_METRES * Math.SQRT1_2;
      if (nearest > greatestRange) continue;
      sphere.center.set(east, north, groundAt(view.shown, east, north) + BLOCK_METRES / 2);
      sphere.radius = 1.5 * BLOCK_METRES;
      if (!view.frustum.intersectsSphere(sphere)) continue;
      const { order, starts } = tile.blocks;
      const tiers = TIERS.filter((share) => nearest < share * greatestRange).length;
      const end = starts[block * TIERS.length + tiers];
      for (let i = starts[block * TIERS.length]; i < end; i++) this.consider(view, tile, order[i]);
    }
  }

  private consider({ eye, frustum, shown }: NearView, { rows, meshShares }: TilePlants, row: number): void {
    const { greatestRange, sphere } = this;
    const at = row * PLANT_STRIDE;
    const x = rows[at + PLANT.x];
    const y = rows[at + PLANT.y];
    const share = meshShares[row];
    const levelSquared = (x - eye[0]) ** 2 + (y - eye[1]) ** 2;
    if (levelSquared >= (share * greatestRange) ** 2) return;
    const model = this.models[rows[at + MODEL_COLUMN]];
    if (!model) return;
    const height = rows[at + PLANT.height];
    const z = groundAt(shown, x, y) + height / 2;
    const range = Math.sqrt(levelSquared + (z - eye[2]) ** 2) / share;
    sphere.center.set(x, y, z);
    sphere.radius = height * Math.sqrt(0.5 ** 2 + model.radius ** 2);
    if (range >= greatestRange || !frustum.intersectsSphere(sphere)) return;
    const ring = this.rings[Math.floor((RINGS * range) / greatestRange)];
    const batch = model.batches[ring.detail];
    ring.tiles[ring.count] = rows;
    ring.rows[ring.count] = row;
    ring.batches[ring.count] = batch;
    ring.ranges[ring.count++] = range;
    ring.triangles += batch.triangles;
  }
}
