// The parts of a sketch that erosion leaves standing: level ground, and the rims and floors of closed hollows.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { smoothstep } from '../../../shared/math/scalar';
import { closeGap, fade, modulate, rescale } from '../../kernels/built/erosionFields';
import { copyIn, inWorkspace, keep } from '../../kernels/workspace';
import { checkpointAt } from '../checkpoint';
import { blurInPlace } from '../fields/blur';
import { neighbourOffsets } from '../fields/neighbours';
import { slopesOf } from '../fields/relief';
import { addTo, difference, newField, spreadOnto, summaryOf } from './arithmetic';
import { Drainage, pondDepths } from './drainage';
import type { Land } from './land';

/** Reference slopes up to which ground is wholly and partly level. */
const LEVEL_SLOPE = 0.003;
const TILTED_SLOPE = 0.008;
/** Level ground is spared in full where this share of its surroundings is level too. A lone hilltop is not. */
const LEVEL_SURROUNDINGS = [0.2, 0.6] as const;
/** Upsampling ripples a field of flats, so anything above this counts as 1. */
const WHOLLY_FLAT = 0.9;
/** Level ground is a plain, not a pad, where this share of the ground within this many metres is level. */
const PLAIN_SURROUNDINGS = [0.25, 0.4] as const;
const PLAIN_WIDTH = 1200;
/** In metres. A shallower hollow is an accident of sampling, or a dip in a plain. */
const SHALLOWEST_HOLLOW = 25;
/** The share of samples near a rim that are on it, from which the ground starts to be spared and is in full. */
const RIM_SURROUNDINGS = [0.1, 0.45] as const;
const RIM_ERODIBILITY = 0.25;
const REJOINING_CELLS = [4, 2];

/** 1 where the sketch is level and 0 elsewhere, or null if none is. The floor of a hollow counts only if it is kept. */
export function findFlats(grid: Grid, sketch: Field, keepsHollows: boolean): Field | null {
  const { columns, rows, cell } = grid;
  return inWorkspace(() => {
    const level = newField(grid).fill(1);
    fade(rows, {
      field: level,
      by: slopesOf(grid, sketch, newField(grid)),
      columns,
      from: TILTED_SLOPE,
      to: LEVEL_SLOPE,
    });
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
    return keep(field);
  });
}

/** Takes away the freedom of the flats. Gives where sediment may lie: on free ground and plains, but not on pads. */
export function spareFlats(land: Land, flats: Field | null, buriesPads: boolean): Field {
  const { columns, rows, freedom } = land;
  const welcome = copyIn(freedom);
  if (!flats) return welcome;
  inWorkspace(() => {
    const field = spreadOnto(land, flats);
    fade(rows, { field: freedom, by: field, columns, from: WHOLLY_FLAT, to: 0 });
    if (buriesPads) return;
    const [to, from] = PLAIN_SURROUNDINGS;
    fade(rows, { field, by: blurInPlace(land, copyIn(field), PLAIN_WIDTH), columns, from, to });
    fade(rows, { field: welcome, by: field, columns, from: WHOLLY_FLAT, to: 0 });
  });
  return welcome;
}

/** Makes outlets of the lowest samples of deep hollows, and says whether there were any. */
function openSinks(land: Land, { surface, order, count }: Drainage): boolean {
  const { sketch, outlets } = land;
  const offsets = neighbourOffsets(land);
  let isAny = false;
  for (let rank = 0; rank < count; rank++) {
    checkpointAt(rank);
    const i = order[rank];
    if (surface[i] - sketch[i] < SHALLOWEST_HOLLOW || offsets.some((step) => sketch[i + step] < sketch[i]))
      continue;
    outlets[i] = 1;
    isAny = true;
  }
  return isAny;
}

/** 1 on the samples that drain to a sink, and 0 on those that drain to the `open` outlets. */
function catchmentsOf(land: Land, drainage: Drainage, open: Uint8Array): Field {
  const inside = newField(land);
  for (let i = 0; i < inside.length; i++) inside[i] = land.outlets[i] - open[i];
  inWorkspace(() => {
    const receivers = drainage.receivers();
    for (let rank = 0; rank < drainage.count; rank++) {
      checkpointAt(rank);
      const i = drainage.order[rank];
      inside[i] = inside[receivers[i]];
    }
  });
  return inside;
}

/** Lets water end in the sketch's hollows, so that they are not filled. Gives their rims, which it hardens. */
export function keepHollows(land: Land, key: number): Field | null {
  const { columns, rows, cell, sketch } = land;
  return inWorkspace(() => {
    const open = copyIn(land.outlets);
    const drainage = new Drainage(land);
    drainage.flood(sketch, key);
    if (!openSinks(land, drainage)) return null;
    drainage.flood(sketch, key);
    // Blurred, the catchments' mask passes through one half along their divides.
    const hold = blurInPlace(land, catchmentsOf(land, drainage, open), 1.5 * cell);
    for (let i = 0; i < hold.length; i++) {
      checkpointAt(i);
      hold[i] = smoothstep(...RIM_SURROUNDINGS, Math.min(hold[i], 1 - hold[i]));
    }
    modulate(rows, { field: land.erodibility, by: hold, columns, offset: 1, factor: RIM_ERODIBILITY - 1 });
    return keep(hold);
  });
}

/** Bends the land to meet the sketch along `rims` and wherever it is not free, so that no step is left there. */
export function rejoinSketch(land: Land, rims: Field | null): void {
  const { columns, rows, cell } = land;
  if (!rims && summaryOf(land, land.freedom).least === 1) return;
  for (const reach of REJOINING_CELLS) {
    inWorkspace(() => {
      const held = copyIn(land.freedom);
      if (rims) modulate(rows, { field: held, by: rims, columns, offset: 1, factor: -1 });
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
