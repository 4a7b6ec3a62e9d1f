import { expect, test } from 'vitest';
import { SITE_FOLDER, useHarness } from './harness/harness.ts';
import { removeWebRtc } from './harness/loopback-webrtc.ts';
import { serveStatically } from './harness/static-server.ts';

const harness = useHarness();
const withScript = (script) => ({ prepare: (page) => page.addInitScript(script) });
const press = ({ page }, name) => page.getByRole('button', { name, exact: true }).click();

async function hostAndGuest(name, hostOptions = {}, guestOptions = {}) {
  const host = await harness.play(`?world=${name}&creatures=0&host`, hostOptions);
  const { invite } = await host.waitFor((status) => status.invite);
  const guest = await harness.play(invite, guestOptions);
  for (const { page } of [host, guest]) await page.getByRole('button', { name: 'Together' }).waitFor();
  return { host, guest, invite };
}

/** Stops the page's thread, as a phone does to a page in the background. Returns the way to wake it. */
async function suspend({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Debugger.enable');
  await session.send('Debugger.pause');
  return () => session.send('Debugger.disable');
}

/** A tone for a microphone, and a meter on whatever leaves a panner for the loudspeakers. */
function fakeVoices() {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const [tone, microphone] = [new OscillatorNode(context), new MediaStreamAudioDestinationNode(context)];
    tone.connect(microphone);
    tone.start();
    Object.assign(window, { microphone: microphone.stream.getTracks()[0] });
    return microphone.stream;
  };
  const { connect } = AudioNode.prototype;
  StereoPannerNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const splitter = connect.call(this, new ChannelSplitterNode(this.context));
      const meters = [0, 1].map((side) => splitter.connect(new AnalyserNode(this.context), side));
      const samples = new Float32Array(2048);
      const peakOf = (meter) => meter.getFloatTimeDomainData(samples) ?? Math.max(...samples);
      Object.assign(window, { voicePeaks: () => meters.map(peakOf) });
    }
    return connect.call(this, target);
  };
}

test('a voice is heard from its side while the button is held, and not once muted', async () => {
  const { host, guest } = await hostAndGuest('voices', withScript(fakeVoices), withScript(fakeVoices));
  const peaks = () => host.page.evaluate('window.voicePeaks?.() ?? [0, 0]');
  const loudest = async () => Math.max(...(await peaks()));
  for (const [player, mode] of [
    [host, 'Listen only'],
    [guest, 'Push to talk'],
  ]) {
    await player.page.keyboard.press('KeyO');
    await press(player, mode);
    await player.page.keyboard.press('Escape');
  }
  expect(await host.page.evaluate('"microphone" in window')).toBe(false);
  const { player, others } = await host.status();
  const towardsGuest = (Math.atan2(player.x - others[0].x, player.z - others[0].z) * 180) / Math.PI;
  await host.run(`look ${towardsGuest + 90} 0`);
  expect(await loudest()).toBe(0);

  await guest.page.keyboard.down('KeyT');
  await expect.poll(peaks).toSatisfy(([left, right]) => right > 0.1 && right > 3 * left);
  await guest.page.keyboard.up('KeyT');
  await expect.poll(loudest).toBeLessThan(0.001);
  await guest.page.keyboard.down('KeyT');
  await expect.poll(loudest).toBeGreaterThan(0.1);
  await host.page.keyboard.press('KeyO');
  await press(host, 'Mute Hunter 2');
  await expect.poll(loudest).toBeLessThan(0.001);

  await guest.page.keyboard.press('KeyO');
  await press(guest, 'Off');
  await expect.poll(() => guest.page.evaluate('microphone.readyState')).toBe('ended');
});

function watchSockets() {
  const sockets = [];
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
    }
  };
  Object.assign(window, { dropSockets: () => sockets.splice(0).forEach((socket) => socket.close()) });
}

function countWakeLocks() {
  const { request } = WakeLock.prototype;
  WakeLock.prototype.request = function (type) {
    Object.assign(window, { wakeLock: type });
    return request.call(this, type);
  };
}

