// What the shelf, the menus and the viewport know of a tool, and what its state machine answers to.
import type { LucideIcon } from 'lucide-react';
import type { Brush } from '../../shared/brushes/stroke';
import type { Tended } from '../../shared/brushes/tending';
import type { Pointer } from './pointer';

export type Painted =
  | 'ground'
  | 'uplift'
  | 'hard rock'
  | 'material'
  | 'forest'
  | 'scatter'
  | 'grass'
  | 'basalt'
  | 'emitter'
  | 'mask';
export type MachineName =
  | 'brush'
  | 'spring'
  | 'hero'
  | 'trigger'
  | 'sample'
  | 'curve'
  | 'building'
  | 'skyline'
  | 'stamp'
  | 'profile'
  | 'focus'
  | 'box'
  | 'sun';

export interface Tool {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly shortcut?: string;
  readonly hint: string;
  /** What takes the pointer. With none, it moves the camera. */
  readonly machine?: MachineName;
  /** What a brush's strokes go on, and with which brush: plain, with Ctrl, and with Shift. */
  readonly paints?: Painted;
  readonly brushes?: readonly [plain: Brush, inverted: Brush, shifted: Brush];
  /** What a forest brush gives more or less of, if not the plants themselves. */
  readonly tends?: Tended;
}

/** Tools that share a place on the shelf. */
export type Kit = Readonly<Record<string, Tool>>;

export interface EditingTool {
  readonly isIdle: boolean;
  down(pointer: Pointer): void;
  move(pointer: Pointer): void;
  up(): void;
  cancel(): void;
  /** The pointer has moved while the tool is in hand and idle. */
  hover?(pointer: Pointer): void;
  /** Deletes what is selected within a layer, and says whether there was any such thing. */
  deleteSelection?(): boolean;
}
