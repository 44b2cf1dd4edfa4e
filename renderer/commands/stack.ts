import type { Command } from './command';

export const STACK_COMMANDS = {} satisfies Record<string, Command>;

export const CLIPBOARD_COMMANDS = {} satisfies Record<string, Command>;
