import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';
import { metresBetween } from './story/hunter.ts';

const harness = useHarness();

test('the console does what it says, and its effect shows by the time that it resolves', async () => {
  const player = await harness.play('?world=console&seed=1&creatures=0');
  const { run, status, page } = player;
  expect(await page.evaluate(() => performance.getEntriesByName('playable').length)).toBe(1);
  expect(await status()).toMatchObject({
    role: 'solo',
    invite: null,
    link: 'local',
    space: `${harness.origin()}/spaces/island/space.json`,
    screen: null,
    others: [],
    creatures: { alive: 0, near: [] },
  });
  expect((await run('list species')).split('\n')).toEqual(
    expect.arrayContaining(['compsognathus', 'raptor', 'triceratops', 'tyrannosaurus']),
  );
  expect((await run('list items')).split('\n')).toEqual(expect.arrayContaining(['wood', 'stone', 'spear']));
  await expect(run('fly')).rejects.toThrow(/must be one of/);
  await expect(run('give gold 1')).rejects.toThrow(/no item named "gold"/);

  await run('give spear 2');
  await run('god on');
  await run('look 90 -10');
  await run('spawn tyrannosaurus 2');
  const { player: before, creatures } = await status();
  expect(before).toMatchObject({ yaw: 90, inventory: { spear: 2 } });
  expect(creatures.alive).toBe(2);
  expect(
    creatures.near.filter((creature) => metresBetween(creature, before) < 15 && creature.x < before.x),
  ).toHaveLength(2);

  await run('teleport 4000 -4000');
  expect((await status()).player).toMatchObject({ x: 4000, z: -4000, mode: 'swim' });
  expect(await run('save')).toBe('Saved.');
  await page.reload();
  await player.waitUntilPlayable();
  expect(await status()).toMatchObject({ player: { x: 4000, z: -4000 }, creatures: { alive: 2 } });

  await page.keyboard.press('Backquote');
  await page.keyboard.type('give wood 3\n');
  await player.waitFor(({ player: { inventory }, screen }) => inventory.wood === 3 && screen === 'console');
  await page.keyboard.press('Escape');
  await page.keyboard.press('F3');
  await page.getByText('Draw calls').waitFor();
  await page.getByText('creatures', { exact: true }).waitFor();
});

test('a hunter walks, sprints, jumps, swims and changes view, all from the keyboard', async () => {
  const player = await harness.play('?world=moves&creatures=0');
  const { keyboard } = player.page;
  await keyboard.press('KeyV');
  await player.waitFor((status) => status.player.firstPerson);
  await player.screenshot('first-person');
  await keyboard.press('KeyV');
  await keyboard.down('Space');
  await player.waitFor((status) => status.player.mode === 'air');
  await keyboard.up('Space');
  await keyboard.down('KeyW');
  await player.waitFor((status) => Math.abs(status.player.speed - 3.6) < 0.01);
  await keyboard.down('ShiftLeft');
  await player.waitFor((status) => status.player.speed > 6.4);
  const afloat = await player.waitFor((status) => status.player.mode === 'swim');
  expect(afloat.player).toMatchObject({ firstPerson: false, health: 100 });
  await player.screenshot('swimming');
});

test('`&host` opens the world at once, and a second tab joins it as a new character', async () => {
  const host = await harness.play('?world=tabs&creatures=0&host');
  await host.run('give wood 1');
  const { role, invite } = await host.status();
  expect(role).toBe('host');
  const guest = await harness.play(invite, { sameProfileAs: host });
  expect(await guest.status()).toMatchObject({ role: 'guest', link: 'webrtc', player: { inventory: {} } });
  await host.waitFor(({ others }) => others[0]?.name === 'Hunter 2');
  await guest.page.close();
  await host.waitFor(({ others }) => others.length === 0);
});
