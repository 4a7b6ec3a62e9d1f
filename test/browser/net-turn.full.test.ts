import { describe, expect, test } from 'vitest';
import { freePort, runProgram } from '#test/server/run-program.ts';
import { startTestServer } from '#test/server/test-server.ts';
import { findProgram } from '../../scripts/debian.js';
import { blockDirectPaths } from './harness/loopback-webrtc.ts';
import { useNetPages } from './net-page/driver.ts';

const turnServer = findProgram('turnserver') ?? '';
const SECRET = 'fern';
const { site, connectPair } = await useNetPages();

async function startCoturn(): Promise<string> {
  const port = await freePort();
  const words = `-n --listening-ip=127.0.0.1 --relay-ip=127.0.0.1 --listening-port=${port} --allow-loopback-peers
    --use-auth-secret --static-auth-secret=${SECRET} --realm=test --no-tls --no-dtls --no-cli
    --log-file=stdout --pidfile=turn.pid --userdb=users`;
  await runProgram(turnServer, words.split(/\s+/), port);
  return `turn:127.0.0.1:${port}`;
}

describe.skipIf(!turnServer)('with coturn, and no direct path', () => {
  test.for([
    [SECRET, 'webrtc'],
    ['a wrong secret', 'relay'],
  ])('credentials made from %s lead to %s', async ([secret, expectedCarrier]) => {
    const { origin } = await startTestServer(
      {},
      { siteFolder: site, turn: { urls: [await startCoturn()], secret } },
    );
    const { host, guest, carrier } = await connectPair(
      { host: blockDirectPaths, guest: blockDirectPaths },
      origin,
    );
    expect(carrier).toBe(expectedCarrier);
    const greeting = await guest.net.send('reliable', 100_000);
    await expect.poll(() => host.net.heard()).toEqual([greeting]);
  });
});
