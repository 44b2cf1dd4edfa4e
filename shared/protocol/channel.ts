// The builds without `eval` pass the page's content security policy, and load no native add-on.
import { Decoder, Encoder } from 'cbor-x/index-no-eval';

/** An ordered, two-way pipe for bytes: a WebSocket or Electron's IPC. */
export interface Channel {
  send(bytes: Uint8Array): void;
  onMessage(listener: (bytes: Uint8Array) => void): void;
}

const encoder = new Encoder({ useRecords: false, tagUint8Array: true });
const decoder = new Decoder({ useRecords: false, mapsAsObjects: true });

/** The result owns its whole buffer, which is never shared memory: Electron's IPC needs both. */
export function encodeMessage(message: unknown): Uint8Array {
  return new Uint8Array(encoder.encode(message) as Uint8Array);
}

export function decodeMessage(bytes: Uint8Array): unknown {
  return decoder.decode(bytes);
}
