import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../shared/protocol/errors';
import { occupyStation } from '../kernels/binding';
import { watchCancellation } from '../solvers/checkpoint';
import type { TaskMessage, TaskReply, ThreadSetup } from './runner';
import { toShared } from './sharing';
import { TASKS } from './tasks';

async function perform({ name, input }: TaskMessage): Promise<TaskReply> {
  try {
    return { output: toShared(await TASKS[name](input as never)) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** Makes this thread a member of a `Pool`. */
export function serveTasks(): void {
  const port = parentPort;
  if (!port) throw new Error('Tasks are served only from a worker thread');
  const { cancelFlag, station } = workerData as ThreadSetup;
  watchCancellation(cancelFlag);
  occupyStation(station);
  port.on(
    'message',
    (message: TaskMessage) => void perform(message).then((reply) => port.postMessage(reply)),
  );
}
