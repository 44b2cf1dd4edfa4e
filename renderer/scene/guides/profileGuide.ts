import type { Guide } from './pen';

export const profileGuide: Guide = () => undefined;
