// Plain versions of the passes that find summits, stand cones, scoop troughs and judge hollows. Each asks, sample by
// sample, what the kernels work out by sweeping or spreading.
import type { Field, Grid } from '../../shared/landscape/grid';
import { clamp, smoothstep } from '../../shared/math/scalar';
import { bySample } from './erosionRock';

export interface Rivers extends Grid {
  readonly bed: Field;
  readonly receivers: Int32Array;
}

const cellsApart = ({ columns }: Grid, a: number, b: number) =>
  Math.hypot((a % columns) - (b % columns), Math.floor(a / columns) - Math.floor(b / columns));

/** The samples from one down to its outlet, which is left out. */
function courseOf(receivers: Int32Array, head: number) {
  const course = [];
  for (let i = head; receivers[i] !== i; i = receivers[i]) course.push(i);
  return course;
}

/** The greatest value at the offsets, up to `reach` each way, that pass a test. */
export function greatestNear(grid: Grid, field: Field, reach: number, counts = (_distance: number) => true) {
  return bySample(grid, (x, y) => {
    let greatest = -Infinity;
    for (let row = Math.max(0, y - reach); row <= Math.min(grid.rows - 1, y + reach); row++)
      for (let column = Math.max(0, x - reach); column <= Math.min(grid.columns - 1, x + reach); column++)
        if (counts(Math.hypot(column - x, row - y)))
          greatest = Math.max(greatest, field[row * grid.columns + column]);
    return greatest;
  });
}

type ConeKind = Record<
  'leastArea' | 'mostArea' | 'thickness' | 'reach' | 'steepestBed' | 'gentlestFlank' | 'droop' | 'cliffSlope',
  number
>;

/**
 * The upper envelope of the bed and the cones, stood from the top down unless their tips are buried already. It holds
 * where cones are short, and no ridge stands in their way.
 */
export function coned(rivers: Rivers, area: Field, supply: Field, kind: ConeKind) {
  const { bed, receivers, cell } = rivers;
  const cones = [...bed.keys()]
    .sort((a, b) => bed[b] - bed[a])
    .flatMap((apex) => {
      const catchment = area[apex] * (cell / 1000) ** 2;
      const isFed =
        catchment >= kind.leastArea && catchment <= kind.mostArea && supply[apex] >= kind.cliffSlope;
      const course = courseOf(receivers, apex);
      if (!isFed || course.length === 0) return [];
      const length = Math.max(2 * cell, kind.reach * catchment ** 0.4);
      const chords = [1, 2, 3].map((reaches) => {
        const toe = receivers[course[Math.min(reaches * Math.floor(length / cell), course.length) - 1]];
        return (bed[apex] - bed[toe]) / (cell * cellsApart(rivers, apex, toe));
      });
      const slope = Math.max(...chords);
      const share = clamp((supply[apex] - 0.025) / 0.2) * clamp(3 * (1 - slope / kind.steepestBed));
      const depth = kind.thickness * catchment ** 0.35 * share;
      const flank = Math.max(kind.gentlestFlank, slope + depth / length);
      return depth > 0 ? [{ apex, top: bed[apex] + depth, flank, length }] : [];
    });
  return cones.reduce((height, { apex, top, flank, length }) => {
    if (top <= height[apex]) return height;
    return height.map((ground, i) => {
      const out = cell * cellsApart(rivers, apex, i);
      return Math.max(ground, top - flank * out - (kind.droop * out ** 2) / length);
    });
  }, bed);
}

/** The lower envelope of the bed and every bowl. Each sample's snow is followed down its own course as it melts. */
export function glaciated(
  rivers: Rivers,
  erodibility: Field,
  snowFrom: number,
  snowTo: number,
  extent: number,
) {
  const { bed, receivers, cell } = rivers;
  const snow = bed.map((level) => smoothstep(snowFrom, snowTo, level));
  const ice = new Float64Array(bed.length);
  snow.forEach((fallen, head) => {
    let left = fallen * (cell / 1000) ** 2;
    for (const i of courseOf(receivers, head)) {
      ice[i] += left;
      left *= 1 - 0.0003 * cell * (1 - snow[i]);
    }
  });
  const bowls = [...ice.entries()]
    .map(([centre, load]) => ({
      centre,
      load,
      size: Math.sqrt(extent * clamp(erodibility[centre])) * load ** 0.22,
    }))
    .filter(({ load, size }) => load >= 0.12 && 340 * size >= cell);
  return bed.map((ground, i) =>
    bowls.reduce((lowest, { centre, size }) => {
      const out = (cell * cellsApart(rivers, centre, i)) / (340 * size);
      return Math.min(lowest, bed[centre] + size * (0.42 * 340 * (0.7 * out ** 2 + 0.3 * out ** 4) - 25));
    }, ground),
  );
}

/** The deepest sample of each hollow that needs more than reaches it, by recursion upstream from its brim. */
export function starvedHollows(receivers: Int32Array, wear: Field, need: Field, shallowest: number) {
  const donors = Array.from(receivers, (): number[] => []);
  receivers.forEach((receiver, i) => receiver !== i && donors[receiver].push(i));
  const hollowBehind = (i: number): number[] =>
    donors[i].filter((donor) => need[donor] > 0).flatMap((donor) => [donor, ...hollowBehind(donor)]);
  const arriving = (i: number): number => donors[i].reduce((sum, donor) => sum + leaving(donor), 0);
  const leaving = (i: number): number =>
    wear[i] + (need[i] > 0 ? arriving(i) - need[i] : Math.max(0, arriving(i)));
  return [...need.keys()]
    .filter((i) => need[i] === 0 && arriving(i) < 0)
    .map((brim) => hollowBehind(brim).reduce((a, b) => (need[b] > need[a] ? b : a)))
    .filter((deepest) => need[deepest] >= shallowest);
}