test('a relayed guest is safe while suspended, and rejoins with no page load after a drop', async () => {
  const scripts = {
    prepare: (page) => Promise.all([removeWebRtc, watchSockets].map((one) => page.addInitScript(one))),
  };
  const { host, guest } = await hostAndGuest('rejoin', withScript(countWakeLocks), scripts);
  const before = await guest.status();
  const loadedAt = await guest.page.evaluate(() => performance.timeOrigin);
  expect([before.link, await host.page.evaluate('window.wakeLock')]).toEqual(['relay', 'screen']);

  const wake = await suspend(guest);
  await expect.poll(() => host.page.locator('.condition:visible').allTextContents()).toContain('Away');
  await wake();
  await guest.page.evaluate('dropSockets()');
  const { tick } = await host.status();
  await guest.waitFor((status) => status.tick > tick + 20 && status.others.length === 1);
  await expect.poll(() => host.page.locator('.condition:visible').allTextContents()).not.toContain('Away');
  const after = await guest.status();
  expect([after.role, after.player.x, after.player.z]).toEqual(['guest', before.player.x, before.player.z]);
  expect((await host.status()).others).toHaveLength(1);
  expect(await guest.page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});

function hideTab() {
  Object.defineProperty(document, 'hidden', { value: true });
  Object.assign(window, { requestAnimationFrame: () => 0 });
  document.dispatchEvent(new Event('visibilitychange'));
}

test('an invite outlasts its host’s suspension, an early friend waits, and a hidden host serves them', async () => {
  const host = await harness.play('?world=asleep&creatures=0&host', withScript(watchSockets));
  const { invite } = await host.waitFor((status) => status.invite);
  await host.page.evaluate(hideTab);
  await host.page.evaluate('dropSockets()');
  const wake = await suspend(host);
  const guest = await harness.open(invite.replace('#', '?debug&quality=minimal#'));
  await guest.page.getByText('The host is away').waitFor();
  await wake();
  await guest.waitUntilPlayable();
  const { tick } = await guest.status();
  await guest.waitFor((status) => status.role === 'guest' && status.tick > tick + 40);
  expect(await host.page.locator('.troubles').textContent()).not.toContain('out of reach');
});

function countConnections() {
  Object.assign(window, { connections: 0 });
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) {
      super(config);
      window.connections++;
    }
  };
}

test('on a static host, friends connect by a link and a reply code, asking STUN only after consent', async () => {
  harness.allowFaults(/WebSocket connection to .*\/signal|404/);
  const site = await serveStatically(SITE_FOLDER, '/game/');
  const stun = new URL(harness.origin()).host;
  const host = await harness.play(
    `${site}?world=static&creatures=0&stun=${stun}`,
    withScript(countConnections),
  );
  const allow = async (player) => {
    await player.page.getByText('(127.0.0.1) sees that address').waitFor();
    expect(await player.page.evaluate('connections')).toBe(0);
    await player.screenshot('stun-consent');
    await press(player, 'Allow');
  };
  await host.page.keyboard.press('KeyF');
  await press(host, 'Invite without a server');
  await allow(host);
  const link = await host.page.getByRole('textbox', { name: 'Link' }).inputValue();
  await host.page.getByText('The link works on this device only').waitFor();
  await host.screenshot('serverless-link');

  const guest = await harness.open(
    link.replace('?', '?debug&quality=minimal&'),
    withScript(countConnections),
  );
  await allow(guest);
  const reply = await guest.page.getByRole('textbox', { name: 'Reply code' }).inputValue();
  await guest.screenshot('serverless-reply');
  const paste = async (words) => {
    await host.page.getByRole('textbox', { name: 'Reply code' }).fill(words);
    await press(host, 'Connect');
  };
  await paste(reply.slice(0, -9));
  await host.page.getByText('not a whole reply code').waitFor();
  await paste(` ${reply} `);
  await guest.waitUntilPlayable();
  expect(await guest.status()).toMatchObject({ role: 'guest', link: 'webrtc' });
  await host.waitFor(({ role, others }) => role === 'host' && others.length === 1);

  await press(host, 'Make a new link');
  expect(await host.page.getByRole('textbox', { name: 'Link' }).inputValue()).not.toBe(link);
});
