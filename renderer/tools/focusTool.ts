import { focusSchema, SMALLEST_FOCUS } from '../../shared/world/focus';
import { committedWorld, edit } from '../store/document';
import { useEditor } from '../store/editor';
import { RectangleTool } from './rectangleTool';

/** A region that is placed by a click is this many of the world's cells wide. */
const CLICKED_CELLS = 24;

export function removeFocus(): void {
  edit('Remove focus region', (world) => ({ ...world, focus: null }));
}

export class FocusTool extends RectangleTool {
  constructor() {
    super({
      noun: 'focus region',
      smallest: SMALLEST_FOCUS,
      usualSide: ({ grid }) => Number((CLICKED_CELLS * grid.cell).toPrecision(2)),
      of: ({ focus }) => focus,
      with: (world, rectangle) => ({ ...world, focus: focusSchema.parse({ ...world.focus, ...rectangle }) }),
    });
  }

  deleteSelection(): boolean {
    if (useEditor.getState().tool !== 'focus' || !committedWorld()?.focus) return false;
    this.cancel();
    removeFocus();
    return true;
  }
}

export const focusTool = new FocusTool();
