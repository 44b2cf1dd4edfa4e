import { groundOn } from '../../shared/landscape/focusWindow';
import { gridCovering } from '../../shared/landscape/grid';
import { rangeOf } from '../../shared/math/scalar';
import { add, type Vec3 } from '../../shared/math/vector';
import { overviewCamera } from '../../shared/world/framing';
import { ground } from '../store/displayedGround';
import { currentWorld } from '../store/document';
import { rig } from '../tools/cameraRig';
import { removeFocus } from '../tools/focusTool';
import type { Command } from './command';

/** The region's heights are judged from this many places along its long side. */
const SOUNDINGS = 16;

const hasFocus = (): boolean => Boolean(currentWorld()?.focus);

function frameFocus(): void {
  const focus = currentWorld()?.focus;
  if (!focus || !ground.shown) return;
  const size = [focus.width, focus.length] as const;
  const about = gridCovering(size, Math.max(...size) / SOUNDINGS);
  const soundings = groundOn(
    { ...about, west: about.west + focus.x, north: about.north + focus.y },
    ground.shown,
  );
  const camera = overviewCamera(size, rangeOf(soundings), rig.aspect);
  const centre: Vec3 = [focus.x, focus.y, 0];
  rig.reset({
    ...camera,
    position: [...add(camera.position, centre)],
    target: [...add(camera.target, centre)],
  });
}

export const FOCUS_COMMANDS = {
  frameFocus: { label: 'Frame focus region', enabled: hasFocus, run: frameFocus },
  removeFocus: { label: 'Remove focus region', enabled: hasFocus, run: removeFocus },
} satisfies Record<string, Command>;
