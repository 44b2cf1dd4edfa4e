// Keeps craters and closed basins. Water may end in them, so they are neither filled nor cut open, and their rims
// and floors are pinned to the sketch while the walls between erode.
import type { Field } from '../../../shared/landscape/grid';
import { smoothstep } from '../../../shared/math/scalar';
import { modulate } from '../../kernels/built/erosionFields';
import { inWorkspace, keep } from '../../kernels/workspace';
import { checkpointAt } from '../checkpoint';
import { blurInPlace } from '../fields/blur';
import { neighbourOffsets } from '../fields/neighbours';
import { difference, newField } from './arithmetic';
import { Drainage } from './drainage';
import type { Land } from './land';

/** In metres. A shallower hollow is an accident of sampling, or a dip in a plain. */
export const SHALLOWEST_HOLLOW = 25;
/** Ground starts to be pinned, and is in full, with these shares of its surroundings across a divide. */
const RIM_SURROUNDINGS = [0.05, 0.35] as const;
const RIM_CELLS = 1.5;
/** The same for shares of a hollow's greatest depth. */
const FLOOR_DEPTHS = [0.8, 0.97] as const;
const PINNED_ERODIBILITY = 0.2;

/** Makes outlets of the lowest samples of deep hollows, and gives their depths, or null if there are none. */
function openSinks(land: Land, depth: Field): Field | null {
  const { sketch, outlets } = land;
  const offsets = neighbourOffsets(land);
  let sinks: Field | null = null;
  for (let i = 0; i < depth.length; i++) {
    checkpointAt(i);
    if (depth[i] < SHALLOWEST_HOLLOW || offsets.some((step) => sketch[i + step] < sketch[i])) continue;
    outlets[i] = 1;
    (sinks ??= newField(land))[i] = depth[i];
  }
  return sinks;
}

/** Gives each sample the value of the outlet that it drains to. */
function spreadUpstream(drainage: Drainage, field: Field): void {
  inWorkspace(() => {
    const receivers = drainage.receivers();
    for (let rank = 0; rank < drainage.count; rank++) {
      checkpointAt(rank);
      const i = drainage.order[rank];
      field[i] = field[receivers[i]];
    }
  });
}

/** Opens the land's hollows as outlets. Gives where it is pinned, from 0 to 1, or null if it has no hollows. */
export function keepHollows(land: Land, key: number): Field | null {
  return inWorkspace(() => {
    const drainage = new Drainage(land, 1);
    drainage.flood(land.sketch, key);
    const depth = difference(land, drainage.surface, land.sketch);
    const deepest = openSinks(land, depth);
    if (!deepest) return null;
    drainage.flood(land.sketch, key);
    spreadUpstream(drainage, deepest);
    const pinned = drainage.area;
    for (let i = 0; i < pinned.length; i++) pinned[i] = Math.sign(deepest[i]);
    // Blurred, the mask of the hollows' catchments passes through one half along their divides.
    blurInPlace(land, pinned, RIM_CELLS * land.cell);
    for (let i = 0; i < pinned.length; i++) {
      checkpointAt(i);
      const floor = deepest[i] > 0 ? smoothstep(FLOOR_DEPTHS[0], FLOOR_DEPTHS[1], depth[i] / deepest[i]) : 0;
      pinned[i] = Math.max(
        floor,
        smoothstep(RIM_SURROUNDINGS[0], RIM_SURROUNDINGS[1], Math.min(pinned[i], 1 - pinned[i])),
      );
    }
    modulate(land.rows, {
      ...land,
      field: land.erodibility,
      by: pinned,
      offset: 1,
      factor: PINNED_ERODIBILITY - 1,
    });
    return keep(pinned);
  });
}
