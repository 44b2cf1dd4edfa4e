import { useSyncExternalStore } from 'react';
import type { Command } from '../commands/command';
import { isEnabled } from '../commands/registry';
import { useDocument } from '../store/document';
import { useEditor } from '../store/editor';
import { useResults } from '../store/results';

function subscribe(listener: () => void): () => void {
  const unsubscribers = [useDocument, useEditor, useResults].map((store) => store.subscribe(listener));
  return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
}

/** A command's state, kept up to date. */
export function useCommand(command: Command): { enabled: boolean; checked: boolean } {
  return {
    enabled: useSyncExternalStore(subscribe, () => isEnabled(command)),
    checked: useSyncExternalStore(subscribe, () => command.checked?.() ?? false),
  };
}
