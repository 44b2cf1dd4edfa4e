import type { TENDING_REQUESTS } from '../../shared/protocol/tending';
import type { Handlers } from '../../shared/protocol/server';
import type { Presenter } from './presenter';
import type { SessionParts } from './sessionParts';

export function tendingHandlers(
  _parts: SessionParts,
  _presenter: Presenter,
): Pick<Handlers, keyof typeof TENDING_REQUESTS> {
  return {};
}
