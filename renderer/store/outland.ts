// How much of the ground on show is mirrored past its edge. It is asked for at every step of a camera.
import { marginsOf, type Margins } from '../../shared/landscape/outland';
import { seaLevelOf } from '../../shared/world/sea';
import type { World } from '../../shared/world/world';
import type { Shown } from './displayedGround';

const known = new WeakMap<Shown, Margins>();

/** A change of sea level is heeded when the ground that follows from it arrives. */
export function shownMargins(shown: Shown, world: World): Margins {
  const margins = known.get(shown) ?? marginsOf(shown, shown.size, seaLevelOf(world));
  known.set(shown, margins);
  return margins;
}
