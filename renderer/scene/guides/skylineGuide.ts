import type { Guide } from './pen';

export const skylineGuide: Guide = () => undefined;
