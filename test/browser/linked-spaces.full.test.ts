import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '#test/server/test-server.ts';
import { countAfter, probeGraphics } from './graphics-probe.ts';
import { useHarness } from './harness/harness.ts';
import { PATIENCE_MS } from './harness/player.ts';
import { serveStatically } from './harness/static-server.ts';
import { hunterAt } from './story/hunter.ts';

const harness = useHarness();
const FOR_ANY_ORIGIN = { 'Access-Control-Allow-Origin': '*' };
const HILL_METRES = 60;
const STEADY_TICKS = 100;
const isIn = (address) => (status) => status.space.endsWith(address) && status.screen === null;
const isHome = isIn('/island/space.json');

function makeHill() {
  const folder = join(temporaryFolder(), 'Hill');
  const picture = join(folder, 'hill.png');
  const space = (...words) => execFileSync(process.execPath, ['scripts/fernwild.js', 'space', ...words]);
  space('init', folder);
  const data = Uint8Array.from({ length: 129 * 129 }, (_, at) =>
    Math.max(0, Math.min(255, 330 - 5.5 * Math.hypot((at % 129) - 64, Math.floor(at / 129) - 64))),
  );
  writeFileSync(picture, encode({ width: 129, height: 129, data, channels: 1 }));
  space('land', folder, picture, '--size', '800', '--height', String(HILL_METRES));
  expect(String(space('check', folder))).toContain('Hill is a valid space.');
  return folder;
}

/** Builds a portal ahead with the hammer, as a player does. */
async function buildPortal(hunter) {
  for (const line of ['give hammer 1', 'give stone 12', 'look -53 -20']) await hunter.run(line);
  await hunter.takePointer();
  await hunter.page.keyboard.press('KeyB');
  await hunter.page.getByRole('tab', { name: 'Camp' }).or(hunter.button('Camp')).click();
  await hunter.button(/^Portal/).click();
  await hunter.takePointer();
  await hunter.page.locator('.prompt:not(.refused)', { hasText: 'Build' }).waitFor();
  await hunter.click();
  return (await hunter.waitFor(({ pieces }) => pieces.length === 1)).pieces[0];
}

async function inscribe(hunter, portal, address) {
  await hunter.pursue({ target: () => portal, metres: 2.5 });
  await hunter.keepOn(({ screen }) => screen === 'portal' || hunter.page.keyboard.press('KeyE'));
  await hunter.page.getByRole('textbox').fill(address);
  await hunter.page.keyboard.press('Enter');
  await hunter.takePointer();
}

async function walkIn(hunter, portal, until) {
  await hunter.run('look -53 0').then(() => hunter.face(portal));
  await hunter.page.keyboard.down('KeyW');
  await until();
  await hunter.page.keyboard.up('KeyW');
}

test('a space from the command line, on another origin, takes two friends there and back', async () => {
  const address = `${await serveStatically(makeHill(), '/hill/', FOR_ANY_ORIGIN)}space.json`;
  const host = hunterAt(await harness.play('?world=linked&creatures=0&host'));
  const portal = await buildPortal(host);
  await inscribe(host, portal, address);
  const home = await host.status();
  const guest = await harness.play(home.invite);

  await host.takePointer();
  await walkIn(host, portal, () => host.waitFor(({ screen }) => screen === 'consent'));
  await host.button('Allow').click();
  const there = await host.waitFor(isIn(address));
  expect(there.player).toMatchObject({ y: expect.closeTo(HILL_METRES, 0), inventory: { hammer: 1 } });
  await host.waitFor(({ creatures }) => creatures.alive === 6);
  await host.screenshot('linked-hill');

  await guest.page.keyboard.press('Escape');
  await guest.page.getByRole('button', { name: 'Follow Hunter 1 to Hill' }).click();
  await guest.page.getByRole('button', { name: 'Allow' }).click();
  await guest.waitFor((status) => isIn(address)(status) && status.others.length === 1);

  for (const player of [guest, host]) await player.page.goBack();
  await guest.waitFor((status) => isHome(status) && status.others.length === 1);
  const back = await host.waitFor((status) => status.space === home.space);
  expect([back.pieces, back.player.inventory]).toEqual([home.pieces, home.player.inventory]);
});

test('a portal to a host that sends no CORS header leaves the player at home, with the reason', async () => {
  harness.allowFaults(/CORS|Failed to load resource/);
  const address = `${await serveStatically(temporaryFolder({ 'space.json': '{}' }), '/shut/')}space.json`;
  const host = hunterAt(await harness.play('?world=shut&creatures=0'));
  const portal = await buildPortal(host);
  await inscribe(host, portal, address);
  await walkIn(host, portal, () => host.waitFor(({ screen }) => screen === 'consent'));
  await host.button('Allow').click();
  await host.page.getByText(`Could not download ${address}`).waitFor();
  expect(await host.status()).toSatisfy(isHome);
});

test('twenty round trips leave the heap and GPU resources where they were', async () => {
  const device = { viewport: { width: 480, height: 360 } };
  const player = await harness.play('?world=trips&space=spaces/hub/space.json', {
    device,
    prepare: probeGraphics,
  });
  const devTools = await player.page.context().newCDPSession(player.page);
  for (const line of ['teleport 5.4 -3.4', 'look -35 0']) await player.run(line);
  await player.page.keyboard.down('KeyW');
  await player.waitFor(isIn('/course/space.json'));
  await player.page.keyboard.up('KeyW');

  async function weigh() {
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  }

  // A space goes on loading behind play, so an early weight is that of part of it.
  async function weighWhenSteady() {
    let latest = { megabytes: 0, tick: 0 };
    async function hasHeld() {
      const now = { megabytes: await weigh(), tick: (await player.status()).tick };
      if (Math.abs(now.megabytes - latest.megabytes) > 0.5) latest = now;
      return now.tick - latest.tick > STEADY_TICKS;
    }
    await vi.waitUntil(hasHeld, { timeout: PATIENCE_MS });
    return latest.megabytes;
  }

  async function measureAfter(trips) {
    for (let trip = 0; trip < trips; trip++) {
      await player.page.goBack();
      await player.waitFor(isIn('/hub/space.json'));
      await player.page.goForward();
      await player.waitFor(isIn('/course/space.json'));
    }
    const megabytes = await weighWhenSteady();
    const { resources } = await countAfter(player, ['look 0 0']);
    return { resources, megabytes, workers: player.page.workers().length };
  }

  const before = await measureAfter(2);
  const after = await measureAfter(20);
  console.info('Before and after twenty round trips:', before, after);
  expect(after.workers).toBe(before.workers);
  expect(after.resources).toBeLessThan(before.resources + 20);
  expect(after.megabytes).toBeLessThan(before.megabytes + 4);
});
