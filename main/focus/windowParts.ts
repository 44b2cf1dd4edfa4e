// Carries a landscape's parts from a rung to a window of it, and from there to the window's fine cells.
import { halved, spread, type FocusWindow } from '../../shared/landscape/focusWindow';
import type { Field, Grid } from '../../shared/landscape/grid';
import type { Landscape, PartName } from '../../shared/landscape/landscape';
import { checkpoint } from '../solvers/checkpoint';

export type WindowParts = Landscape['parts'];

/** The parts with every field in them changed. Curves and forests are in metres, and hold on any grid. */
export function mapFields(
  parts: WindowParts,
  change: (field: Field) => Field,
  changeLevel = change,
): WindowParts {
  const { waters, palettes } = parts;
  const entries = Object.entries(parts).map(([name, part]) => [
    name,
    part instanceof Float32Array ? change(part) : part,
  ]);
  return {
    ...(Object.fromEntries(entries) as WindowParts),
    ...(waters && { waters: { ...waters, level: changeLevel(waters.level) } }),
    ...(palettes && {
      palettes: palettes.map((coat) => ({ ...coat, weight: coat.weight && change(coat.weight) })),
    }),
  };
}

/** Gives each fine sample the highest corner of its coarse cell, which is where sheets of water lie. */
export function spreadLevel(coarse: Grid, level: Field, halvings: number): Field {
  const { columns, rows } = halved(coarse, halvings);
  const fine = new Float32Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const start = Math.min(row >> halvings, coarse.rows - 2) * coarse.columns;
    for (let column = 0; column < columns; column++) {
      const i = start + Math.min(column >> halvings, coarse.columns - 2);
      const below = i + coarse.columns;
      fine[row * columns + column] = Math.max(level[i], level[i + 1], level[below], level[below + 1]);
    }
  }
  return fine;
}

/** Some parts on the fine cells: those that have been refined, and the others interpolated. */
export function fineParts(
  { coarse, halvings }: FocusWindow,
  parts: WindowParts,
  names: readonly PartName[],
  refined: WindowParts,
): WindowParts {
  const others = names.filter((name) => parts[name] && !refined[name]).map((name) => [name, parts[name]]);
  const interpolated = mapFields(
    Object.fromEntries(others) as WindowParts,
    (field) => (checkpoint(), spread(coarse, field, halvings)),
    (level) => spreadLevel(coarse, level, halvings),
  );
  return { ...interpolated, ...refined };
}
