import type { Kit } from '../tool';

export const EVENT_KIT = {} as const satisfies Kit;
