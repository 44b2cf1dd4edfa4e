import type { Guide } from './pen';

export const curveGuide: Guide = () => undefined;
