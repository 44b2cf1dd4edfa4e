import type { Command } from './command';

export const ANALYSIS_COMMANDS = {} satisfies Record<string, Command>;
