import type { Command } from './command';

export const STUDIO_COMMANDS = {} satisfies Record<string, Command>;
