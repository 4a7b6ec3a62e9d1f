import { expect, test } from 'vitest';
import { temporaryFolder } from '#test/server/test-server.ts';
import { useHarness } from '../harness/harness.ts';
import { removeWebRtc } from '../harness/loopback-webrtc.ts';
import { playInOwnBrowser } from './own-browser.ts';
import { inStore, leavePage, pause, press, SMALL, shows, untilStored } from './steps.ts';

const harness = useHarness();

test('when the host quits, a guest takes over on the same invite, and the host comes back to it as they were', async () => {
  const host = await harness.play('?world=Ours&creatures=20&host', SMALL);
  const { invite } = await host.status();
  const guest = await harness.play(invite, SMALL);
  await untilStored(guest);
  await host.run('give stone 3');
  await pause(host);
  await press(host, 'Save and quit');
  expect(await guest.waitFor(({ role }) => role === 'host')).toMatchObject({
    invite,
    creatures: { alive: 20 },
  });

  // A tab that is closed in the middle of a load may never say that it has.
  await shows(host, /Return to Ours/);
  await host.page.close();
  const back = await harness.play('?world=Ours', { sameProfileAs: host });
  expect(await back.status()).toMatchObject({ role: 'guest', player: { inventory: { stone: 3 } } });
  await untilStored(back);
  expect(await inStore(back, 'worlds')).toMatchObject([{ name: 'Ours', rival: null }]);
});

test('an heir takes over from a killed host, the other guest follows, and the world is handed on', async () => {
  const host = await playInOwnBrowser(
    temporaryFolder(),
    `${harness.origin()}/?world=Ours&creatures=500&host`,
  );
  const { invite } = await host.status();
  const guests = [await harness.play(invite, SMALL), await harness.play(invite, SMALL)];
  await host.run('time 21:00');
  await Promise.all(guests.map(untilStored));
  const before = await guests[0].status();

  const killedAt = performance.now();
  await host.kill();
  const heir = await Promise.any(
    guests.map((guest) => guest.waitFor(({ role }) => role === 'host').then(() => guest)),
  );
  const tookOverAt = performance.now();
  const other = guests.find((guest) => guest !== heir);
  const after = await heir.waitFor(({ others }) => others.length === 1);
  console.info(
    `Took over in ${Math.round(tookOverAt - killedAt)} ms; all back in ${Math.round(performance.now() - killedAt)} ms`,
  );
  expect(after.invite).toBe(invite);
  expect(after.tick).toBeGreaterThan(before.tick - 200);
  await heir.screenshot('took-over');

  await heir.run('give wood 6');
  await pause(heir);
  await press(heir, 'This world');
  await heir.screenshot('this-world');
  await press(heir, 'Let a friend host', /^Hunter \d/);
  await other.waitFor(({ role, others }) => role === 'host' && others.length === 1);
  await heir.waitFor(
    ({ role, others, player }) => role === 'guest' && others.length === 1 && player.inventory.wood === 6,
  );
});

test('a host hands a character back, and two versions of a world are both kept for the player to choose', async () => {
  const host = await harness.play('?world=Ours&creatures=0&host', SMALL);
  const { invite } = await host.status();
  await host.run('give wood 6');
  const guest = await harness.play(invite, SMALL);
  await untilStored(guest);
  await pause(host);
  await press(host, 'Save and quit');
  await guest.waitFor(({ role }) => role === 'host');
  await shows(host, /Return to Ours/);
  await leavePage(host);

  const newcomer = await harness.play(invite, SMALL);
  const [{ name }] = (await guest.waitFor(({ others }) => others.length === 1)).others;
  await pause(guest);
  await press(guest, 'This world', 'Return a character', 'Hunter 1', name);
  await newcomer.waitFor(({ player }) => player.inventory.wood === 6);
  await newcomer.page.close();

  // As if the first host had played on alone for a day.
  await inStore(host, 'worlds', (entry) => ({ ...entry, outline: { ...entry.outline, tick: 50_000 } }));
  const back = await harness.play(invite, { sameProfileAs: host });
  await expect
    .poll(async () => (await inStore(back, 'worlds')).filter(({ outline }) => outline), { timeout: 60_000 })
    .toHaveLength(2);
  await leavePage(guest);
  await back.page.goto(`${harness.origin()}/?debug&quality=minimal`);
  await press(back, 'Play');
  await shows(back, /played in two places/);
  await back.screenshot('two-versions');
  await press(back, /^Ours Day 2/);
  await back.waitUntilPlayable();
  expect((await back.status()).player.inventory).toEqual({ wood: 6 });
  expect((await inStore(back, 'worlds')).map(({ rival }) => rival)).toEqual([null, null]);
});

test('a host who was cut off finds an heir in the seat, and plays on as a guest', async () => {
  harness.allowFaults(/already in CLOSING/);
  const sockets = [];
  let isCutOff = false;
  async function prepare(page) {
    // With no direct path, the server's sockets are all that there is to cut.
    await page.addInitScript(removeWebRtc);
    await page.routeWebSocket(/signal/, (socket) =>
      isCutOff ? socket.close() : sockets.push(socket, socket.connectToServer()),
    );
  }
  const host = await harness.play('?world=Ours&creatures=0&host', { ...SMALL, prepare });
  await host.run('give wood 2');
  const guest = await harness.play((await host.status()).invite, SMALL);
  await untilStored(guest);
  isCutOff = true;
  await Promise.all(sockets.map((socket) => socket.close()));
  await guest.waitFor(({ role }) => role === 'host');
  isCutOff = false;
  const back = await host.waitFor(({ role, others }) => role === 'guest' && others.length === 1);
  expect(back.player.inventory).toEqual({ wood: 2 });
});
