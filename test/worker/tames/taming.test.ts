import { expect, test } from 'vitest';
import { yawTowards } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { countOf } from '#common/rules/inventory.ts';
import { levelOf, touchOn } from '#common/tames/rules.ts';
import { toTicks } from '#common/time.ts';
import { healthOf, hurtCreature, legOf } from '#worker/creatures/creatures.ts';
import { holdStill, sedate } from '#worker/tames/subdue.ts';
import { enterWilds } from './wilds.ts';

/** Walks up to a creature and feeds it, whenever the player's own picture says that it will eat. */
async function feedUntilTame({ simulation }, bot, creature, helpings = Infinity) {
  let sent = 0;
  while (!bot.known.tames.all.has(creature) && sent < helpings) {
    await simulation.until(() => {
      const seen = bot.replica.herd.get(creature);
      const captive = bot.known.tames.captives.get(creature);
      if (!seen || !captive) return false;
      const isNear = touchOn(bot.self, seen) !== null;
      bot.input.yaw = yawTowards(seen.pose.x - bot.self.body.x, seen.pose.z - bot.self.body.z);
      bot.input.moveY = captive.isOut && !isNear ? 1 : 0;
      return isNear && !captive.isChewing;
    });
    bot.intend({ kind: 'feed', creature });
    sent++;
    await simulation.run(25);
  }
}

test('a guest wins over a gallimimus with five berries in under a minute, and it follows them', async () => {
  const scene = await enterWilds();
  const { simulation, space, spawn, wait, send } = scene;
  const guest = await simulation.join({ delay: 4 });
  const player = simulation.playerOf(guest);
  player.slots = player.slots.with(0, { item: space.content.items.named('berries'), count: 9 });
  await scene.cheat('teleport 0 0');
  guest.input.crouch = true;
  const started = simulation.world.tick;
  const creature = spawn('gallimimus', 100, 78);
  await feedUntilTame(scene, guest, creature);
  expect(simulation.world.tick - started).toBeLessThan(toTicks(60));
  expect(guest.count('berries')).toBe(4);
  expect(guest.known.tames.all.get(creature)).toMatchObject({ isOwn: true, name: 'Dash', order: 'follow' });
  expect(scene.bot.known.tames.all.get(creature)).toMatchObject({ isOwn: false });

  await send({ kind: 'order', creature, order: 'stay' });
  expect(scene.bot.refusals()).toEqual(['not-your-tame']);
  Object.assign(guest.input, { crouch: false, moveY: 1, yaw: -Math.PI / 2 });
  await wait(10);
  const tame = space.tames.all.get(creature)!;
  expect(player.body.x).toBeGreaterThan(130);
  expect(groundDistance(tame.place, player.body)).toBeLessThan(14);
  await send({ kind: 'order', creature, order: 'stay' }, guest);
  await wait(8);
  expect(groundDistance(tame.place, player.body)).toBeGreaterThan(28);
});

test('berries bring the species that the player turns to, though another has come first', async () => {
  const { bot, player, space, simulation, spawn, cheat } = await enterWilds();
  await cheat('teleport 0 0');
  player.slots = player.slots.with(0, { item: space.content.items.named('berries'), count: 9 });
  const isTempted = (creature) => space.tames.captives.get(creature)?.temptedBy === player.id;
  Object.assign(bot.input, { crouch: true, yaw: yawTowards(0, 1) });
  const first = spawn('parasaurolophus', 0, 14);
  await simulation.until(() => isTempted(first));
  const wanted = spawn('gallimimus', 0, -25);
  await simulation.run(10);
  expect([first, wanted].map(isTempted)).toEqual([true, false]);
  bot.input.yaw = yawTowards(0, -1);
  await simulation.run(10);
  expect([first, wanted].map(isTempted)).toEqual([false, true]);
});

test('a raptor eats only while it is knocked out, and a reload keeps the trust that its meat bought', async () => {
  const scene = await enterWilds();
  const { space, bot, spawn, send, wait } = scene;
  await scene.cheat('god on', 'give raw-meat 6');
  const creature = spawn('raptor', 100, 97);
  sedate(space, creature, 40);
  await send({ kind: 'feed', creature });
  expect([bot.refusals().length, bot.count('raw-meat')]).toEqual([1, 6]);
  sedate(space, creature, 40);
  hurtCreature(space.creatures, creature, 500, bot.replica.playerId);
  await wait(2);
  expect([healthOf(space.creatures, creature), legOf(space.creatures, creature).activity]).toEqual([
    75,
    'sleep',
  ]);
  await feedUntilTame(scene, bot, creature, 3);

  const next = await scene.reload();
  await feedUntilTame(next, next.bot, creature);
  expect(next.bot.count('raw-meat')).toBe(1);
  expect(next.space.tames.all.get(creature)?.owner).toBe(next.player.identity);
});

test.each([1, 40])('a blow of %i wounds a knocked-out creature, and leaves it lying', async (damage) => {
  const { space, bot, spawn, wait, simulation } = await enterWilds();
  const creature = spawn('raptor', 100, 90);
  sedate(space, creature, 75);
  await wait(2);
  hurtCreature(space.creatures, creature, damage, bot.replica.playerId);
  for (let tick = 0; tick < 20; tick++) {
    expect(legOf(space.creatures, creature).activity).toBe('sleep');
    await simulation.run(1);
  }
  expect(healthOf(space.creatures, creature)).toBe(75 - damage);
});

