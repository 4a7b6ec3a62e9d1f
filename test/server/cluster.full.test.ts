import { once } from 'node:events';
import { createClient } from '@redis/client';
import { describe, expect, test } from 'vitest';
import { MAX_FRAME_BYTES } from '#common/protocol/framing.ts';
import { findProgram } from '../../scripts/debian.js';
import { freePort, runProgram } from './run-program.ts';
import { startTestServer } from './test-server.ts';

const redisServer = findProgram('redis-server') ?? '';
const code = 'ABCDEFGHJK';

async function startCluster() {
  const port = await freePort();
  const startRedis = () =>
    runProgram(redisServer, ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], port);
  const redis = await startRedis();
  const redisUrl = `redis://127.0.0.1:${port}`;
  const [first, second] = [await startTestServer({}, { redisUrl }), await startTestServer({}, { redisUrl })];
  const host = first.connect({ role: 'host', code });
  const { epoch } = await host.next();
  return { redis, redisUrl, startRedis, first, second, host, epoch };
}

describe.skipIf(!redisServer)('two instances with one Redis', () => {
  test('introduce and relay a guest of one to a host on the other', async () => {
    const { second, host } = await startCluster();
    const guest = second.connect({ role: 'guest', code });
    const { ticket } = await host.next();
    host.send({ type: 'signal', ticket, signal: { type: 'offer', sdp: 'v=0' } });
    expect(await guest.next()).toMatchObject({ signal: { sdp: 'v=0' }, ice: { stunPort: second.port } });

    const hostEnd = second.connect({ role: 'relay', code, ticket });
    await Promise.all([guest.next(), once(hostEnd.socket, 'open')]);
    const sent = Array.from({ length: 50 }, (_, index) => Buffer.alloc(MAX_FRAME_BYTES, index));
    for (const frame of sent) guest.socket.send(frame);
    guest.socket.close();
    await hostEnd.closed;
    expect(Buffer.concat(hostEnd.inbox).equals(Buffer.concat(sent))).toBe(true);
  });

  test('keep one seat, and give the same refusals', async () => {
    const { second, host } = await startCluster();
    expect(await second.connect({ role: 'host', code }).closed).toBe('seat-taken');
    expect(await second.connect({ role: 'guest', code: 'ZZZZZZZZZZ' }).closed).toBe('unknown-code');
    host.socket.close();
    await expect.poll(() => second.connect({ role: 'guest', code }).closed).toBe('host-away');
  });

  test('move a room when its instance stops', async () => {
    const { first, second, host, epoch } = await startCluster();
    const guest = second.connect({ role: 'guest', code });
    await host.next();
    await first.stop();
    expect(await guest.closed).toBe('stopping');
    const claimSeat = () => {
      const { next, closed } = second.connect({ role: 'host', code });
      return Promise.race([next().then((seated) => seated.epoch > epoch), closed]).catch(() => false);
    };
    await expect.poll(claimSeat).toBe(true);
  });

  test('drop a piped socket whose instance has vanished without a word', async () => {
    const { redisUrl, second } = await startCluster();
    const ghost = await createClient({ url: redisUrl }).connect();
    await ghost.set('fernwild:room:0000000000', 'ghost');
    const opened = new Promise((resolve) => void ghost.subscribe('fernwild:instance:ghost', resolve));
    await ghost.ping();
    const guest = second.connect({ role: 'guest', code: '0000000000' });
    await opened;
    ghost.destroy();
    await expect(guest.closed).rejects.toThrow('socket hang up');
  });

  test('say so while Redis is away, and recover when it returns empty', async () => {
    const { redis, startRedis, first, second, host } = await startCluster();
    await redis.kill();
    expect(await second.connect({ role: 'guest', code }).closed).toBe('unavailable');
    first.connect({ role: 'guest', code });
    expect(await host.next()).toMatchObject({ type: 'guest' });

    await startRedis();
    const join = async () => {
      const guest = second.connect({ role: 'guest', code });
      await Promise.race([guest.closed, once(host.socket, 'message')]);
      return host.inbox.length;
    };
    await expect.poll(join, { interval: 500 }).toBeGreaterThan(0);
  });
});

test('a Redis that is not there stops the start, without showing its password', async () => {
  const redisUrl = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  const message = await startTestServer({}, { redisUrl }).catch(String);
  expect(message).toContain('REDIS_URL');
  expect(message).not.toContain('hunter2');
});
