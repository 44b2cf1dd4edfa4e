import { create } from 'zustand';
import type { Vec3 } from '../../shared/math/vector';

/** The point of the ground under the pointer. It has a store of its own because it changes so often. */
export const useCursor = create<{ point: Vec3 | null }>(() => ({ point: null }));