test('a held hunter does no harm until it is free', async () => {
  const { space, player, spawn, wait, simulation } = await enterWilds();
  holdStill(space, spawn('raptor', 100, 97), 8);
  await wait(7.5);
  expect(player.health).toBe(100);
  await simulation.until(() => player.health < 100);
});

test('a reload keeps every tame exactly, and never has an item both in the pack and on the tame', async () => {
  const scene = await enterWilds();
  const { space, player, send } = scene;
  const tame = await scene.tame('parasaurolophus');
  const creature = tame.id;
  const wood = space.content.items.named('wood');
  player.slots = player.slots.with(10, { item: wood, count: 7 });
  await send({ kind: 'rename', creature, name: ' Old <b>Honk ' });
  await send({ kind: 'order', creature, order: 'guard' });
  scene.bot.intend({ kind: 'load', creature, slot: null });
  await scene.simulation.until(() => countOf(tame.load, wood) === 7);

  const next = await scene.reload();
  const again = next.space.tames.all.get(creature)!;
  expect(again).toMatchObject({ name: 'Old <b>Honk', order: 'guard', isSaddled: true, post: tame.post });
  expect(groundDistance(again.place, tame.place)).toBeLessThan(0.1);
  expect([next.bot.count('wood'), again.load[0]?.count]).toEqual([0, 7]);
  await next.send({ kind: 'set-free', creature });
  const last = await next.reload();
  expect([
    last.space.tames.all.size,
    last.bot.count('wood'),
    last.bot.count('parasaurolophus-saddle'),
  ]).toEqual([0, 7, 1]);
});

test('a guard fights for its post and grows by it, and a follower finds an owner who is far off', async () => {
  const { simulation, space, player, spawn, send, tame, cheat } = await enterWilds();
  const guard = await tame('carnotaurus');
  await cheat('god on');
  await send({ kind: 'order', creature: guard.id, order: 'guard' });
  guard.experience = 50;
  const raptors = [spawn('raptor', 110, 110), spawn('raptor', 112, 108)];
  await simulation.until(() => raptors.some((raptor) => healthOf(space.creatures, raptor) === 0));
  expect(levelOf(guard.experience)).toBe(2);

  await cheat('teleport -100 0');
  await send({ kind: 'order', creature: guard.id, order: 'follow' });
  await simulation.until(() => groundDistance(guard.place, player.body) < 20);
});

test('a tame is never killed, and is not even hurt or robbed while its owner is away', async () => {
  const { simulation, space, bot, spawn, send, tame, cheat, wait } = await enterWilds();
  const guest = await simulation.join();
  const pet = await tame('gallimimus');
  await cheat('god on');
  simulation.playerOf(guest).isGod = true;
  const bite = () =>
    space.creatures.roles[pet.id & 0x1ffff]?.suffer?.(
      space.creatures.mind!,
      9999,
      spawn('compsognathus', 0, 0),
    );
  hurtCreature(space.creatures, pet.id, 9999, guest.replica.playerId);
  expect(pet.health).toBe(70);
  bite();
  await wait(1);
  expect([healthOf(space.creatures, pet.id), bot.known.tames.all.get(pet.id)?.isDown]).toEqual([1, true]);
  await cheat('give berries 1');
  await send({ kind: 'feed', creature: pet.id });
  expect(bot.known.tames.all.get(pet.id)?.isDown).toBe(false);

  bot.input = null;
  await wait(3);
  const { health } = pet;
  bite();
  await send({ kind: 'unload', creature: pet.id, slot: null }, guest);
  expect(pet.health).toBeGreaterThanOrEqual(health);
  expect(guest.refusals()).toEqual(['owner-away']);
});

test.each([
  ['triceratops', 'wood', 9],
  ['compsognathus', 'stone', 5],
])('a %s at work gathers %s into its load', async (name, itemName, count) => {
  const { simulation, space, send, tame, bot } = await enterWilds();
  const worker = await tame(name);
  await send({ kind: 'order', creature: worker.id, order: 'work' });
  await simulation.until(() => countOf(worker.load, space.content.items.named(itemName)) === count);
  await send({ kind: 'order', creature: worker.id, order: 'follow' });
  await send({ kind: 'unload', creature: worker.id, slot: null });
  expect(bot.count(itemName)).toBe(count);
});

test('a dilophosaurus knocks out what its owner strikes, and a scout uncovers more of the map', async () => {
  const { simulation, space, bot, spawn, tame, cheat, wait } = await enterWilds();
  const explored = () => bot.known.explored.reduce((sum, cell) => sum + cell);
  const alone = explored();
  await tame('gallimimus');
  await wait(1);
  expect(explored()).toBeGreaterThan(3 * alone);

  await cheat('god on');
  await tame('dilophosaurus');
  const raptor = spawn('raptor', 106, 100);
  await simulation.until(() => bot.known.tames.captives.get(raptor)?.isOut);
  expect(healthOf(space.creatures, raptor)).toBeGreaterThan(60);
});
