import type { Guide } from './pen';

export const focusGuide: Guide = () => undefined;
