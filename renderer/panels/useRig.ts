import { useSyncExternalStore } from 'react';
import { useEditor } from '../store/editor';
import { rig } from '../tools/cameraRig';

function subscribe(listener: () => void): () => void {
  const unsubscribers = [rig.subscribe(listener), useEditor.subscribe(listener)];
  return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
}

/** A fact about the view, kept up to date. It must be a plain value, so that a move does not render by itself. */
export const useRig = <T extends number | boolean>(read: () => T): T => useSyncExternalStore(subscribe, read);
