import { expect, test } from 'vitest';
import { startTestServer } from './test-server.ts';

const code = 'ABCDEFGHJK';
const TUNNEL_HOST = 'green-fern-mock.trycloudflare.com';
const ONE_ATTEMPT = { connections: { burst: 1, perSecond: 0 } };

function guessFrom(server, forwardedFor: string) {
  return server.connect({ role: 'guest', code }, { headers: { 'x-forwarded-for': forwardedFor } }).closed;
}

test('with a tunnel, the host’s invite uses it, and guests who come through it get no STUN', async () => {
  const server = await startTestServer();
  server.origins.internet = `https://${TUNNEL_HOST}`;
  const host = server.connect({ role: 'host', code }, { origin: server.origin });
  expect((await host.next()).inviteOrigin).toBe(`https://${TUNNEL_HOST}`);
  const stranger = server.connect({ role: 'host', code: 'ZZZZZZZZZZ' }, { origin: 'https://example.com' });
  expect((await stranger.next()).inviteOrigin).toBeNull();

  const guest = server.connect({ role: 'guest', code }, { headers: { host: TUNNEL_HOST } });
  const { ticket, ice } = await host.next();
  host.send({ type: 'signal', ticket, signal: { type: 'offer', sdp: '' } });
  expect([ice.stunPort, (await guest.next()).ice.stunPort]).toEqual([server.port, null]);
});

test('by default a forwarding header buys no more guesses', async () => {
  const server = await startTestServer(ONE_ATTEMPT);
  expect([await guessFrom(server, 'first'), await guessFrom(server, 'second')]).toEqual([
    'unknown-code',
    'too-fast',
  ]);
});

test.for(['proxy', 'tunnel'])('behind a %s, limits count the address that it added', async (kind) => {
  const server = await startTestServer(ONE_ATTEMPT, { behindProxy: kind === 'proxy' });
  if (kind === 'tunnel') server.origins.internet = `https://${TUNNEL_HOST}`;
  expect(await guessFrom(server, 'first')).toBe('unknown-code');
  expect(await guessFrom(server, 'second')).toBe('unknown-code');
  expect(await guessFrom(server, 'forged, first')).toBe('too-fast');
});
