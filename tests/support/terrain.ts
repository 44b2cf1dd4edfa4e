import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { xOf, yOf, type Field, type Grid } from '../../shared/landscape/grid';
import type { Landscape, Parts } from '../../shared/landscape/landscape';
import type { World } from '../../shared/world/world';
import { inlineEngine } from './engine';

/** A world's landscape on one level. It throws if any layer fails. */
export async function landscapeOf(world: World, level: number): Promise<Landscape & { parts: Parts }> {
  const { landscape, outcomes } = await evaluateWorld(inlineEngine(), world, { level });
  for (const { layer, error } of outcomes) if (error) throw new Error(`${layer.name}: ${error}`);
  return landscape as Landscape & { parts: Parts };
}

export function fieldOf(grid: Grid, valueAt: (x: number, y: number) => number): Field {
  return Float32Array.from({ length: grid.columns * grid.rows }, (_, i) =>
    valueAt(xOf(grid, i % grid.columns), yOf(grid, Math.floor(i / grid.columns))),
  );
}

export function isOnEdge({ columns, rows }: Grid, i: number): boolean {
  return i < columns || i >= (rows - 1) * columns || i % columns === 0 || i % columns === columns - 1;
}

/** The samples of a field that the next coarser rung shares. */
export function everyOther({ columns }: Grid, field: Field): Field {
  return field.filter((_, i) => (i % columns) % 2 === 0 && Math.floor(i / columns) % 2 === 0);
}

export const sumOf = (values: Field): number => values.reduce((sum, value) => sum + value, 0);
export const meanOf = (values: Field): number => sumOf(values) / values.length;

export function rmsDifference(a: Field, b: Field): number {
  return Math.sqrt(meanOf(a.map((value, i) => (value - b[i]) ** 2)));
}

export function correlationOf(a: Field, b: Field): number {
  const [meanA, meanB] = [meanOf(a), meanOf(b)];
  const [x, y] = [a.map((value) => value - meanA), b.map((value) => value - meanB)];
  const dot = (p: Field, q: Field) => sumOf(p.map((value, i) => value * q[i]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

/** The values of a field at the places that pass a test. */
export function valuesWhere(grid: Grid, field: Field, test: (x: number, y: number) => boolean): Field {
  const chosen = fieldOf(grid, (x, y) => Number(test(x, y)));
  return field.filter((_, i) => chosen[i]);
}
