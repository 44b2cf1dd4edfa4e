// The carving of main/solvers/water/beds.ts, in metres, asking each sample about every reach.
import { columnOf, rowOf, xOf, yOf, type Field } from '../../shared/landscape/grid';
import type { River } from '../../shared/landscape/landscape';
import { groundAt } from '../../shared/landscape/sampling';
import { riverMesh } from '../../shared/landscape/waterMesh';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import { isOnEdge } from '../support/terrain';
import { pointsOf } from '../support/water';
import { distance, type Site } from './riverCourse';
import { greatestAround, mapSamples } from './samples';

/** A cut bank is 3 m of soil at 0.55, and rock at 1.5 above that. */
const SOIL_RUN = 3 / 0.55;
const bankRise = (run: number) => (run < SOIL_RUN ? 0.55 * run : 3 + 1.5 * (run - SOIL_RUN));
const bankRun = (rise: number) => (rise < 3 ? rise / 0.55 : SOIL_RUN + (rise - 3) / 1.5);

/** For each sample, the river where its bank is nearest, among the reaches whose bounds take the sample in. */
export function nearestWater(site: Site, rivers: River[]) {
  const { grid } = site;
  const reaches = rivers.map(pointsOf).flatMap((points) =>
    points.slice(1).map((to, index) => {
      const from = points[index];
      const cut = bankRun(Math.abs(groundAt(site, from.x, from.y) - from.surface));
      const bank = Math.max(0.9 * grid.cell, from.width / 2) + Math.min(12 * grid.cell, cut);
      return { from, to, bank, radius: Math.max(from.width, to.width) / 2 + 0.75 * grid.cell + bank };
    }),
  );
  return mapSamples(grid, (_, column, row) => {
    const [x, y] = [xOf(grid, column), yOf(grid, row)];
    const outside = (value: number, a: number, b: number) =>
      Math.abs(value - (a + b) / 2) - Math.abs(a - b) / 2;
    return reaches
      .filter(({ from, to, radius }) => Math.max(outside(x, from.x, to.x), outside(y, from.y, to.y)) < radius)
      .map(({ from, to, bank }) => {
        const length = distance(from, to);
        const [east, north] = [(to.x - from.x) / length, (to.y - from.y) / length];
        const share = clamp(((x - from.x) * east + (y - from.y) * north) / length);
        const at = (name: keyof typeof from) => mix(from[name], to[name], share);
        const offCentre = distance({ x, y }, { x: at('x'), y: at('y') });
        return { at, bank, east, north, offCentre, gap: offCentre - at('width') / 2 };
      })
      .toSorted((a, b) => a.gap - b.gap)
      .at(0);
  });
}

type Nearest = ReturnType<typeof nearestWater>;

export function carved({ grid, height, level }: Site, nearest: Nearest) {
  return nearest.map((water, i) => {
    if (!water || level[i] > height[i]) return height[i];
    const { at, gap, offCentre, bank } = water;
    const surface = Math.max(at('surface'), isOnEdge(grid, i) ? -Infinity : greatestAround(grid, level, i));
    if (gap < 0) return surface - at('depth') * mix(1, 0.2, ((2 * offCentre) / at('width')) ** 2);
    const [foot, run] = [surface - 0.2 * at('depth'), Math.max(0, gap - 0.75 * grid.cell)];
    const banked = clamp(height[i], foot + Math.min(run / 4, 0.4 * at('depth')), foot + bankRise(run));
    return mix(banked, height[i], smoothstep(0, bank, run));
  });
}

export function sounded({ grid, height, level }: Site, nearest: Nearest) {
  return nearest.map((water, i) => {
    const standing = Math.max(0, level[i] - height[i]);
    if (!water || standing > 0 || (water.gap > 0 && water.offCentre > 0.56 * grid.cell))
      return { depth: standing, speed: 0, eastward: 0, northward: 0 };
    const { at, east, north } = water;
    const [depth, speed] = [Math.max(0.2 * at('depth'), at('surface') - height[i]), at('speed')];
    return { depth, speed, eastward: speed * east, northward: speed * north };
  });
}

/** Lowers a triangle's corners, by their weights and their heights above `z`, until a place is within 2 mm of it. */
function press({ grid }: Site, height: Field, [column, row, z]: number[]) {
  const [left, top] = [
    clamp(Math.floor(column), 0, grid.columns - 2),
    clamp(Math.floor(row), 0, grid.rows - 2),
  ];
  const [east, south, first] = [column - left, row - top, top * grid.columns + left];
  const corners = [
    { i: first, weight: 1 - Math.max(east, south) },
    { i: first + (east > south ? 1 : grid.columns), weight: Math.abs(east - south) },
    { i: first + grid.columns + 1, weight: Math.min(east, south) },
  ];
  const over = (i: number) => Math.max(0, height[i] - z);
  for (let round = 0; round < corners.length; round++) {
    const excess = corners.reduce((sum, { i, weight }) => sum + weight * (height[i] - z), 0) - 0.002;
    if (excess <= 0) return;
    const give = excess / corners.reduce((sum, { i, weight }) => sum + weight ** 2 * over(i), 0);
    for (const { i, weight } of corners) height[i] -= over(i) * clamp(give * weight);
  }
}

/** The end of a ribbon's edge, and where it crosses the columns, the rows and the diagonals of the grid. */
function placesAlong(from: number[], to: number[]) {
  const crossings = [
    [from[0], to[0]],
    [from[1], to[1]],
    [from[0] - from[1], to[0] - to[1]],
  ].flatMap(([start, end]) => {
    const first = Math.floor(Math.min(start, end)) + 1;
    const length = Math.ceil(Math.max(start, end)) - first;
    return Array.from({ length }, (_, line) => (first + line - start) / (end - start));
  });
  return [1, ...crossings].map((share) => from.map((value, axis) => mix(value, to[axis], share)));
}

/** The ground once it is pressed a centimetre under every edge of the mesh that is drawn for a river. */
export function cleared(site: Site, river: River) {
  const { positions } = riverMesh(site.size, [river]);
  const vertex = (at: number) => [
    columnOf(site.grid, positions[3 * at]),
    rowOf(site.grid, positions[3 * at + 1]),
    positions[3 * at + 2] - 0.01,
  ];
  const edges = [
    [0, 1],
    [0, 0],
  ];
  for (let left = 2; left < positions.length / 3; left += 2)
    edges.push([left, left + 1], [left - 2, left], [left - 1, left], [left - 1, left + 1]);
  const height = site.height.slice();
  for (const [from, to] of edges)
    for (const place of placesAlong(vertex(from), vertex(to))) press(site, height, place);
  return height;
}
