// An engine without workers, whose time is all this process's own.
import { Engine } from '../../main/evaluate/engine';
import type { Runner } from '../../main/evaluate/runner';
import { TASKS } from '../../main/evaluate/tasks';

export const inThreadEngine = () =>
  new Engine({ run: async (name, input) => TASKS[name](input as never) } as Runner);
