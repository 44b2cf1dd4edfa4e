// The tools that change the document, and which of them the pointer belongs to.
import { useEditor } from '../store/editor';
import { brushTool } from './brushTool';
import { TOOLS } from './catalogue';
import type { Pointer } from './pointer';
import { springTool } from './springTool';

export interface EditingTool {
  readonly isIdle: boolean;
  down(pointer: Pointer): void;
  move(pointer: Pointer): void;
  up(): void;
  cancel(): void;
}

export const EDITING_TOOLS: readonly EditingTool[] = [brushTool, springTool];

/** The tool that is in the middle of a gesture. */
export const busyTool = (): EditingTool | undefined => EDITING_TOOLS.find(({ isIdle }) => !isIdle);

export function toolInHand(): EditingTool | null {
  const { paints, places } = TOOLS[useEditor.getState().tool];
  return paints ? brushTool : places ? springTool : null;
}
