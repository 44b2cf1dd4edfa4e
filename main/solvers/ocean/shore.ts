// What a shore does to a family of waves: it delays them, shelters its lee, heaps them up by Green's law, and breaks
// them where they are higher than 0.78 of the depth (McCowan).
import type { Field, Grid } from '../../../shared/landscape/grid';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { significantHeight, type Family, type Train } from '../../../shared/motion/ocean';
import { awayFrom, type Vec2 } from '../../../shared/motion/wind';
import { checkpoint, checkpointAt } from '../checkpoint';
import { blurInPlace } from '../fields/blur';
import { delaysOver, slowing } from './refraction';

const BREAKING_RATIO = 0.78;
/** The share of a wave's height that is left to run up the beach, and how high that wets it. */
const SWASH = 0.2;
const RUN_UP = 0.3;
/** Waves take the water to be no shallower than this share of their height, or their orbits would fold the surface. */
const LEAST_DEPTH = 0.5;
const MOST_HEAPED = 1.5;
/** Waves come from a fan of bearings, so a lee has soft edges. */
const FAN_DEG = [-28, 0, 28];
/** What is left of them in the deepest lee, and the metres of open water in which they mostly recover. */
const CALMEST = 0.22;
const RECOVERY_METRES = 2500;
const LAG_OVER_PEAK = 1.25;

export interface Sea {
  readonly grid: Grid;
  /** Four numbers a sample, as in `Ocean`. */
  readonly surf: Float32Array;
}

export interface Waves {
  readonly trains: readonly Train[];
  /** Where most of their energy is. */
  readonly frequency: number;
  readonly fromDeg: number;
}

/** Adds how much of the waves that run one way gets past the land. */
function addExposure({ grid: { columns, rows, cell }, surf }: Sea, [east, north]: Vec2, sum: Field): void {
  checkpoint();
  const [across, down] = [east < 0 ? -1 : 1, north > 0 ? -1 : 1];
  const sideways = Math.abs(east) / (Math.abs(east) + Math.abs(north));
  const recovery = Math.min(1, cell / RECOVERY_METRES);
  const behind = new Float32Array(columns).fill(1);
  for (let row = down > 0 ? 0 : rows - 1; row >= 0 && row < rows; row += down) {
    for (
      let column = across > 0 ? 0 : columns - 1, beside = 1;
      column >= 0 && column < columns;
      column += across
    ) {
      const i = row * columns + column;
      beside = surf[4 * i + 2] > 0 ? mix(mix(behind[column], beside, sideways), 1, recovery) : 0;
      sum[i] += behind[column] = beside;
    }
  }
}

/** From 0 in a lee to 1 in the open. A beach has that of the water before it. */
function exposureOf(sea: Sea, fromDeg: number): Field {
  const { grid, surf } = sea;
  const wet = new Float32Array(surf.length / 4).map((_, i) => (surf[4 * i + 2] > 0 ? FAN_DEG.length : 0));
  const sum = new Float32Array(wet.length);
  for (const veer of FAN_DEG) addExposure(sea, awayFrom(fromDeg + veer), sum);
  for (const field of [sum, wet]) blurInPlace(grid, field, 3 * grid.cell);
  return sum.map((exposure, i) => Math.min(1, exposure / Math.max(wet[i], 1e-6)));
}

function meanAlongEdges({ columns }: Grid, field: Field): number {
  const edges = field.filter((_, i) => i < columns || i >= field.length - columns || (i + 1) % columns < 2);
  return edges.reduce((sum, value) => sum + value, 0) / edges.length;
}

/** It also adds their surf to the sea's. `weight` multiplies their height. */
export function meetShore(sea: Sea, { trains, frequency, fromDeg }: Waves, weight: Field | null): Family {
  const { grid, surf } = sea;
  const { columns, rows, cell } = grid;
  const shore = new Float32Array(new SharedArrayBuffer(surf.byteLength));
  const height = significantHeight(trains);
  if (height === 0) return { trains: [], greatestLag: 0, openGain: 0, shore };
  const slowings = new Float32Array(columns * rows).map((_, i) =>
    slowing(frequency, Math.max(surf[4 * i + 2], LEAST_DEPTH * height)),
  );
  const delays = blurInPlace(grid, delaysOver(grid, slowings, frequency, awayFrom(fromDeg)), cell);
  const exposure = exposureOf(sea, fromDeg);
  for (let i = 0; i < delays.length; i++) {
    checkpointAt(i);
    const column = i % columns;
    const depth = Math.max(surf[4 * i + 2], 0);
    const sheltered = height * mix(CALMEST, 1, exposure[i]) * (weight ? weight[i] : 1);
    const unbroken = sheltered * Math.min(Math.max(1, Math.sqrt(slowings[i] / 2)), MOST_HEAPED);
    const [west, east] = [column > 0 ? i - 1 : i, column < columns - 1 ? i + 1 : i];
    const [north, south] = [i >= columns ? i - columns : i, i < delays.length - columns ? i + columns : i];
    shore[4 * i] = delays[i];
    shore[4 * i + 1] = Math.min(unbroken, BREAKING_RATIO * depth + SWASH * sheltered) / height;
    shore[4 * i + 2] = (delays[east] - delays[west]) / ((east - west) * cell);
    shore[4 * i + 3] = (columns * (delays[north] - delays[south])) / ((south - north) * cell);
    // The highest of a set break farther out than the significant wave does, and ripples make no surf.
    const breaking =
      smoothstep(2.4 * unbroken + 1e-6, 0.9 * unbroken, depth) * smoothstep(0.1, 1.2, sheltered);
    surf[4 * i] = Math.max(surf[4 * i], breaking);
    surf[4 * i + 1] = Math.hypot(surf[4 * i + 1], RUN_UP * sheltered);
  }
  return {
    trains,
    greatestLag: LAG_OVER_PEAK * frequency,
    openGain: weight ? meanAlongEdges(grid, weight) : 1,
    shore,
  };
}
