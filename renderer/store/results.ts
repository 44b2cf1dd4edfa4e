// What the engine has said of the document, apart from the ground itself.
import { create } from 'zustand';
import type { Settlement } from '../../shared/buildings/settlement';
import type { Road } from '../../shared/landscape/roads';
import type { LayerReport, Progress } from '../../shared/protocol/messages';
import type { ViewUpdate, WaterView } from '../../shared/protocol/view';
import { NO_MOTION, type MotionView } from '../../shared/protocol/motion';

export interface Results {
  /** Counts changes to the world that the engine is asked to show. */
  readonly revision: number;
  readonly status: 'computing' | 'done' | 'stopped';
  readonly progress: Progress | null;
  readonly layers: Readonly<Record<string, LayerReport>>;
  readonly water: WaterView | null;
  readonly roads: readonly Road[];
  readonly settlements: readonly Settlement[];
  readonly forest: NonNullable<ViewUpdate['forest']> | null;
  readonly motion: MotionView;
  readonly exporting: Progress | null;
  readonly freezing: Progress | null;
}

export const NO_RESULTS = {
  progress: null,
  layers: {},
  water: null,
  roads: [],
  settlements: [],
  forest: null,
  motion: NO_MOTION,
} as const;

export const useResults = create<Results>(() => ({
  ...NO_RESULTS,
  revision: 0,
  status: 'done',
  exporting: null,
  freezing: null,
}));
