import type { STACK_REQUESTS } from '../../shared/protocol/stack';
import type { Handlers } from '../../shared/protocol/server';
import type { SessionParts } from './sessionParts';

export function stackHandlers(_parts: SessionParts): Pick<Handlers, keyof typeof STACK_REQUESTS> {
  return {};
}
