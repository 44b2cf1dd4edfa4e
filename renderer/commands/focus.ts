import type { Command } from './command';

export const FOCUS_COMMANDS = {} satisfies Record<string, Command>;
