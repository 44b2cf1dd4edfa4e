import { create } from 'zustand';

/** Counts changes to what only the guides show, such as a line being drawn or the handle under the pointer. */
export const useGuides = create<{ changes: number }>(() => ({ changes: 0 }));

export const redrawGuides = (): void => useGuides.setState(({ changes }) => ({ changes: changes + 1 }));
