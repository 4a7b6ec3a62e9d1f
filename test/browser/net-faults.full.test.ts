import { describe, expect, test } from 'vitest';
import { removeWebRtc } from './harness/loopback-webrtc.ts';
import { useNetPages } from './net-page/driver.ts';

const { harness, connectPair } = await useNetPages();

describe.for([
  ['webrtc', undefined],
  ['relay', removeWebRtc],
] as const)('over %s', ([, guestScript]) => {
  test('a guest notices that the host has crashed', async () => {
    harness.allowFaults(/The page crashed/);
    const { host, guest } = await connectPair({ guest: guestScript });
    const session = await host.page.context().newCDPSession(host.page);
    void Promise.allSettled([session.send('Page.crash')]);
    await expect.poll(() => guest.net.heard()).toEqual(['closed: The connection was lost.']);
  });

  test('a link outlasts a page that is blocked for longer than a dead one is waited for', async () => {
    const { host, guest } = await connectPair({ guest: guestScript });
    await guest.page.evaluate(() => {
      for (const end = performance.now() + 12_000; performance.now() < end; );
    });
    const greeting = await guest.net.send('reliable', 5);
    await expect.poll(() => host.net.heard()).toEqual([greeting]);
  });

  test('a page at two frames a second reads many messages in each frame', async () => {
    const { host, guest } = await connectPair({ guest: guestScript });
    await guest.net.hogMainThread(500);
    await host.page.evaluate('for (let count = 0; count < 600; count++) net.send("reliable", 100)');
    await expect.poll(async () => (await guest.net.heard()).length).toBe(600);
  });
});
