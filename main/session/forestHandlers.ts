import type { FOREST_REQUESTS } from '../../shared/protocol/forest';
import type { Handlers } from '../../shared/protocol/server';
import type { Presenter } from './presenter';
import type { SessionParts } from './sessionParts';

export function forestHandlers(
  _parts: SessionParts,
  _presenter: Presenter,
): Pick<Handlers, keyof typeof FOREST_REQUESTS> {
  return {};
}
