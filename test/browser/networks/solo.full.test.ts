import { mkdirSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import { PATIENCE_MS } from '../harness/player.ts';
import { openFirefox } from './firefox.ts';
import { buildInternet, serveGame } from './homes.ts';
import { inOwnNetwork } from './isolation.ts';
import { openWebKit } from './webkit.ts';

const patiently = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** Of the picture's rows: whether the top one is mostly sky, and the bottom one mostly not. */
function showsSkyAndGround(png) {
  const { data, width, height, channels } = decode(png);
  const blueShare = (row) =>
    Array.from({ length: width }, (_, x) => (row * width + x) * channels).filter(
      (at) => data[at + 2] > data[at] + 20,
    ).length / width;
  return blueShare(2) > 0.3 && blueShare(height - 3) < 0.3;
}

inOwnNetwork(import.meta.filename, ['firefox-esr', 'WebKitWebDriver', 'xvfb-run'], () => {
  beforeAll(buildInternet);

  test.each([
    ['firefox', openFirefox],
    ['webkit', openWebKit],
  ])('in %s a hunter walks, and is there with their spear after a reload', async (name, open) => {
    const [origin, browser] = await Promise.all([serveGame(), open()]);
    const status = () => browser.evaluate('window.fernwild?.status()');
    async function enter() {
      await browser.goto(`${origin}/?debug&quality=low&creatures=200&world=solo`);
      await patiently(() => browser.evaluate('performance.getEntriesByName("playable").length')).toBe(1);
      return (await status()).player;
    }
    const start = await enter();
    const metresFrom = async (from) =>
      status().then(({ player }) => Math.hypot(player.x - from.x, player.z - from.z));
    await browser.key('keyDown', 'w');
    await patiently(() => metresFrom(start)).toBeGreaterThan(5);
    await browser.key('keyUp', 'w');
    for (const line of ['give spear 1', 'time 12:00', 'look 0 0', 'save'])
      await browser.evaluate(`fernwild.run("${line}")`);

    const picture = await browser.screenshot();
    mkdirSync('test-results', { recursive: true });
    writeFileSync(`test-results/solo-${name}.png`, picture);
    expect(showsSkyAndGround(picture)).toBe(true);
    expect((await enter()).inventory).toMatchObject({ spear: 1 });
    expect(await metresFrom(start)).toBeGreaterThan(4);
  });
});
