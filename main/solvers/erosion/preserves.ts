// The parts of a sketch that erosion leaves standing, such as level ground, and how the land is joined to them.
import type { Field, Grid } from '../../../shared/landscape/grid';

import { fade, modulate, rescale } from '../../kernels/built/erosionFields';
import { closeGap } from '../../kernels/built/erosionUplift';
import { copyIn, inWorkspace, keep } from '../../kernels/workspace';

import { blurInPlace } from '../fields/blur';

import { slopesOf } from '../fields/relief';
import { addTo, difference, newField, spreadOnto, summaryOf } from './arithmetic';
import { pondDepths } from './drainage';
import { SHALLOWEST_HOLLOW } from './hollows';
import type { Land } from './land';

/** Reference slopes up to which ground is wholly and partly level. */
const LEVEL_SLOPE = 0.003;
const TILTED_SLOPE = 0.008;
/** A plain may undulate, so over this many metres a steeper mean slope counts as level. */
const UNDULATION = 500;
const PLAIN_SLOPE = 0.012;
const ROLLING_SLOPE = 0.03;
/** Level ground is spared in full where this share of its surroundings is level too. A lone hilltop is not. */
const LEVEL_SURROUNDINGS = [0.2, 0.6] as const;
/** Upsampling ripples a field of flats, so anything above this counts as 1. */
const WHOLLY_FLAT = 0.9;
/** Level ground is a plain, not a pad, where this share of the ground within this many metres is level. */
const PLAIN_SURROUNDINGS = [0.25, 0.4] as const;
const PLAIN_WIDTH = 1200;

const REJOINING_CELLS = [4, 2];

export interface Flats {
  /** 1 where the sketch is level, and 0 elsewhere. */
  readonly field: Field;
  readonly share: number;
}

/** Null if none of the sketch is level. The floor of a hollow counts only if it is kept. */
export function findFlats(grid: Grid, sketch: Field, keepsHollows: boolean): Flats | null {
  const { columns, rows, cell } = grid;
  return inWorkspace(() => {
    const level = newField(grid).fill(1);
    const slopes = slopesOf(grid, sketch, newField(grid));
    fade(rows, { field: level, by: slopes, columns, from: TILTED_SLOPE, to: LEVEL_SLOPE });

    const plain = newField(grid).fill(1);
    fade(rows, {
      field: plain,
      by: blurInPlace(grid, slopes, UNDULATION),
      columns,
      from: ROLLING_SLOPE,
      to: PLAIN_SLOPE,
    });
    addTo(grid, level, plain);
    const field = newField(grid).fill(1);
    const [from, to] = LEVEL_SURROUNDINGS;
    fade(rows, { field, by: blurInPlace(grid, level, 1.5 * cell), columns, from, to });
    if (summaryOf(grid, field).greatest < 0.5) return null;
    if (!keepsHollows)
      fade(rows, {
        field,
        by: pondDepths(grid, sketch),
        columns,
        from: 2 * SHALLOWEST_HOLLOW,
        to: SHALLOWEST_HOLLOW,
      });
    return { field: keep(field), share: summaryOf(grid, field).mean };
  });
}

/** Takes away the freedom of the flats. Gives where sediment may lie: on free ground and plains, but not on pads. */
export function spareFlats(land: Land, flats: Flats | null, buriesPads: boolean): Field {
  const { columns, rows, freedom } = land;
  const welcome = copyIn(freedom);
  if (!flats) return welcome;
  inWorkspace(() => {
    const field = spreadOnto(land, flats.field);
    fade(rows, { field: freedom, by: field, columns, from: WHOLLY_FLAT, to: 0 });
    if (buriesPads) return;
    const [to, from] = PLAIN_SURROUNDINGS;
    fade(rows, { field, by: blurInPlace(land, copyIn(field), PLAIN_WIDTH), columns, from, to });
    fade(rows, { field: welcome, by: field, columns, from: WHOLLY_FLAT, to: 0 });
  });
  return welcome;
}

/** Bends the land to meet the sketch where it is `pinned` and wherever it is not free, so that no step is left there. */
export function rejoinSketch(land: Land, pinned: Field | null): void {
  const { columns, rows, cell } = land;
  if (!pinned && summaryOf(land, land.freedom).least === 1) return;
  for (const reach of REJOINING_CELLS) {
    inWorkspace(() => {
      const held = copyIn(land.freedom);
      if (pinned) modulate(rows, { field: held, by: pinned, columns, offset: 1, factor: -1 });
      rescale(rows, { from: held, into: held, columns, offset: 1, factor: -1 });
      const gap = difference(land, land.sketch, land.height);
      addTo(land, gap, land.sediment);
      modulate(rows, { field: gap, by: held, columns, offset: 0, factor: 1 });
      closeGap(rows, {
        ...land,
        gap: blurInPlace(land, gap, reach * cell),
        held: blurInPlace(land, held, reach * cell),
      });
    });
  }
}
