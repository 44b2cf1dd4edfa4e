// What the artist has chosen, as opposed to what they have made. None of it is saved or undone.
import { create } from 'zustand';
import type { Quality, Setup } from '../../shared/protocol/messages';
import type { Layer } from '../../shared/world/layer';
import { findLayer } from '../../shared/world/stack';
import type { Painted, ToolName } from '../tools/catalogue';
import { currentWorld } from './document';

export interface EditorState {
  readonly setup: Setup | null;
  /** Null until it is chosen, by the artist or by a look at the graphics card. */
  readonly quality: Quality | null;
  readonly tool: ToolName;
  readonly brushRadius: number;
  readonly strengths: Readonly<Record<Painted, number>>;
  /** With no layer selected, the inspector shows the world. */
  readonly selectedId: string | null;
  readonly soloId: string | null;
  readonly renamingId: string | null;
}

export const useEditor = create<EditorState>(() => ({
  setup: null,
  quality: null,
  tool: 'navigate',
  brushRadius: 200,
  // A mask at full strength would cut a layer off in a cliff.
  strengths: { ground: 0.5, uplift: 0.5, 'hard rock': 1, forest: 1, mask: 0.35 },
  selectedId: null,
  soloId: null,
  renamingId: null,
}));

export function selectedLayer(): Layer | undefined {
  const world = currentWorld();
  return world ? findLayer(world, useEditor.getState().selectedId) : undefined;
}

export const select = (selectedId: string | null): void => useEditor.setState({ selectedId });
