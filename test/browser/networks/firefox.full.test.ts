import { expect, test } from 'vitest';
import { PATIENCE_MS } from '../harness/player.ts';
import { openFirefox } from './firefox.ts';
import { buildInternet, moveIn, serveGame } from './homes.ts';
import { inOwnNetwork, shell } from './isolation.ts';

inOwnNetwork(import.meta.filename, ['nft', 'nsenter', 'firefox-esr', 'xvfb-run'], () => {
  test('Firefox joins Chromium directly over plain http, walks, and hears its chat', async () => {
    buildInternet();
    shell('ip route add default dev internet');
    const origin = await serveGame();
    const [host, firefox] = await Promise.all([moveIn('host'), openFirefox()]);
    await host.page.goto(`${origin}/?debug&quality=minimal&creatures=0&host`);
    await host.waitUntilPlayable();
    const { invite } = await host.waitFor((status) => status.invite);

    await firefox.goto(`${origin}/?debug&quality=minimal${new URL(invite).hash}`);
    const statusOfGuest = () => firefox.evaluate('window.fernwild?.status()');
    await expect
      .poll(statusOfGuest, { timeout: PATIENCE_MS })
      .toMatchObject({ role: 'guest', link: 'webrtc' });
    const [start] = (await host.waitFor(({ others }) => others.length === 1)).others;
    await firefox.key('keyDown', 'w');
    await host.waitFor(
      ({ others: [guest] }) => guest && Math.hypot(guest.x - start.x, guest.z - start.z) > 3,
    );
    await firefox.key('keyUp', 'w');

    await expect.poll(() => firefox.evaluate('!!document.querySelector(".chat-feed")')).toBe(true);
    await host.page.keyboard.press('Enter');
    await host.page.getByRole('textbox', { name: 'Say something' }).fill('Hello, Firefox');
    await host.page.keyboard.press('Enter');
    const chat = () => firefox.evaluate('document.querySelector(".chat-feed").textContent');
    await expect.poll(chat).toContain('Hello, Firefox');
    expect(firefox.errors).toEqual([]);
  });
});
