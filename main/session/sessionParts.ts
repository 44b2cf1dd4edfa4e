import type { Emit } from '../../shared/protocol/server';
import type { Engine } from '../evaluate/engine';

/** What the handlers of one window's requests share. */
export interface SessionParts {
  readonly engine: Engine;
  readonly emit: Emit;
}
