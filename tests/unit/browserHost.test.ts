import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../../shared/protocol/client';
import { CLI, serveEditor } from '../support/hosts';
import { scratchFolder } from '../support/scratchFolder';

async function startHost() {
  const { address, stop } = await serveEditor({ folder: scratchFolder() });
  onTestFinished(() => stop());
  const url = new URL(address);
  const token = url.searchParams.get('token')!;
  const statusOf = async (path: string, headers = {}) => {
    const [response] = await once(get({ host: url.hostname, port: url.port, path, headers }), 'response');
    response.resume();
    return response.statusCode as number;
  };
  const socketTo = (path: string, origin = url.origin) =>
    new WebSocket(`ws://${url.host}${path}`, { origin });
  return { url, token, statusOf, socketTo };
}

it('serves only on loopback, with its token, to its own origin', async () => {
  const { url, token, statusOf, socketTo } = await startHost();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await statusOf(`/?token=${token}`)).toBe(200);
  expect(await statusOf('/')).toBe(403);
  expect(await statusOf(`/?token=${token.slice(1)}x`)).toBe(403);
  expect(await statusOf('/index.html')).toBe(403);
  expect(await statusOf(`/?token=${token}`, { host: 'elsewhere.invalid' })).toBe(403);
  expect(await statusOf(`/?token=${token}`, { origin: 'http://elsewhere.invalid' })).toBe(403);
  expect(await statusOf(`/${token}/../node/cli.mjs`)).toBe(404);
  await expect(once(socketTo('/engine'), 'open')).rejects.toThrow('403');
  await expect(once(socketTo(`/${token}/engine`, 'http://elsewhere.invalid'), 'open')).rejects.toThrow('403');
});

it('answers a bad request with its fault, and outlives garbage', async () => {
  const { token, socketTo } = await startHost();
  const socket = socketTo(`/${token}/engine`);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const client = new Client({
    send: (bytes) => socket.send(bytes),
    onMessage: (listener) => socket.on('message', listener),
  });
  socket.send(Uint8Array.of(255, 254, 3));
  await expect(client.request('evaluate', { world: { format: 1 } } as never)).rejects.toThrow(
    /evaluate request at "world.size"/,
  );
  await expect(client.request('newWorld', { template: 'moon' })).rejects.toThrow('no template called "moon"');
  expect((await client.request('newWorld', { template: 'blank' })).world.size).toEqual([4000, 4000]);
});

it('hangs up a page’s old line when it dials again, and no other page’s', async () => {
  const { token, socketTo } = await startHost();
  const dial = async (page: string) => {
    const socket = socketTo(`/${token}/engine?page=${page}`);
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    return socket;
  };
  const [old, other] = [await dial('a'), await dial('b')];
  const [, again] = await Promise.all([once(old, 'close'), dial('a')]);
  expect([again.readyState, other.readyState]).toEqual([WebSocket.OPEN, WebSocket.OPEN]);
});

// Only on Linux can the display be taken away, which keeps the launcher from fetching Electron.
it.runIf(process.platform === 'linux')(
  'says in one line that Electron cannot start, and serves instead',
  async () => {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', FELLFORM_HOME: scratchFolder() };
    const editor = spawn(process.execPath, [CLI], { env });
    onTestFinished(() => void editor.kill());
    const [[warning], [address]] = await Promise.all([
      once(editor.stderr, 'data'),
      once(editor.stdout, 'data'),
    ]);
    expect(String(warning)).toMatch(
      /^Electron cannot start \(.+\), so the editor opens in a browser instead\.\n$/,
    );
    expect(await (await fetch(String(address).trim())).text()).toContain('<title>Fellform</title>');
  },
);
