// The engine in plain Node, serving the editor to a browser on this machine.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Host } from '../main/session/host';
import { startSession, type Session } from '../main/session/session';
import { PAGE_ENTRY, readPageFile } from './pageFiles';

const LOOPBACK = '127.0.0.1';
/** Any port is accepted, since an SSH tunnel may change it. */
const LOCAL_HOST_HEADER = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const LARGEST_MESSAGE_BYTES = 1 << 30;

function isToken(offered: string | null, token: string): boolean {
  const bytes = Buffer.from(offered ?? '');
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token));
}

/**
 * What a request asks for, or null if it may not. The page is opened as `/?token=T` and finds the rest under `/T/`,
 * so no cookie is needed, which other servers on this machine would receive too.
 */
function admit({ headers: { host, origin }, url = '' }: IncomingMessage, token: string): string | null {
  if (!host || !LOCAL_HOST_HEADER.test(host)) return null;
  if (origin !== undefined && origin !== `http://${host}`) return null;
  const [path, query] = url.split('?');
  if (path === '/') return isToken(new URLSearchParams(query).get('token'), token) ? PAGE_ENTRY : null;
  const [, first, ...rest] = path.split('/');
  return isToken(first, token) ? rest.join('/') : null;
}

async function respond(
  home: URL,
  token: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const name = admit(request, token);
  if (name === null) {
    response.writeHead(403, { 'Content-Type': 'text/plain' }).end('Open the address that Fellform printed.');
    return;
  }
  const file = await readPageFile(home, name);
  if (!file) {
    response.writeHead(404).end();
    return;
  }
  const body =
    name === PAGE_ENTRY ? String(file.body).replace('<head>', `<head><base href="/${token}/">`) : file.body;
  response.writeHead(200, file.headers).end(body);
}

function attend(socket: WebSocket, host: Host, home: URL, sessions: Set<Session>): void {
  const session = startSession(
    { send: (bytes) => socket.send(bytes), onMessage: (listener) => socket.on('message', listener) },
    host,
    new URL('worker.mjs', home),
  );
  socket.on('error', () => socket.terminate());
  sessions.add(session);
  socket.on('close', () => void session.close().then(() => sessions.delete(session)));
}

/** A page that dials again has lost its line, though that may look alive from here, and keep its work locked. */
function hangUpEarlier(
  socket: WebSocket,
  { url = '' }: IncomingMessage,
  lines: Map<string, WebSocket>,
): void {
  const page = new URLSearchParams(url.split('?')[1]).get('page');
  if (!page) return;
  lines.get(page)?.terminate();
  lines.set(page, socket);
  socket.on('close', () => lines.get(page) === socket && lines.delete(page));
}

export interface BrowserHost {
  readonly address: string;
  /** Stops the work of every open page. */
  readonly closeSessions: () => Promise<unknown>;
}

export async function startBrowserHost(host: Host, home: URL): Promise<BrowserHost> {
  const sessions = new Set<Session>();
  const lines = new Map<string, WebSocket>();
  const token = randomBytes(24).toString('base64url');
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
  const server = createServer((request, response) => {
    respond(home, token, request, response).catch(() => response.writeHead(500).end());
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (admit(request, token) === 'engine') {
      sockets.handleUpgrade(request, socket, head, (client) => {
        hangUpEarlier(client, request, lines);
        attend(client, host, home, sessions);
      });
    } else {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?token=${token}`,
    closeSessions: () => Promise.all([...sessions].map((session) => session.close())),
  };
}
