// Where water goes. Each sample drains to one lower neighbour, and so to an outlet or a pit. A basin that overflows
// has the way from its pit to its pass reversed, so that a stream follows the floor of a hollow and climbs out.
// Outlets are the sea and the world's edge. Flow never splits, and only lakes lose water.
import { CELL_TOLERANCE, type Field, type Grid, type Size } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import { spreadLevels } from '../../kernels/built/waterBasins';
import { accumulateFlow, chooseReceivers, labelBasins } from '../../kernels/built/waterRouting';
import { bytes, copyIn, floats, ints, inWorkspace, resident } from '../../kernels/workspace';
import type { Basins, LakeRules } from './basins';
import { leadAlong, type Reach } from './drawnRivers';
import { balanceLakes } from './lakes';
import { spanningPasses, type SpillTree } from './passes';
import { swellOf } from './swell';

export interface Catchment {
  readonly grid: Grid;
  readonly size: Size;
  readonly height: Field;
  /** What each sample sheds, in m³/s. */
  readonly runoff: Field;
  /** `DRY` where there is no sea. */
  readonly seaLevel: number;
  readonly key: number;
  /** Drawn rivers, whose samples drain along them. */
  readonly reaches?: readonly Reach[];
}

export interface Drainage {
  /** The sample that each one drains to. An outlet, or the floor of a closed basin, is its own receiver. */
  readonly receivers: Int32Array;
  /** Discharge, in m³/s. */
  readonly flow: Field;
  /** The height of the sea's or a lake's surface at each sample, or `DRY`. */
  readonly level: Field;
  /** What all the lakes lose, in m³/s. */
  readonly evaporation: number;
}

function findBasins(
  { grid, size, height, seaLevel, key, reaches = [] }: Catchment,
  receivers: Int32Array,
): Basins {
  const { columns, rows, cell } = grid;
  const { length } = height;
  const edgeOf = (side: number, count: number): number =>
    Math.min(count - 1, Math.ceil(side / cell - CELL_TOLERANCE));
  const swell = swellOf({ grid, height }, key);
  const [labels, pits] = [ints(length), ints(length)];
  const edges = { eastEdge: edgeOf(size[0], columns), southEdge: edgeOf(size[1], rows) };
  chooseReceivers(rows, { height, swell, receivers, labels, columns, ...edges, seaLevel, key: key - 2 });
  leadAlong(reaches, height, receivers, seaLevel);
  const count = labelBasins({ receivers, labels, pits, length });
  const passes = spanningPasses({ grid, height, swell, labels }, count);
  return { grid, height, labels, pits: pits.subarray(0, count), passes };
}

function leadOverPasses(receivers: Int32Array, { exits }: SpillTree): void {
  for (const exit of exits) {
    if (!exit) continue;
    for (let sample = exit.from, onward = exit.to; sample !== onward;) {
      const next = receivers[sample];
      receivers[sample] = onward;
      onward = sample;
      sample = next;
    }
  }
}

/** The arrays that it returns are in the workspace. */
export function drain(catchment: Catchment, rules: LakeRules): Drainage {
  const { grid, seaLevel } = catchment;
  const height = resident(catchment.height);
  const { length } = height;
  const [receivers, flow, level] = [ints(length), copyIn(catchment.runoff), floats(length)];
  return inWorkspace(() => {
    const basins = findBasins({ ...catchment, height }, receivers);
    const { lakes, tree } = balanceLakes(basins, flow, rules);
    const surfaces = floats(basins.pits.length).fill(DRY);
    surfaces[0] = seaLevel;
    for (const lake of lakes) {
      for (const basin of lake.basins) surfaces[basin] = lake.level;
      if (lake.outlet !== null) flow[lake.outlet] -= lake.evaporation;
    }
    spreadLevels(grid.rows, { ...grid, height, labels: basins.labels, surfaces, level, dry: DRY });
    leadOverPasses(receivers, tree);
    accumulateFlow({ receivers, amounts: flow, waiting: bytes(length), length });
    return { receivers, flow, level, evaporation: lakes.reduce((sum, lake) => sum + lake.evaporation, 0) };
  });
}
