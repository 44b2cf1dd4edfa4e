import type { Guide } from './pen';

export const stampGuide: Guide = () => undefined;
