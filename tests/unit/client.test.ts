import { expect, test } from 'vitest';
import { decodeMessage, encodeMessage } from '../../shared/protocol/channel';
import { Client } from '../../shared/protocol/client';

/** A client whose line has dropped, and an engine that answers when it is told to. */
function brokenClient() {
  const asked: { id: number; name: string }[] = [];
  let deliver = (_bytes: Uint8Array) => {};
  const client = new Client({
    send: (bytes) => void asked.push(decodeMessage(bytes) as (typeof asked)[number]),
    onMessage: (listener) => void (deliver = listener),
  });
  client.break(new Error('Lost'));
  return { client, asked, answer: () => deliver(encodeMessage({ id: asked.at(-1)!.id, body: null })) };
}

test('a new engine hears nothing from the rest of the page until it has been briefed', async () => {
  const { client, asked, answer } = brokenClient();
  const mending = client.mend((ask) => ask('start', null));
  await expect(client.request('cancelEvaluation', null)).rejects.toThrow('Lost');
  answer();
  await mending;
  void client.request('keepNothing', null);
  expect(asked.map(({ name }) => name)).toEqual(['start', 'keepNothing']);
});

test('a line that drops again during the briefing stays broken', async () => {
  const { client } = brokenClient();
  const mending = client.mend((ask) => ask('start', null));
  client.break(new Error('Lost again'));
  await expect(mending).rejects.toThrow('Lost again');
  expect(client.isBroken).toBe(true);
});

test('a briefing that fails leaves the line open', async () => {
  const { client } = brokenClient();
  await expect(client.mend(() => Promise.reject(new Error('No such file')))).rejects.toThrow('No such file');
  expect(client.isBroken).toBe(false);
});
