import { groundAt } from '../../shared/landscape/sampling';
import { add, normalise, scale, type Vec3 } from '../../shared/math/vector';
import { ground } from '../store/displayedGround';
import { currentWorld } from '../store/document';
import { rig } from '../tools/cameraRig';
import { removeFocus } from '../tools/focusTool';
import { placeOfHandle } from '../tools/rectangleTool';
import type { Command } from './command';

/** The camera stands on whichever side is lowest, so that the slope faces it. On level ground that is the first. */
const SIDES = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
] as const;
/** Room around the region, which is seen from 45° up and so is nearer at its front. */
const ROOM = 1.2;

const hasFocus = (): boolean => Boolean(currentWorld()?.focus);

function frameFocus(): void {
  const [focus, { shown }] = [currentWorld()?.focus, ground];
  if (!focus || !shown) return;
  const heights = SIDES.map((side) => placeOfHandle(focus, side, shown)[2]);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const [east, north] = SIDES[heights.indexOf(low)];
  const [across, deep] = east === 0 ? [focus.width, focus.length] : [focus.length, focus.width];
  const span = Math.max(ROOM * across, (0.9 * deep + 0.7 * (high - low)) * rig.aspect);
  const target: Vec3 = [focus.x, focus.y, groundAt(shown, focus.x, focus.y)];
  const position = add(target, scale(normalise([east, north, 1]), (ROOM * span) / 2 / rig.halfWidth));
  rig.reset({ name: 'Camera', position: [...position], target: [...target], focalLength: rig.focalLength });
}

export const FOCUS_COMMANDS = {
  frameFocus: { label: 'Frame focus region', enabled: hasFocus, run: frameFocus },
  removeFocus: { label: 'Remove focus region', enabled: hasFocus, run: removeFocus },
} satisfies Record<string, Command>;
