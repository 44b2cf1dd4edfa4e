import type { Command } from './command';

export const REFERENCE_COMMANDS = {} satisfies Record<string, Command>;
