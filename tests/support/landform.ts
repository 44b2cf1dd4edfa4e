// Measures that tell real terrain from raw noise and from erosion that is locked to the grid.
import type { Field, Grid } from '../../shared/landscape/grid';

/** Real mountain ranges lie within these at 513 samples. */
const BANDS = {
  pitPercent: [0, 5],
  flatPercent: [0, 15],
  concavity: [0.15, 0.6],
  hack: [0.38, 0.58],
  curvatureSkew: [-2.5, 0.4],
  roughness: [0.1, 0.3],
  gridBias: [-0.05, 0.05],
} as const;
export type Landform = Record<keyof typeof BANDS, number>;

/** As a share of the relief. Shallower hollows are ignored. */
const POND_DEPTH = 0.002;
/** The drained cells that make a channel. */
const [LEAST_CHANNEL, MOST_CHANNEL] = [32, 8192];
const FLAT_SLOPE = 1e-5;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const quantile = (values: number[], share: number) =>
  Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];
const lengthOf = (direction: number) => (direction % 2 ? Math.SQRT2 : 1);
const stepsOn = (columns: number) => [
  1,
  columns + 1,
  columns,
  columns - 1,
  -1,
  -columns - 1,
  -columns,
  1 - columns,
];

function fittedSlope(points: number[][]) {
  const [meanX, meanY] = [0, 1].map((axis) => mean(points.map((point) => point[axis])));
  return (
    mean(points.map(([x, y]) => (x - meanX) * (y - meanY))) / mean(points.map(([x]) => (x - meanX) ** 2))
  );
}

/** The samples that lie at least `margin` from the edge. */
function within({ columns, rows }: Grid, margin: number) {
  const samples: number[] = [];
  for (let row = margin; row < rows - margin; row++)
    for (let column = margin; column < columns - margin; column++) samples.push(row * columns + column);
  return samples;
}

function heapBy(level: Float64Array) {
  const heap: number[] = [];
  const push = (i: number) => {
    let at = heap.length;
    for (; at > 0 && level[heap[(at - 1) >> 1]] > level[i]; at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = i;
  };
  const pop = () => {
    const [top, last] = [heap.at(0), heap.pop()];
    if (last === undefined || heap.length === 0) return top;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && level[heap[child + 1]] < level[heap[child]]) child++;
      if (level[heap[child]] >= level[last]) break;
      heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
  };
  return { push, pop };
}

/** Raises hollows to their spill level, and lists the inner samples from low to high. */
export function flooded(grid: Grid, height: Field) {
  const level = Float64Array.from(height);
  const isInner = new Uint8Array(height.length);
  for (const i of within(grid, 1)) isInner[i] = 1;
  const isWaiting = isInner.slice();
  const { push, pop } = heapBy(level);
  for (let i = 0; i < height.length; i++) if (!isInner[i]) push(i);
  const steps = stepsOn(grid.columns);
  const order: number[] = [];
  for (let i = pop(); i !== undefined; i = pop()) {
    if (isInner[i]) order.push(i);
    for (let direction = 0; direction < steps.length; direction++) {
      const next = i + steps[direction];
      if (!isWaiting[next]) continue;
      isWaiting[next] = 0;
      level[next] = Math.max(height[next], level[i] + 1e-7 * lengthOf(direction));
      push(next);
    }
  }
  return { level, order };
}

/** Steepest descent: the area drained, the longest path upstream and the slope. */
function descend({ columns, cell }: Grid, level: Float64Array, order: number[]) {
  const [area, path, slope] = [1, 0, 0].map((start) => new Float64Array(level.length).fill(start));
  const steps = stepsOn(columns);
  for (const i of order.toReversed()) {
    let best = 0;
    steps.forEach((step, direction) => {
      const fall = (level[i] - level[i + step]) / (lengthOf(direction) * cell);
      if (fall > slope[i]) [slope[i], best] = [fall, direction];
    });
    area[i + steps[best]] += area[i];
    path[i + steps[best]] = Math.max(path[i + steps[best]], path[i] + lengthOf(best));
  }
  return { area, path, slope };
}

/** θ in slope ∝ area^−θ, from the median slope in each doubling of area. */
function concavityOf(channels: number[], area: Float64Array, slope: Float64Array) {
  const points: number[][] = [];
  for (let least = LEAST_CHANNEL; least < MOST_CHANNEL; least *= 2) {
    const slopes = channels
      .filter((i) => area[i] >= least && area[i] < 2 * least && slope[i] > FLAT_SLOPE)
      .map((i) => slope[i]);
    if (slopes.length > 30) points.push([Math.log(least), Math.log(quantile(slopes, 0.5))]);
  }
  return -fittedSlope(points);
}

const laplacian = (field: ArrayLike<number>, i: number, columns: number, reach: number) =>
  field[i - reach] +
  field[i + reach] +
  field[i - reach * columns] +
  field[i + reach * columns] -
  4 * field[i];

function skewOf(values: number[]) {
  const middle = mean(values);
  const moment = (power: number) => mean(values.map((value) => (value - middle) ** power));
  return moment(3) / moment(2) ** 1.5;
}

/** The eighth harmonic of the valleys' directions: 0 with no preference, and 1 if all follow the grid. */
function gridBiasOf(grid: Grid, height: Field) {
  const { columns } = grid;
  const blurred = (field: Float64Array, step: number) =>
    field.map((value, i) => (field[i - step] + 2 * value + field[i + step]) / 4);
  const soft = blurred(blurred(Float64Array.from(height), 1), columns);
  let [sum, total] = [0, 0];
  for (const i of within(grid, 3)) {
    if (laplacian(soft, i, columns, 1) <= 0) continue;
    const [north, south] = [i - columns, i + columns];
    const straight = soft[i - 1] + soft[i + 1] - soft[north] - soft[south];
    const diagonal = (soft[south + 1] + soft[north - 1] - soft[south - 1] - soft[north + 1]) / 2;
    const weight = Math.hypot(straight, diagonal);
    sum += weight * Math.cos(4 * Math.atan2(diagonal, straight));
    total += weight;
  }
  return sum / total;
}

export function landformOf(grid: Grid, height: Field): Landform {
  const inner = within(grid, 1);
  const { level, order } = flooded(grid, height);
  const { area, path, slope } = descend(grid, level, order);
  const heights = inner.map((i) => height[i]);
  const pond = Math.max(0.01, POND_DEPTH * (quantile(heights, 0.99) - quantile(heights, 0.01)));
  const percent = (test: (i: number) => boolean) => (100 * inner.filter(test).length) / inner.length;
  const channels = inner.filter((i) => area[i] >= LEAST_CHANNEL && area[i] < MOST_CHANNEL);
  const [fine, broad] = [1, 4].map((reach) =>
    within(grid, reach).map((i) => laplacian(height, i, grid.columns, reach)),
  );
  return {
    pitPercent: percent((i) => level[i] - height[i] > pond),
    flatPercent: percent((i) => slope[i] <= FLAT_SLOPE),
    concavity: concavityOf(channels, area, slope),
    hack: fittedSlope(channels.map((i) => [Math.log(area[i]), Math.log(path[i])])),
    curvatureSkew: skewOf(fine),
    roughness: mean(fine.map(Math.abs)) / mean(broad.map(Math.abs)),
    gridBias: gridBiasOf(grid, height),
  };
}

/** The measures that lie outside their bands. */
export const outOfBands = (landform: Landform) =>
  Object.entries(landform).filter(([name, value]) => {
    const [least, most] = BANDS[name as keyof Landform];
    return !(value >= least && value <= most);
  });
