// What the artist has chosen, as opposed to what they have made. None of it is saved or undone.
import { create } from 'zustand';
import type { Quality, Setup } from '../../shared/protocol/messages';
import type { Layer } from '../../shared/world/layer';
import { findLayer } from '../../shared/world/stack';
import type { ToolName } from '../tools/catalogue';
import { FIRST_ANALYSIS_CHOICES, type AnalysisChoices } from './analysisChoices';
import { FIRST_BRUSH_CHOICES, type BrushChoices } from './brushChoices';
import { currentWorld } from './document';
import { FIRST_REFERENCE_CHOICES, type ReferenceChoices } from './referenceChoices';

export type Panel = 'layers' | 'history' | 'statistics';

export interface EditorState extends BrushChoices, AnalysisChoices, ReferenceChoices {
  readonly panel: Panel;
  readonly setup: Setup | null;
  /** Null until it is chosen, by the artist or by a look at the graphics card. */
  readonly quality: Quality | null;
  readonly tool: ToolName;
  /** With no layer selected, the inspector shows the world. */
  readonly selectedId: string | null;
  /** Other layers and groups that commands on several act on too. */
  readonly alsoSelected: readonly string[];
  /** The groups whose layers the stack does not list. */
  readonly folded: readonly string[];
  readonly soloId: string | null;
  readonly renamingId: string | null;
}

export const useEditor = create<EditorState>(() => ({
  ...FIRST_BRUSH_CHOICES,
  ...FIRST_ANALYSIS_CHOICES,
  ...FIRST_REFERENCE_CHOICES,
  panel: 'layers',
  setup: null,
  quality: null,
  tool: 'navigate',
  selectedId: null,
  alsoSelected: [],
  folded: [],
  soloId: null,
  renamingId: null,
}));

export function selectedLayer(): Layer | undefined {
  const world = currentWorld();
  return world ? findLayer(world, useEditor.getState().selectedId) : undefined;
}

export const select = (selectedId: string | null): void =>
  useEditor.setState({ selectedId, alsoSelected: [] });
