import type { FocusWindow } from '../landscape/focusWindow';
import type { GroundMaps } from './view';

/** A focus region, refined. */
export interface FocusView {
  readonly window: FocusWindow;
  readonly maps: GroundMaps;
  /** The rung's own maps over the window. Wherever the page shows something else, the refinement is stale. */
  readonly below: GroundMaps;
}

export interface FocusEvents {
  /** The revision's last view will be followed by a `focus` event. */
  focusing: { readonly revision: number };
  /** The view is left out when it has not changed, and null when nothing is refined. */
  focus: { readonly revision: number; readonly view?: FocusView | null };
}
