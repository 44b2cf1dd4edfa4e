// Rivers that are drawn as lines. Each gets a floor that only falls, a valley about that floor, and a chain of samples
// that drain along it. The floor follows the ground down and cuts level through rises. It never goes below its own
// mouth, so its water runs on into the natural network; where the ground dips lower, it crosses on a bank.
import type { Curve } from '../../../shared/curves/curve';
import { columnOf, isInside, rowOf, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { valueAt, type Ground } from '../../../shared/landscape/sampling';
import { clamp, mix, rangeOf } from '../../../shared/math/scalar';
import { floats, inWorkspace } from '../../kernels/workspace';
import { shapeGround } from '../sketch/landform';
import { distancesAlong, reversed, risesOf, runsWhere, type Line } from '../sketch/line';
import { roughLine, SMOOTH } from '../sketch/roughLine';

export interface DrawnRiver extends Curve {
  /** What its source gives, in m³/s. */
  readonly discharge: number;
  /** From brink to brink, in metres. */
  readonly valleyWidth: number;
}

export interface Reach {
  /** Its source. */
  readonly x: number;
  readonly y: number;
  readonly discharge: number;
  /** From the source down, each beside the one before and lower than it. */
  readonly samples: readonly number[];
}

export interface Setting {
  readonly size: Size;
  readonly seaLevel: number;
  readonly key: number;
  /** No river is drawn where this is zero. */
  readonly weight: Field | null;
}

/** The least gradient of a floor, which is enough to say which way is down. */
const LEAST_GRADIENT = 1e-4;
/** The share of its mean gradient that a floor keeps while it cuts through a rise. */
const KEPT_GRADIENT = 0.15;
/** How deep the floor lies in open ground, against the valley's width. */
const INCISION = 0.03;
/** A deep cut widens its valley until the walls have this mean gradient. */
const STEEPEST_WALLS = 0.7;
const LEAST_HALF_WIDTH_CELLS = 2;
/** A float32 tells apart heights that differ by this share. */
const PRECISION = 2 ** -22;

/** The stretches on the world's dry land, each from its higher end to the first vertex in the sea. */
function stretchesOf(ground: Ground, river: DrawnRiver, { size, seaLevel, weight }: Setting): Line[] {
  const { grid, height } = ground;
  const points = river.points.map(({ x, y }) => ({ x, y, z: null }));
  const line = roughLine({ points, closed: false }, grid.cell / 2, SMOOTH, (x, y) =>
    valueAt(grid, height, x, y),
  );
  const isDry = (i: number): boolean => line.z[i] >= seaLevel;
  const isWanted = (x: number, y: number): boolean =>
    isInside(size, x, y) && (!weight || valueAt(grid, weight, x, y) > 0);
  const isOwn = line.x.map((x, i) => isWanted(x, line.y[i]) && (isDry(i - 1) || isDry(i) || isDry(i + 1)));
  return runsWhere(line, isOwn).map((run) => (run.z[0] < run.z[run.z.length - 1] ? reversed(run) : run));
}

function floorOf(line: Line, depth: number): Line {
  const along = distancesAlong(line);
  const [length, mouth] = [along[along.length - 1], line.z[along.length - 1]];
  const gradient = Math.max(LEAST_GRADIENT, (KEPT_GRADIENT * (line.z[0] - mouth)) / length || 0);
  let floor = Infinity;
  const z = line.z.map((ground, i) => {
    floor = Math.min(ground - depth, floor - gradient * (along[i] - along[Math.max(0, i - 1)]));
    return Math.max(floor, mouth + gradient * (length - along[i]));
  });
  return { ...line, z };
}

function carveValley(ground: Ground, floor: Line, valleyWidth: number, key: number): void {
  const { cell } = ground.grid;
  const [deepest, highest] = rangeOf(risesOf(ground, floor));
  const width = Math.max(
    valleyWidth / 2,
    Math.max(-deepest, highest) / STEEPEST_WALLS,
    LEAST_HALF_WIDTH_CELLS * cell,
  );
  const flanks = { leftWidth: width, rightWidth: width, leftSlope: 0.3, rightSlope: 0.3, crags: 0.2, key };
  const valley = { ...flanks, line: floor, rounding: Math.max(cell, width / 8), detail: 0.8, isTable: false };
  inWorkspace(() => shapeGround(ground, floats(ground.height.length), valley));
}

/** The samples nearest to a line, each with the line's height. None is on the world's edge. */
function chainAlong(grid: Grid, size: Size, { x, y, z }: Line): { sample: number; level: number }[] {
  const chain: { sample: number; level: number }[] = [];
  const inland = (place: number, side: number): number =>
    Math.max(0, clamp(place, 1, Math.ceil(side / grid.cell) - 1));
  for (let i = 1; i < x.length; i++) {
    const steps = Math.ceil((2 * Math.hypot(x[i] - x[i - 1], y[i] - y[i - 1])) / grid.cell) || 1;
    for (let step = 0; step <= steps; step++) {
      const column = inland(Math.round(columnOf(grid, mix(x[i - 1], x[i], step / steps))), size[0]);
      const row = inland(Math.round(rowOf(grid, mix(y[i - 1], y[i], step / steps))), size[1]);
      const sample = row * grid.columns + column;
      if (sample !== chain.at(-1)?.sample) chain.push({ sample, level: mix(z[i - 1], z[i], step / steps) });
    }
  }
  return chain;
}

/** Sets a chain's samples to its floor, each strictly above the next. Where it crosses itself, the lower holds. */
function grade(height: Field, chain: readonly { sample: number; level: number }[], mouth: number): void {
  let least = mouth;
  const levels = chain
    .toReversed()
    .map(({ level }) => (least = Math.max(level, least + PRECISION * (1 + Math.abs(least)))))
    .toReversed();
  for (const [i, { sample }] of chain.entries()) height[sample] = levels[i];
}

/** Changes the ground, which must be in the workspace. */
export function layDrawnRivers(ground: Ground, rivers: readonly DrawnRiver[], setting: Setting): Reach[] {
  return rivers.flatMap((river) =>
    stretchesOf(ground, river, setting).map((stretch) => {
      const floor = floorOf(stretch, INCISION * river.valleyWidth);
      const chain = chainAlong(ground.grid, setting.size, floor);
      if (chain.length > 1) {
        carveValley(ground, floor, river.valleyWidth, setting.key);
        grade(ground.height, chain, floor.z[floor.z.length - 1]);
      }
      return {
        x: floor.x[0],
        y: floor.y[0],
        discharge: river.discharge,
        samples: chain.map(({ sample }) => sample),
      };
    }),
  );
}

/** Makes each reach's samples drain along it. They only ever drain downhill, so there can be no loop. */
export function leadAlong(
  reaches: readonly Reach[],
  height: Field,
  receivers: Int32Array,
  seaLevel: number,
): void {
  for (const { samples } of reaches)
    for (let i = 1; i < samples.length; i++)
      if (height[samples[i - 1]] > height[samples[i]] && height[samples[i - 1]] >= seaLevel)
        receivers[samples[i - 1]] = samples[i];
}
