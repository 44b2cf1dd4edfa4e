import type { Channel } from '../../shared/protocol/channel';
import { Client, type Ask } from '../../shared/protocol/client';
import { dismiss, notify, reportError, type Notice } from './notices';

declare global {
  interface Window {
    /** Set by the desktop shell's preload script. */
    fellformChannel?: Channel;
    /** Where a dropped file lies, or nothing if it is not on disk. */
    fellformPathOf?: (file: File) => string;
  }
}

const RETRY_MS = 1500;
const LOST =
  'The connection to Fellform’s engine is lost. If it has stopped, start it again to recover your work.';

/** After a dropped connection the engine is a new one, which knows nothing of the document. */
export interface Reconnection {
  /** Runs first, while the rest of the page still takes the line for dead. */
  readonly brief: (ask: Ask) => Promise<void>;
  readonly resume: () => void;
}

let reconnection: Reconnection | null = null;

export function whenReconnected(steps: Reconnection): void {
  reconnection = steps;
}

async function restore(warning: Notice): Promise<void> {
  await engine.mend(async (ask) => reconnection?.brief(ask)).catch(reportError);
  if (engine.isBroken) return;
  dismiss(warning);
  reconnection?.resume();
}

/** It dials again for as long as the line is down. */
function socketChannel(): Channel {
  const listeners: ((bytes: Uint8Array) => void)[] = [];
  let warning: Notice | null = null;
  const address = new URL(`engine?page=${crypto.randomUUID()}`, document.baseURI);
  const dial = (): Promise<WebSocket> => {
    const socket = new WebSocket(address.href.replace(/^http/, 'ws'));
    socket.binaryType = 'arraybuffer';
    socket.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
      for (const listener of listeners) listener(new Uint8Array(data));
    });
    socket.addEventListener('close', () => {
      engine.break(new Error(LOST));
      warning ??= notify('error', LOST);
      setTimeout(() => void (line = dial()), RETRY_MS);
    });
    socket.addEventListener('open', () => {
      if (warning) void restore(warning);
      warning = null;
    });
    return new Promise((resolve) => socket.addEventListener('open', () => resolve(socket)));
  };
  let line = dial();
  return {
    // A socket that is closing will soon say so, which fails the request.
    send: (bytes) =>
      void line.then(
        (socket) => socket.readyState === WebSocket.OPEN && socket.send(bytes as Uint8Array<ArrayBuffer>),
      ),
    onMessage: (listener) => void listeners.push(listener),
  };
}

export const engine: Client = new Client(window.fellformChannel ?? socketChannel());
