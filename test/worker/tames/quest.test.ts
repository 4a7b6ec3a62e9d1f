import { expect, test } from 'vitest';
import { yawTowards } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { altarOf, OPENING_SECONDS } from '#common/quest/places.ts';
import { toTicks } from '#common/time.ts';
import { setHealth } from '#worker/creatures/casting.ts';
import { countAlive, healthOf, hurtCreature } from '#worker/creatures/creatures.ts';
import { landHit } from '#worker/rules/hits.ts';
import { quarryAt } from '#worker/rules/quarry.ts';
import { sedate } from '#worker/tames/subdue.ts';
import { enterLair, enterWilds, PLACES } from './wilds.ts';

test('an alpha cannot be sniped or drugged, calls its pack, and keeps its wounds through a reload', async () => {
  const scene = await enterWilds();
  const { space, bot, simulation, cheat } = scene;
  await cheat('god on');
  const lair = await enterLair(scene, 0, 70);
  const { creature } = lair.fight;
  sedate(space, creature, 9999);
  hurtCreature(space.creatures, creature, 100, bot.replica.playerId);
  expect([healthOf(space.creatures, creature), space.tames.captives.size]).toEqual([2200, 0]);

  await enterLair(scene, 0);
  await simulation.until(() => bot.known.quest.alphas[0].isDazed);
  hurtCreature(space.creatures, creature, 400, bot.replica.playerId);
  expect(healthOf(space.creatures, creature)).toBe(1400);
  await simulation.until(() => lair.fight.minions.length === 2);
  await scene.wait(1);

  const next = await scene.reload();
  expect(countAlive(next.space.creatures)).toBe(1);
  expect(healthOf(next.space.creatures, next.space.quest.lairs[0].fight!.creature)).toBe(1400);
});

test.each([
  [0, 'spear', 'bone-spear'],
  [1, 'bone-spear', 'obsidian-spear'],
  [2, 'obsidian-spear', 'iron-spear'],
  [2, 'obsidian-arrow', 'iron-arrow'],
])('the hide of alpha %i turns a %s, but not a %s', async (index, ...names) => {
  const scene = await enterWilds();
  const { space, player, simulation } = scene;
  await scene.cheat('god on');
  const { creature: who } = (await enterLair(scene, index)).fight;
  const target = quarryAt(space, who, simulation.world.tick);
  const hit = { who, target, at: { ...target.pose, y: target.groundY + 3 }, from: player.body };
  const [turned, bitten] = names.map((name) => {
    const { use, ammunition } = space.content.items.named(name);
    const before = healthOf(space.creatures, who);
    landHit(simulation.world, space, player.id, hit, {
      grade: (ammunition ?? use.weapon).grade,
      damage: 200,
    });
    return { lost: before - healthOf(space.creatures, who), impact: space.happenings.at(-1).impact };
  });
  expect(turned.impact).toBe('glance');
  expect(bitten.lost).toBeGreaterThan(50);
  expect(turned.lost / bitten.lost).toBeCloseTo(0.2, 1);
});

test('three keys open the gate, a lost key is had again at its altar, and play goes on', async () => {
  let scene = await enterWilds();
  await scene.cheat('god on');
  for (const index of [0, 1, 2]) {
    const { fight, key } = await enterLair(scene, index);
    setHealth(scene.space.creatures, fight.creature, 1);
    hurtCreature(scene.space.creatures, fight.creature, 5, scene.bot.replica.playerId);
    await scene.simulation.until(() => scene.bot.count(key.name) === 1);
  }
  scene = await scene.reload();
  const { space, bot, player, simulation, send, cheat, wait } = scene;
  const altar = altarOf(space.quest.lairs[2].place);
  await cheat('god on', `teleport ${altar.x} ${altar.z - 2}`);
  await send({ kind: 'take-key', alpha: 2 });
  expect(bot.count('ember-key')).toBe(1);
  player.slots = player.slots.map((stack) => (stack?.item.name === 'ember-key' ? null : stack));
  await send({ kind: 'take-key', alpha: 2 });
  expect(bot.count('ember-key')).toBe(1);

  const gate = PLACES.summit;
  await cheat(`teleport ${gate.x} ${gate.z - 5}`);
  Object.assign(bot.input, { moveY: 1, yaw: yawTowards(0, 1) });
  for (let key = 0; key < 3; key++) {
    expect(bot.known.quest.openedTick).toBeNull();
    await send({ kind: 'use-gate' });
  }
  expect(bot.known.quest.openedTick).toBeGreaterThan(0);
  expect(bot.self.slots.filter(Boolean)).toEqual([]);
  await wait(OPENING_SECONDS - 2);
  expect(player.body.z).toBeLessThan(gate.z);
  await simulation.until(() => player.body.z > gate.z + 3);
  bot.input.moveY = 0;
  await send({ kind: 'use-gate' });
  await send({ kind: 'use-gate' });
  await simulation.run(toTicks(1));

  const after = await scene.reload();
  expect([...after.space.tames.all.values()]).toMatchObject([{ name: 'Dawnwing', isSaddled: true }]);
  expect(after.bot.known.quest).toMatchObject({ isOpen: true, hasGift: true });
  expect(after.player.deeds).toMatchObject({ 'open-gate ': 1, 'slay-alpha ': 3 });
  expect(groundDistance(after.player.body, gate)).toBeLessThan(12);
});
