import { focusWindowOn, touchesWorld } from '../landscape/focusWindow';
import { gridAt, levelOf } from '../landscape/ladder';
import { FINEST_FOCUS_CELL, type Focus } from './focus';
import { formatLength } from './quantity';
import type { World } from './world';

/** The size of a region's cells at the working resolution, or null if it is not refined. */
export function cellOfFocus(world: World, focus: Focus): number | null {
  return focusWindowOn(gridAt(world, levelOf(world.resolution)), world.size, focus)?.fine.cell ?? null;
}

/** Tells the artist what a region gives, and what its size allows. */
export function describeFocus(world: World, focus: Focus): string {
  if (!touchesWorld(focus, world.size)) return 'The region lies outside the world.';
  const own = gridAt(world, levelOf(world.resolution)).cell;
  const [cell, finest] = [focus.cell, FINEST_FOCUS_CELL].map((asked) =>
    cellOfFocus(world, { ...focus, cell: asked }),
  );
  if (cell === null) {
    return own <= Math.max(focus.cell, FINEST_FOCUS_CELL)
      ? `The world’s own cells are ${formatLength(own)}, so nothing is refined.`
      : 'The region is too large to refine. Make it smaller.';
  }
  const gives = `Cells of ${formatLength(cell)}, ${Math.round(own / cell)} times finer than the world’s.`;
  if (finest !== null && finest < cell) return `${gives} This size allows ${formatLength(finest)}.`;
  return cell > FINEST_FOCUS_CELL ? `${gives} A smaller region allows finer ones.` : gives;
}
