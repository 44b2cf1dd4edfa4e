import { decodeMessage, type Channel } from './channel';
import {
  engineEnvelope,
  type EventName,
  type Events,
  type Replies,
  type Request,
  type RequestName,
} from './messages';
import { onWholeMessage, sendMessage } from './pieces';

export type Ask = <N extends RequestName>(name: N, body: Request<N>) => Promise<Replies[N]>;

/** The page's end of the protocol. */
export class Client {
  private readonly waiting = new Map<
    number,
    { resolve: (body: never) => void; reject: (error: Error) => void }
  >();
  private readonly listeners = new Map<string, (body: never) => void>();
  private lastId = 0;
  private broken: Error | null = null;

  constructor(private readonly channel: Channel) {
    onWholeMessage(channel, (bytes) => this.receive(bytes));
  }

  request<N extends RequestName>(name: N, body: Request<N>): Promise<Replies[N]> {
    return this.broken ? Promise.reject(this.broken) : this.send(name, body);
  }

  /** Each event has one listener. */
  on<N extends EventName>(event: N, listener: (body: Events[N]) => void): void {
    this.listeners.set(event, listener);
  }

  /** Fails every request, present and future, until it is mended. */
  break(error: Error): void {
    this.broken = error;
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
  }

  get isBroken(): boolean {
    return this.broken !== null;
  }

  /**
   * The engine on a new line knows nothing, so only `brief` may ask things of it until that has finished.
   * It stays broken if the line drops again meanwhile.
   */
  async mend(brief: (ask: Ask) => Promise<unknown>): Promise<void> {
    const cause = this.broken;
    try {
      await brief((name, body) => (this.broken === cause ? this.send(name, body) : this.request(name, body)));
    } finally {
      if (this.broken === cause) this.broken = null;
    }
  }

  private send<N extends RequestName>(name: N, body: Request<N>): Promise<Replies[N]> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.waiting.set(id, { resolve, reject });
      sendMessage(this.channel, { id, name, body });
    });
  }

  private receive(bytes: Uint8Array): void {
    const message = engineEnvelope.parse(decodeMessage(bytes));
    if ('event' in message) return this.listeners.get(message.event)?.(message.body as never);
    const request = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    if ('error' in message) request?.reject(new Error(message.error));
    else request?.resolve(message.body as never);
  }
}
