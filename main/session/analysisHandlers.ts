import type { ANALYSIS_REQUESTS } from '../../shared/protocol/analysis';
import type { Handlers } from '../../shared/protocol/server';
import type { SessionParts } from './sessionParts';

export function analysisHandlers(_parts: SessionParts): Pick<Handlers, keyof typeof ANALYSIS_REQUESTS> {
  return {};
}
