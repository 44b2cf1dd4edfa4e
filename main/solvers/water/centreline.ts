// From a chain of samples to a smooth line down the middle of its valley.
import { xOf, yOf } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import type { Ground } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { distanceBetween, smoothLine, type Station } from './course';
import type { Drainage } from './drainage';
import { widthOf } from './hydraulics';

export interface LineRules {
  /** Width against that of an average river. */
  readonly widening: number;
  /** In metres. */
  readonly greatestWidth: number;
  readonly key: number;
}

/** A wide river cannot follow every turn of the grid, so its stations are at least this many widths apart. */
const LEAST_STEP_WIDTHS = 0.6;
const SMOOTHING_PASSES = 5;
/** In cells. A wander of under half a cell adds only what the grid cannot resolve, and bends its straight runs. */
const WANDER_LENGTH = 3.5;
const WANDER_REACH = 0.45;
/** How many samples ahead a river looks for a way round a detour. */
const LONGEST_DETOUR = 24;

/** Leaves out the hairpins by which the drainage visits the lowest sample of a dry hollow. */
function withoutDetours({ grid: { columns }, height }: Ground, samples: readonly number[]): number[] {
  const kept: number[] = [];
  for (let index = 0; index < samples.length; index++) {
    const sample = samples[index];
    kept.push(sample);
    for (let ahead = Math.min(samples.length - 1, index + LONGEST_DETOUR); ahead > index + 2; ahead--) {
      const apart = Math.abs(samples[ahead] - sample);
      if (
        (apart === 1 || Math.abs(apart - columns) <= 1) &&
        height[samples[ahead - 1]] <= height[samples[ahead]]
      ) {
        index = ahead - 1;
        break;
      }
    }
  }
  return kept;
}

function stationsAt(
  ground: Ground,
  { flow, level }: Drainage,
  samples: readonly number[],
  rules: LineRules,
): Station[] {
  const { grid, height } = ground;
  return samples.map((sample, index) => {
    // The last sample's flow is not this river's alone, and that of one in a lake has yet to evaporate.
    const own = Math.min(index, samples.length - 2);
    const discharge = Math.min(flow[samples[own]], flow[samples[own + 1]]);
    return {
      x: xOf(grid, sample % grid.columns),
      y: yOf(grid, Math.floor(sample / grid.columns)),
      surface: level[sample] === DRY ? height[sample] : level[sample],
      width: Math.min(rules.greatestWidth, rules.widening * widthOf(discharge)),
      discharge,
    };
  });
}

function thinned(stations: readonly Station[]): Station[] {
  const kept = [stations[0]];
  const mouth = stations[stations.length - 1];
  for (const station of stations.slice(1, -1)) {
    const step = LEAST_STEP_WIDTHS * station.width;
    if (
      distanceBetween(station, kept[kept.length - 1]) >= step &&
      distanceBetween(station, mouth) >= step / 2
    )
      kept.push(station);
  }
  return [...kept, mouth];
}

function wander(stations: readonly Station[], cell: number, key: number): void {
  for (const station of stations.slice(1, -1)) {
    const u = station.x / (WANDER_LENGTH * cell);
    const v = station.y / (WANDER_LENGTH * cell);
    station.x += WANDER_REACH * cell * valueNoise(u, v, key);
    station.y += WANDER_REACH * cell * valueNoise(u, v, key + 1);
  }
}

/** `source` is where the river really begins, if that is not on its first sample. */
export function centreline(
  ground: Ground,
  drainage: Drainage,
  samples: readonly number[],
  source: { x: number; y: number } | undefined,
  rules: LineRules,
): Station[] {
  const stations = thinned(stationsAt(ground, drainage, withoutDetours(ground, samples), rules));
  if (source) [stations[0].x, stations[0].y] = [source.x, source.y];
  wander(stations, ground.grid.cell, rules.key);
  smoothLine(stations, SMOOTHING_PASSES);
  return stations;
}
