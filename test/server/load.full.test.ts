import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { createInviteCode } from '#common/protocol/invite-code.ts';
import { startTestServer } from './test-server.ts';

const ROOMS = 2000;
const HOSTS_PER_ADDRESS = 100;
const OFFER = { type: 'offer', sdp: 'v=0' };
const UPGRADE = 'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13';

/** Sends some bytes, and resolves to the first line of the answer once the server has hung up. */
async function answerTo(port, bytes) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  let answer = '';
  socket.on('data', (data) => (answer += data)).write(bytes);
  await new Promise((resolve) => socket.on('close', resolve));
  return answer.split('\r\n')[0];
}

test('with 2,000 rooms open, the server refuses oversized, slow and malformed requests, and keeps serving', async () => {
  const server = await startTestServer();
  const rooms = [];
  // The default limits hold, so the hosts come from many loopback addresses.
  for (let address = 2; rooms.length < ROOMS; address++) {
    const codes = Array.from({ length: HOSTS_PER_ADDRESS }, createInviteCode);
    const hosts = codes.map((code) => ({
      code,
      ...server.connect({ role: 'host', code }, { localAddress: `127.0.0.${address}` }),
    }));
    for (const host of hosts) expect(await host.next()).toMatchObject({ type: 'seated' });
    rooms.push(...hosts);
  }
  const slow = Array.from({ length: 300 }, () =>
    answerTo(server.port, 'GET / HTTP/1.1\r\nHost: a\r\nX-Slow: '),
  );

  const request = (first, rest = 'Connection: close') =>
    answerTo(server.port, `${first} HTTP/1.1\r\nHost: a\r\n${rest}\r\n\r\n`);
  expect(await request('GET /', `X-Large: ${'a'.repeat(100_000)}`)).toMatch(/ 431 /);
  expect(await request('POST /', 'Connection: close\r\nContent-Length: 9999999999')).toMatch(/ 405 /);
  expect(await request('GET /%E0%A4%A')).toMatch(/ 404 /);
  expect(await request('GET /../../etc/passwd')).toMatch(/ 404 /);
  expect(await request('GET /signal', `${UPGRADE}\r\nSec-WebSocket-Key: short`)).toMatch(/ 400 /);
  expect(await answerTo(server.port, Buffer.from([22, 3, 1, 0, 255, 0, 13, 10]))).toMatch(/ 400 /);
  rooms[0].socket.send(Buffer.alloc(1_000_000));
  rooms[1].socket.send('{"type":');
  expect([await rooms[0].closed, await rooms[1].closed]).toEqual([1009, 'malformed']);

  for (const host of rooms.filter((_, index) => index % 40 === 39)) {
    const guest = server.connect({ role: 'guest', code: host.code });
    const [{ ticket }] = await Promise.all([host.next(), once(guest.socket, 'open')]);
    host.send({ type: 'signal', ticket, signal: OFFER });
    expect(await guest.next()).toMatchObject({ signal: OFFER });
  }
  expect(await request('GET /healthz')).toMatch(/ 200 /);
  expect(new Set(await Promise.all(slow))).toEqual(new Set(['HTTP/1.1 408 Request Timeout']));
  expect(rooms.filter(({ socket }) => socket.readyState === socket.OPEN)).toHaveLength(ROOMS - 2);
});
