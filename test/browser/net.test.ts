import { describe, expect, onTestFinished, test } from 'vitest';
import { createInviteCode } from '#common/protocol/invite-code.ts';
import { startServer } from '#server/start-server.ts';
import { LAN_NAME } from './harness/launch.ts';
import { blockDirectPaths, removeWebRtc } from './harness/loopback-webrtc.ts';
import { serveStatically } from './harness/static-server.ts';
import { useNetPages } from './net-page/driver.ts';

const MEGABYTE = 1024 * 1024;
const { site, harness, openPeer, connectPair } = await useNetPages();

function stopTimersAndFrames() {
  Object.assign(window, { setTimeout: () => 0, setInterval: () => 0, requestAnimationFrame: () => 0 });
}

describe.for([
  ['webrtc', undefined],
  ['relay', removeWebRtc],
] as const)('over %s', ([expectedCarrier, guestScript]) => {
  test('every lane carries data both ways, though the host has no timers, and closing loses nothing', async () => {
    const { host, guest, carrier } = await connectPair({ host: stopTimersAndFrames, guest: guestScript });
    expect(carrier).toBe(expectedCarrier);
    const world = await host.net.send('bulk', 3 * MEGABYTE);
    const urgent = await host.net.send('reliable', 10);
    await expect.poll(() => guest.net.heard()).toEqual(expect.arrayContaining([urgent, world]));

    const pose = await guest.net.send('fast', 40);
    await expect.poll(() => host.net.heard()).toEqual([pose]);
    const lastWords = await guest.net.send('reliable', MEGABYTE);
    await guest.net.close('Supper time');
    await expect.poll(() => host.net.heard()).toEqual([pose, lastWords, 'closed: Supper time']);
  });

  test('a guest hears a goodbye said as the host’s page closes, and a late guest is told', async () => {
    const sayGoodbye = () => addEventListener('pagehide', () => Reflect.get(window, 'net').close('Goodbye'));
    const { host, guest, code } = await connectPair({ host: sayGoodbye, guest: guestScript });
    await host.page.goto('about:blank');
    await expect.poll(() => guest.net.heard()).toEqual(['closed: Goodbye']);
    await expect(guest.net.join(code)).rejects.toThrow('The host has left');
  });
});

test.for([
  ['no direct path opens', { guest: blockDirectPaths, host: blockDirectPaths }],
  ['the host has no WebRTC', { host: removeWebRtc }],
] as const)('the relay takes over when %s', async ([, scripts]) => {
  const { host, guest, carrier } = await connectPair(scripts);
  expect(carrier).toBe('relay');
  const greeting = await guest.net.send('reliable', 5);
  await expect.poll(() => host.net.heard()).toEqual([greeting]);
});

test('pages on plain http connect', async () => {
  const { host, guest } = await connectPair({}, harness.origin().replace('127.0.0.1', LAN_NAME));
  expect(await guest.page.evaluate(() => isSecureContext)).toBe(false);
  const greeting = await guest.net.send('reliable', 5);
  await expect.poll(() => host.net.heard()).toEqual([greeting]);
});

test('pages at two frames a second connect directly', async () => {
  const [host, guest] = await Promise.all([openPeer(), openPeer()]);
  const code = createInviteCode();
  await host.net.host(code);
  await Promise.all([host.net.hogMainThread(500), guest.net.hogMainThread(500)]);
  expect(await guest.net.join(code)).toBe('webrtc');
});

test('a wrong code, a mistyped one and a second host are each named', async () => {
  const [host, other] = await Promise.all([openPeer(), openPeer()]);
  const code = createInviteCode();
  expect(await host.net.host(code)).toEqual({
    invite: `${harness.origin()}/#join=${code}`,
    reach: 'this-device',
  });
  await expect(other.net.join(createInviteCode())).rejects.toThrow('No world is open with this invite');
  await expect(other.net.join('hello')).rejects.toThrow('not an invite code');
  await expect(other.net.host(code)).rejects.toThrow('already being hosted');
  await host.net.closeRoom();
  await expect(other.net.host(code)).resolves.toBeDefined();
});

test('a copy on a static host says that it has no server, and works with one elsewhere', async () => {
  harness.allowFaults(/WebSocket connection to .*\/games\/fernwild\/signal/);
  const address = await serveStatically(site, '/games/fernwild/');
  const [host, guest] = await Promise.all([openPeer(undefined, address), openPeer(undefined, address)]);
  const code = createInviteCode();
  await expect(host.net.host(code)).rejects.toThrow('No co-op server answers');
  await expect(guest.net.join(code)).rejects.toThrow('No co-op server answers');

  const { invite } = await host.net.host(code, harness.origin());
  expect(invite).toBe(`${address}?server=${encodeURIComponent(`${harness.origin()}/`)}#join=${code}`);
  expect(await guest.net.join(code, harness.origin())).toBe('webrtc');
});

test('a direct link and the invite both outlive a restart of the server', async () => {
  harness.allowFaults(/WebSocket connection to .* failed/);
  const options = { siteFolder: site, host: '127.0.0.1' };
  const first = await startServer({ ...options, port: 0 });
  const { host, guest, code } = await connectPair({}, first.origins.local);
  await first.stop();
  await expect.poll(() => host.net.heard()).toEqual([expect.stringContaining('nobody new can join')]);
  const news = await host.net.send('reliable', 5);
  await expect.poll(() => guest.net.heard()).toEqual([news]);

  const second = await startServer({ ...options, port: Number(new URL(first.origins.local).port) });
  onTestFinished(second.stop);
  await expect.poll(() => guest.net.join(code), { interval: 300 }).toBe('webrtc');
});

test('the harness notices errors, other hosts and other people’s STUN servers', async () => {
  const { page } = await openPeer();
  await page.route('http://elsewhere.invalid/', (route) => route.fulfill({ body: '' }));
  await page.evaluate(() => {
    void fetch('http://elsewhere.invalid/', { mode: 'no-cors' });
    new RTCPeerConnection({ iceServers: [{ urls: 'stun:elsewhere.invalid:3478' }] }).close();
    console.error('Shader trouble');
    void Promise.reject(new Error('Nobody caught this'));
  });
  const faults: string[] = [];
  const expected = ['another host', 'Foreign ICE server', 'Shader trouble', 'Nobody caught this'];
  await expect
    .poll(() => {
      faults.push(...harness.takeFaults());
      return faults;
    })
    .toEqual(expect.arrayContaining(expected.map((words) => expect.stringContaining(words))));
});
