import { beforeAll, expect, test } from 'vitest';
import { createInviteCode } from '#common/protocol/invite-code.ts';
import { buildFixtureSite } from '../harness/fixture-site.ts';
import { buildInternet, moveIn, plugIn, serveGame, unplug } from './homes.ts';
import { inOwnNetwork } from './isolation.ts';

const call = ({ page }, name, ...values) => page.evaluate(`net.${name}(...${JSON.stringify(values)})`);

inOwnNetwork(import.meta.filename, ['nft', 'nsenter'], () => {
  let netSite;
  beforeAll(async () => {
    buildInternet();
    netSite = await buildFixtureSite('test/browser/net-page');
  });

  async function twoHomes(name, router) {
    const origin = await serveGame(netSite);
    const homes = await Promise.all(['host', 'guest'].map((who) => moveIn(`${name}-${who}`, router)));
    await Promise.all(homes.map(({ page }) => page.goto(`${origin}/?debug`)));
    return [...homes, new URL(origin).host];
  }

  async function expectToHear(listener, speaker) {
    const greeting = await call(speaker, 'send', 'reliable', 50_000);
    await expect.poll(() => call(listener, 'heard')).toContain(greeting);
  }

  test.for([
    ['ordinary', 'webrtc'],
    ['strict', 'relay'],
  ])('two peers behind %s routers connect by %s', async ([kind, carrier]) => {
    const [host, guest] = await twoHomes(kind, { isStrict: kind === 'strict' });
    const code = createInviteCode();
    await call(host, 'host', code);
    expect(await call(guest, 'join', code)).toBe(carrier);
    await expectToHear(host, guest);
  });

  test('two peers behind routers connect by swapped cards, though the first round of checks has failed', async () => {
    const [host, guest, stun] = await twoHomes('cards', {});
    await guest.page.evaluate(() => {
      globalThis.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(config) {
          super(config);
          this.addEventListener('connectionstatechange', () => {
            if (this.connectionState === 'failed') document.title = 'failed';
          });
        }
      };
    });
    const reply = await call(guest, 'answerCard', await call(host, 'offerCard', stun), stun);
    await expect.poll(() => guest.page.title(), { timeout: 90_000 }).toBe('failed');
    await call(host, 'takeReply', reply);
    await expectToHear(guest, host);
  });

  test('a guest who changes network is back in the world by themselves, with no page load', async () => {
    const origin = await serveGame();
    const [host, guest] = await Promise.all([moveIn('stays'), moveIn('roams')]);
    await host.page.goto(`${origin}/?debug&quality=minimal&creatures=0&host`);
    await host.waitUntilPlayable();
    const { invite } = await host.waitFor((status) => status.invite);
    await guest.page.goto(`${origin}/?debug&quality=minimal${new URL(invite).hash}`);
    await guest.waitUntilPlayable();
    await guest.page.locator('.chat-feed').waitFor({ state: 'attached' });
    const loadedAt = await guest.page.evaluate(() => performance.timeOrigin);
    expect((await guest.status()).link).toBe('webrtc');

    unplug('roams');
    await guest.page.getByText('The connection was lost').waitFor();
    plugIn('roams', { isStrict: true });
    await guest.page.getByText('The connection was lost').waitFor({ state: 'hidden' });
    const { player } = await guest.waitFor(({ role, others }) => role === 'guest' && others.length === 1);
    await guest.page.keyboard.down('KeyW');
    await host.waitFor(
      ({ others }) =>
        others.length === 1 && Math.abs(others[0].z - player.z) + Math.abs(others[0].x - player.x) > 3,
    );
    expect(await guest.page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  });
});
