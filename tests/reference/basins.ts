// The drainage of main/solvers/water as plain loops.
import type { chooseReceivers } from '../../main/kernels/built/waterRouting';
import type { Field, Grid } from '../../shared/landscape/grid';
import { sampleAt } from '../../shared/landscape/sampling';
import { valueNoise } from '../../shared/math/noise';
import { signedRandom } from '../../shared/math/random';
import { clamp } from '../../shared/math/scalar';
import { mapSamples, neighboursOf } from './samples';
import { pathFrom } from './streamPower';

/** In cells: an apron, less a cone, plus octaves of folded noise. The kernel finds it only on level ground. */
export function swell(grid: Grid, apron: Field, side: number, key: number) {
  const { columns, rows } = grid;
  const across = Math.max(columns, rows) - 1;
  const apronGrid = { ...grid, columns: side, rows: side };
  return mapSamples(grid, (_, x, y) => {
    let sum = across * sampleAt(apronGrid, apron, (x / (columns + 3)) * (side - 1), (y / rows) * (side - 1));
    for (let octave = 0, length = across / 3.5; length > 7; octave++, length /= 2.3)
      sum += 0.8 * length * Math.abs(valueNoise(x / length, y / length, key + octave));
    return sum - 0.7 * Math.hypot(x - columns / 2, y - rows / 2);
  });
}

type Terrain = Omit<Parameters<typeof chooseReceivers>[1], 'receivers' | 'labels'>;

/** Each sample drains down its steepest slope, weighed by how well that suits a random lean. Outlets give `null`. */
export function receivers(grid: Grid, terrain: Terrain) {
  const { height, key } = terrain;
  return mapSamples(grid, (i, x, y) => {
    const isInland = x > 0 && x < terrain.eastEdge && y > 0 && y < terrain.southEdge;
    if (!isInland || height[i] < terrain.seaLevel) return null;
    const [eastward, southward] = [key, key + 1].map(
      (own) => 0.65 * clamp(valueNoise(x / 5, y / 5, own) + signedRandom(x, y, own) / 2, -1, 1),
    );
    const steepest = (field: Field, choices: ReturnType<typeof neighboursOf>) =>
      choices
        .map(({ sample, east, south }) => {
          const run = Math.hypot(east, south);
          const favour = 1 + (east * eastward + south * southward) / run;
          return { sample, pull: (favour * (field[i] - field[sample])) / run };
        })
        .filter(({ pull }) => pull > 0)
        .toSorted((a, b) => a.pull - b.pull)
        .at(-1)?.sample;
    const around = neighboursOf(grid, i);
    const level = around.filter(({ sample }) => height[sample] === height[i]);
    return steepest(height, around) ?? steepest(terrain.swell, level) ?? i;
  });
}

/** Basin 0 drains to the outlets. The others are numbered in the order in which their samples are first met. */
export function basins(drainsTo: number[], isOutlet: (i: number) => boolean) {
  const ends = drainsTo.map((_, i) => pathFrom(drainsTo, i).at(-1)!);
  const pits = [...new Set(ends)].filter((end) => !isOutlet(end));
  const numbers = new Map(pits.map((pit, index) => [pit, index + 1]));
  return { pits, labels: ends.map((end) => numbers.get(end) ?? 0) };
}

/** Each sample's own amount plus its donors' flows. A loss can take all that arrives, but no more. */
export function flows(drainsTo: number[], amounts: Field) {
  const donors = drainsTo.map((): number[] => []);
  for (const [i, receiver] of drainsTo.entries()) if (receiver !== i) donors[receiver].push(i);
  const flowAt = (i: number): number => {
    const total = donors[i].reduce((sum, donor) => sum + flowAt(donor), amounts[i]);
    return drainsTo[i] === i ? total : Math.max(0, total);
  };
  return drainsTo.map((_, i) => flowAt(i));
}

/** The rain on the part of each sample's square that lies within the world. */
export function runoff(grid: Grid, rain: Field, cellsEast: number, cellsSouth: number) {
  const overlap = (middle: number, cells: number) =>
    Math.max(0, Math.min(cells, middle + 0.5) - Math.max(0, middle - 0.5));
  return mapSamples(grid, (i, x, y) => rain[i] * overlap(x, cellsEast) * overlap(y, cellsSouth));
}

export type Divides = { height: Field; swell: Field; labels: ArrayLike<number> };

/** The basins that a step joins, and how high it is: on the ground, and on the swell that breaks ties. */
export function passOver({ labels, ...fields }: Divides, a: number, b: number) {
  const topOf = (field: Field) => Math.max(field[a], field[b]);
  return { between: `${labels[a]} ${labels[b]}`, height: topOf(fields.height), swell: topOf(fields.swell) };
}

/** The lowest step between each two basins that touch, from the higher number to the lower. */
export function lowestPasses(grid: Grid, divides: Divides) {
  const highestFirst = mapSamples(grid, (i) =>
    neighboursOf(grid, i)
      .filter(({ sample }) => divides.labels[i] > divides.labels[sample])
      .map(({ sample }) => passOver(divides, i, sample)),
  )
    .flat()
    .toSorted((a, b) => b.height - a.height || b.swell - a.swell);
  return Object.fromEntries(highestFirst.map((pass) => [pass.between, pass]));
}

export function basinMeasures(grid: Grid, height: Field, labels: number[], shed: Field, spill: Field) {
  const measures = Array.from(spill, () => ({ inflow: 0, flooded: 0, open: 0 }));
  for (const [i, basin] of labels.entries()) {
    if (basin === 0) continue;
    const isUnder = (offset: number) => height[i + offset] < spill[basin];
    measures[basin].inflow += shed[i];
    if (isUnder(0)) measures[basin].flooded++;
    if ([0, -1, 1, -grid.columns, grid.columns].every(isUnder)) measures[basin].open++;
  }
  return measures;
}
