// The parts of a sketch that erosion leaves standing: level ground, and the rims and floors of closed hollows.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { smoothstep } from '../../../shared/math/scalar';
import { fade, modulate } from '../../kernels/built/erosionFields';
import { copyIn, inWorkspace, keep } from '../../kernels/workspace';
import { checkpointAt } from '../checkpoint';
import { blurInPlace } from '../fields/blur';
import { neighbourOffsets } from '../fields/neighbours';
import { slopesOf } from '../fields/relief';
import { newField, summaryOf } from './arithmetic';
import { Drainage } from './drainage';
import type { Land } from './land';

/** Reference slopes up to which ground is wholly and partly level. */
const LEVEL_SLOPE = 0.003;
const TILTED_SLOPE = 0.008;
/** Level ground is spared in full where this share of its surroundings is level too. A lone hilltop is not. */
const LEVEL_SURROUNDINGS = [0.2, 0.6] as const;
/** In metres. A shallower hollow is an accident of sampling, or a dip in a plain. */
const SHALLOWEST_HOLLOW = 25;
/** The share of samples near a rim that are on it, from which the ground starts to be spared and is in full. */
const RIM_SURROUNDINGS = [0.05, 0.35] as const;

/** 1 where the sketch is level and 0 elsewhere, or null if none of it is. */
export function findFlats(grid: Grid, sketch: Field): Field | null {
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
    return summaryOf(grid, field).greatest > 0.5 ? keep(field) : null;
  });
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

/** Lets water end in the sketch's hollows, so that they are not filled, and fixes the divides around them. */
export function keepHollows(land: Land, key: number): void {
  const { columns, rows, cell, sketch } = land;
  inWorkspace(() => {
    const open = copyIn(land.outlets);
    const drainage = new Drainage(land);
    drainage.flood(sketch, key);
    if (!openSinks(land, drainage)) return;
    drainage.flood(sketch, key);
    // Blurred, the catchments' mask passes through one half along their divides.
    const hold = blurInPlace(land, catchmentsOf(land, drainage, open), 2 * cell);
    for (let i = 0; i < hold.length; i++) {
      checkpointAt(i);
      hold[i] = smoothstep(...RIM_SURROUNDINGS, Math.min(hold[i], 1 - hold[i]));
    }
    for (const field of [land.freedom, land.erodibility])
      modulate(rows, { field, by: hold, columns, offset: 1, factor: -1 });
  });
}
