import { useSyncExternalStore } from 'react';
import { ground, type Shown } from '../store/displayedGround';

const watchGround = (listener: () => void): (() => void) => ground.subscribe(listener);

/** The ground on show, renewed with each answer of the engine. */
export const useShownGround = (): Shown | null => useSyncExternalStore(watchGround, () => ground.shown);
