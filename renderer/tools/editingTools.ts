// The state machines that change the document, and which of them the pointer belongs to.
import { useEditor } from '../store/editor';
import { brushTool } from './brushTool';
import { buildingTool } from './buildingTool';
import { TOOLS } from './catalogue';
import { curveTool } from './curves/curveTool';
import { focusTool } from './focusTool';
import { boxTool } from './liquidBox';
import { PinTool } from './pins/pinTool';
import { HEROES, SPRINGS, TRIGGERS } from './pins/sorts';
import type { Pointer } from './pointer';
import { profileTool } from './profileTool';
import { sampleTool } from './sampleTool';
import { skylineTool } from './skylineTool';
import { stampTool } from './stamps/stampTool';
import { sunTool } from './sunTool';
import type { EditingTool, MachineName } from './tool';

const MACHINES: Record<MachineName, EditingTool> = {
  brush: brushTool,
  spring: new PinTool(SPRINGS),
  hero: new PinTool(HEROES),
  trigger: new PinTool(TRIGGERS),
  sample: sampleTool,
  curve: curveTool,
  building: buildingTool,
  skyline: skylineTool,
  stamp: stampTool,
  profile: profileTool,
  focus: focusTool,
  box: boxTool,
  sun: sunTool,
};

export const EDITING_TOOLS: readonly EditingTool[] = Object.values(MACHINES);

/** The tool that is in the middle of a gesture. */
export const busyTool = (): EditingTool | undefined => EDITING_TOOLS.find(({ isIdle }) => !isIdle);

/** While navigating, the selected layer's curves or gizmo can still be taken hold of. */
export function toolUnder(pointer: Pointer): EditingTool | null {
  const tool = toolInHand();
  const withHandles = [curveTool, stampTool];
  for (const each of tool ? [tool] : withHandles) each.hover?.(pointer);
  return tool ?? withHandles.find(({ hovered }) => hovered) ?? null;
}

function toolInHand(): EditingTool | null {
  const { machine } = TOOLS[useEditor.getState().tool];
  return machine ? MACHINES[machine] : null;
}
