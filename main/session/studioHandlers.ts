import type { Handlers } from '../../shared/protocol/server';
import type { STUDIO_REQUESTS } from '../../shared/protocol/studio';
import { builtInSpecies } from '../plants/builtInSpecies';
import type { SessionParts } from './sessionParts';

export function studioHandlers(
  _parts: SessionParts,
  _settingsFolder: string,
): Pick<Handlers, keyof typeof STUDIO_REQUESTS> {
  return { builtInSpecies };
}
