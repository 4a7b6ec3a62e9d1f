import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';

const harness = useHarness();
const INLAND = ['-600 -1200', '1400 -900'];

/** Runs in the page. It notes each share that the bar shows while the island is made. */
function watchProgress() {
  const shares = new Set();
  Object.assign(window, { shares });
  new MutationObserver(() => {
    const bar = document.querySelector('[role=progressbar]');
    if (bar?.parentElement.textContent.includes('new island')) shares.add(Number(bar.ariaValueNow));
  }).observe(document, { subtree: true, attributeFilter: ['aria-valuenow'] });
}

async function heightsInland(player) {
  await player.run('god on');
  const heights = [];
  for (const place of INLAND) {
    await player.run(`teleport ${place}`);
    heights.push(Math.round((await player.status()).player.y));
  }
  return heights;
}

test('a fresh island is made behind a progress bar, is not the home island, and is kept', async () => {
  const device = { viewport: { width: 480, height: 360 } };
  const player = await harness.open('/?debug&creatures=0', {
    device,
    prepare: (page) => page.addInitScript(watchProgress),
  });
  const { page } = player;
  await page.getByRole('button', { name: 'New world' }).click();
  await page.getByLabel('Name').fill('Far');
  await page.getByRole('button', { name: /^Island/ }).click();
  await page.getByLabel('Seed').fill('any words');
  await page.getByRole('button', { name: 'Create world' }).click();
  await player.waitUntilPlayable();
  await player.screenshot('fresh-island');

  const shares = await page.evaluate('[...window.shares]');
  expect(shares.length).toBeGreaterThan(4);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  const fresh = await heightsInland(player);
  await player.run('save');

  await page.goto(new URL('?debug&world=Far', page.url()).href);
  await player.waitUntilPlayable();
  expect(await heightsInland(player)).toEqual(fresh);
  await page.goto(new URL('?debug&world=Home&creatures=0', page.url()).href);
  await player.waitUntilPlayable();
  expect(await heightsInland(player)).not.toEqual(fresh);
});
