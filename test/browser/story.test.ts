import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';
import { untilStored } from './saves/steps.ts';
import { hunterAt, metresBetween } from './story/hunter.ts';

const harness = useHarness();
const QUALITY = process.env.FERNWILD_QUALITY ?? 'minimal';
const ADDRESS = `?debug&quality=${QUALITY}&seed=7`;

async function pressPlay(options) {
  const hunter = hunterAt(await harness.open(ADDRESS, options));
  await hunter.button('Play').click();
  await hunter.waitUntilPlayable();
  await hunter.takePointer();
  return hunter;
}

const nearest = ({ creatures }, species) =>
  creatures.near.find((creature) => creature.species === species && creature.health > 0);

async function arm(hunter, whileCrafting) {
  await hunter.gather('wood', 2);
  await hunter.gather('stone', 1);
  await hunter.craft('Spear', whileCrafting);
  await hunter.takeInHand('spear');
}

async function huntSmallPrey(hunter) {
  const prey = nearest(await hunter.status(), 'compsognathus');
  const carcass = await hunter.attack(prey.id, 2.2, ({ health }) => health === 0);
  await hunter.screenshot('story-3-kill');
  await hunter.pursue({
    target: () => carcass,
    metres: 1.8,
    whenNear: () => hunter.page.keyboard.press('KeyE'),
    isDone: ({ player }) => player.inventory['raw-meat'] > 0,
  });
}

async function makeCamp(hunter) {
  await hunter.gather('wood', 3);
  await hunter.gather('stone', 3);
  await hunter.craft('Campfire');
  await hunter.takeInHand('campfire');
  const { pickups } = await hunter.status();
  await hunter.pursue({
    target: () => pickups[0],
    metres: 100,
    // Where it does not fit, a step to the side finds somewhere that it does.
    whenNear: () => hunter.click().then(() => hunter.page.keyboard.press('KeyA', { delay: 60 })),
    isDone: ({ pieces }) => pieces.length > 0,
  });
}

async function cookAndEat(hunter) {
  await hunter.pursue({
    target: ({ pieces }) => pieces[0],
    metres: 2,
    whenNear: () => hunter.page.keyboard.press('KeyE'),
    isDone: ({ pieces }) => pieces[0].cooking > 0,
  });
  await hunter.screenshot('story-4-cooking');
  await hunter.page.locator('.prompt:not(.refused)', { hasText: 'Take' }).waitFor();
  // An eager second press must not open the fire's recipes.
  for (const key of ['KeyE', 'KeyE']) await hunter.page.keyboard.press(key);
  await hunter.waitFor(({ player }) => player.inventory['cooked-meat'] > 0);
  await hunter.takeInHand('cooked-meat');
  const hungry = await hunter.status();
  await hunter.keepOn(({ player }) => player.food > hungry.player.food + 20 || hunter.click());
}

async function inviteFriend(host) {
  await host.page.evaluate(() => document.exitPointerLock());
  await host.waitFor(({ screen }) => screen === 'pause');
  await host
    .button(/^Invite/)
    .last()
    .click();
  const { invite } = await host.waitFor((status) => status.invite);
  await host.screenshot('story-5-invite');
  return hunterAt(await harness.play(invite.replace('#', `?quality=${QUALITY}#`)));
}

test('a newcomer gathers, crafts, hunts and cooks, hunts with a friend, and comes back to it all', async () => {
  const host = await pressPlay();
  const start = await host.waitFor(
    (status) => nearest(status, 'triceratops') && nearest(status, 'compsognathus'),
  );
  expect(start).toMatchObject({
    role: 'solo',
    link: 'local',
    screen: null,
    player: { health: 100, inventory: {} },
  });
  expect(start.creatures.alive).toBeGreaterThanOrEqual(2000);
  await host.screenshot('story-1-arrival');

  // The one cheat: the triceratops that they hunt may well kill the host.
  await host.run('god on');
  await arm(host, () => host.screenshot('story-2-crafting'));
  await huntSmallPrey(host);
  await makeCamp(host);
  await cookAndEat(host);

  const guest = await inviteFriend(host);
  const met = await guest.waitFor(({ others }) => others.length === 1);
  expect(met).toMatchObject({ role: 'guest', link: 'webrtc', pieces: [{ piece: 'campfire' }] });
  expect(metresBetween(met.player, met.others[0])).toBeLessThan(3);
  await expect(guest.run('give wood 1')).rejects.toThrow(/Only the host/);

  await host.page.keyboard.press('Escape');
  await guest.takePointer();
  const quarry = nearest(await guest.status(), 'triceratops');
  const wounded = await guest.attack(quarry.id, 3, ({ health }) => health < quarry.health);
  await guest.screenshot('story-6-friend-strikes');
  await host.takePointer();
  await host.takeInHand('spear');
  await host.attack(quarry.id, 3.5, ({ health }) => health <= wounded.health - 50);
  await host.screenshot('story-7-hunt');
  await guest.waitFor(({ creatures }) =>
    creatures.near.some(({ id, health }) => id === quarry.id && health <= wounded.health - 50),
  );

  await host.pursue({
    target: ({ pickups }) => pickups.find(({ item }) => item === 'stone'),
    metres: 1.8,
    whenNear: () => host.page.keyboard.press('KeyE'),
    isDone: ({ player }) => player.inventory.stone > 0,
  });
  const { tick } = await host.status();
  await untilStored(host);
  const left = await host.status();
  await host.page.close();
  await guest.page.getByRole('alert').filter({ hasText: /host/i }).waitFor();
  await guest.page.close();

  const again = await pressPlay({ sameProfileAs: host });
  const resumed = await again.status();
  expect(resumed.player.inventory).toEqual(left.player.inventory);
  expect(resumed.pieces).toMatchObject([{ piece: 'campfire', x: left.pieces[0].x, z: left.pieces[0].z }]);
  expect(resumed.tick).toBeGreaterThanOrEqual(tick);
  expect(metresBetween(resumed.player, left.player)).toBeLessThan(10);
  await again.screenshot('story-8-return');
});
