import type { Channel } from '../../shared/protocol/channel';
import { Client } from '../../shared/protocol/client';
import { notify } from './notices';

declare global {
  interface Window {
    /** Set by the desktop shell's preload script. */
    fellformChannel?: Channel;
    /** Where a dropped file lies, or nothing if it is not on disk. */
    fellformPathOf?: (file: File) => string;
  }
}

function socketChannel(onLost: () => void): Channel {
  const socket = new WebSocket(new URL('engine', document.baseURI).href.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('close', onLost);
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  return {
    send: (bytes) => void opened.then(() => socket.send(bytes as Uint8Array<ArrayBuffer>)),
    onMessage: (listener) =>
      socket.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) =>
        listener(new Uint8Array(data)),
      ),
  };
}

function lose(): void {
  const error = new Error('The connection to Fellform’s engine is lost. Is it still running?');
  engine.break(error);
  notify('error', error.message);
}

export const engine: Client = new Client(window.fellformChannel ?? socketChannel(lose));
