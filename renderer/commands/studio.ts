import { openStudio } from '../store/studio';
import type { Command } from './command';

export const STUDIO_COMMANDS = {
  studio: { label: 'Plant studio…', run: () => openStudio() },
} satisfies Record<string, Command>;
