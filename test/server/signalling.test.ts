import { once } from 'node:events';
import { expect, test } from 'vitest';
import { MAX_FRAME_BYTES } from '#common/protocol/framing.ts';
import type { Limits } from '#server/limits.ts';
import { startTestServer } from './test-server.ts';

const code = 'ABCDEFGHJK';
const OFFER = { type: 'offer', sdp: 'v=0' };
const MESSAGE_TOO_BIG = 1009;

async function openRoom(limits?: Partial<Limits>, hostOptions?) {
  const server = await startTestServer(limits);
  const host = server.connect({ role: 'host', code }, hostOptions);
  const seated = await host.next();

  async function admit() {
    const guest = server.connect({ role: 'guest', code });
    const [{ ticket }] = await Promise.all([host.next(), once(guest.socket, 'open')]);
    return { ...guest, ticket };
  }

  async function relayGuest() {
    const guest = await admit();
    const hostEnd = server.connect({ role: 'relay', code, ticket: guest.ticket });
    const [notice] = await Promise.all([guest.next(), once(hostEnd.socket, 'open')]);
    expect(notice).toEqual({ type: 'relaying' });
    return { guest, hostEnd };
  }

  return { server, host, seated, admit, relayGuest };
}

test('signals pass between the host and the one guest that they are for, less unknown fields', async () => {
  const { server, host, admit } = await openRoom();
  const [first, second] = [await admit(), await admit()];
  host.send({ type: 'signal', ticket: second.ticket, signal: { ...OFFER, extra: 1 } });
  expect(await second.next()).toEqual({
    type: 'signal',
    signal: OFFER,
    ice: { stunPort: server.port, turn: null },
  });

  first.send({ type: 'signal', ticket: second.ticket, signal: { type: 'decline' } });
  expect(await host.next()).toEqual({ type: 'signal', ticket: first.ticket, signal: { type: 'decline' } });
  expect(first.inbox).toEqual([]);
});

test.for([
  [{ role: 'guest', code: 'ZZZZZZZZZZ' }, 'unknown-code'],
  [{ role: 'guest', code: 'short' }, 'malformed'],
  [{ role: 'king', code }, 'malformed'],
  [{ role: 'guest', code, version: '0' }, 'other-version'],
  [{ role: 'relay', code, ticket: 'guessed' }, 'unknown-code'],
  [{ role: 'host', code }, 'seat-taken'],
] as const)('%j is refused as %s', async ([query, refusal]) => {
  const { server } = await openRoom();
  expect(await server.connect(query).closed).toBe(refusal);
});

test.for([
  ['not JSON', '{', 'malformed'],
  ['null', 'null', 'malformed'],
  ['binary', Buffer.from('{}'), 'malformed'],
  ['an unknown signal', JSON.stringify({ type: 'signal', signal: { type: 'renegotiate' } }), 'malformed'],
  ['too long', 'x'.repeat(MAX_FRAME_BYTES + 1), MESSAGE_TOO_BIG],
] as const)('a message that is %s ends that guest alone', async ([, data, outcome]) => {
  const { admit } = await openRoom();
  const guest = await admit();
  guest.socket.send(data);
  expect(await guest.closed).toBe(outcome);
  expect((await admit()).ticket).toBeTypeOf('string');
});

test('when the host leaves, guests are told, and the next host has a higher epoch', async () => {
  const { server, host, seated, admit } = await openRoom();
  const waiting = await admit();
  host.socket.close();
  expect(await waiting.closed).toBe('host-away');
  expect(await server.connect({ role: 'guest', code }).closed).toBe('host-away');
  expect((await server.connect({ role: 'host', code }).next()).epoch).toBeGreaterThan(seated.epoch);
});

test('a host that has gone silent loses its seat to exactly one of two claimants', async () => {
  const { server, host, seated } = await openRoom({ seatChallengeSeconds: 0.1 }, { autoPong: false });
  const claimants = [1, 2].map(() => server.connect({ role: 'host', code }));
  const outcomes = await Promise.all(claimants.map(({ next, closed }) => Promise.race([next(), closed])));
  expect(outcomes).toContain('seat-taken');
  expect(outcomes.find((outcome) => outcome.type === 'seated').epoch).toBeGreaterThan(seated.epoch);
  await host.closed;
});

test('a socket that stops answering pings is dropped, as is a guest that never finishes joining', async () => {
  const silent = await openRoom({ pingSeconds: 0.05 }, { autoPong: false });
  expect(await silent.host.closed).toBe(1006);
  const { admit } = await openRoom({ joinSeconds: 0.05 });
  expect(await (await admit()).closed).toBe('too-slow');
});

test.for([
  [{ guestsPerRoom: 1 }, 'room-full'],
  [{ sockets: 2 }, 'server-full'],
  [{ socketsPerAddress: 2 }, 'too-fast'],
  [{ connections: { burst: 2, perSecond: 0 } }, 'too-fast'],
] as const)('past %j, a guest is refused as %s', async ([limits, refusal]) => {
  const { server, admit } = await openRoom(limits);
  await admit();
  expect(await server.connect({ role: 'guest', code }).closed).toBe(refusal);
});

test('a guest that floods is cut off at its allowance', async () => {
  const { host, admit } = await openRoom({ signalsPerGuest: { burst: 3, perSecond: 0 } });
  const guest = await admit();
  for (let count = 0; count < 10; count++) guest.send({ type: 'signal', signal: OFFER });
  expect(await guest.closed).toBe('too-fast');
  host.socket.close();
  await host.closed;
  expect(host.inbox).toHaveLength(3);
});

test('a relay carries frames both ways, outlives the seat, and closes as one', async () => {
  const { server, host, relayGuest } = await openRoom();
  const { guest, hostEnd } = await relayGuest();
  expect(await server.connect({ role: 'relay', code, ticket: guest.ticket }).closed).toBe('unknown-code');
  host.socket.close();
  await host.closed;

  guest.send({ type: 'signal', signal: OFFER });
  guest.socket.send(Buffer.of(1, 2));
  hostEnd.socket.send(Buffer.of(3));
  expect([await hostEnd.nextFrame(), await guest.nextFrame()]).toEqual([Buffer.of(1, 2), Buffer.of(3)]);
  hostEnd.socket.close();
  await guest.closed;
});

test('a relay over its rate loses nothing', async () => {
  const { relayGuest } = await openRoom({ relayBytes: { burst: 1, perSecond: 100 * MAX_FRAME_BYTES } });
  const { guest, hostEnd } = await relayGuest();
  const sent = Array.from({ length: 20 }, (_, index) => index);
  for (const index of sent) guest.socket.send(Buffer.alloc(MAX_FRAME_BYTES, index));
  await expect.poll(() => hostEnd.inbox.map((frame) => frame[0]), { timeout: 20_000 }).toEqual(sent);
});

test('stopping tells everyone why and frees the port', async () => {
  const { server, host, admit } = await openRoom();
  const guest = await admit();
  await server.stop();
  expect([await host.closed, await guest.closed]).toEqual(['stopping', 'stopping']);
  await expect(fetch(server.origin)).rejects.toThrow('fetch failed');
});
