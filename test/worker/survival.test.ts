import { describe, expect, test } from 'vitest';
import { cellAt } from '#common/grid.ts';
import { yawTowards } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { hourAt, TICKS_PER_DAY, toTicks } from '#common/time.ts';
import { spawnCreature } from '#worker/creatures/creatures.ts';
import { maul } from '#worker/rules/vitals.ts';
import { turnWeather } from '#worker/rules/weather.ts';
import { createSimulation } from './support/simulation.ts';

async function withBed(simulation, bot, x, z) {
  for (const line of ['give hammer 1', 'give wood 6', 'give fibre 6', `teleport ${x} ${z}`])
    await simulation.cheat(line);
  bot.build('bed', { x, z: z - 2 });
  await simulation.until(() => bot.pieces().length > 0);
  return { kind: 'rest', piece: bot.pieces()[0].id };
}

test('a hunter whom raptors kill wakes at their bed, and only they can empty their grave', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  bot.intend(await withBed(simulation, bot, 300, 300));
  for (const line of ['give stone 3', 'teleport -200 -200', 'spawn raptor 3']) await simulation.cheat(line);
  await simulation.until(() => bot.self.health === 0 && bot.count('stone') === 0);
  expect(bot.self.killer.name).toBe('raptor');
  const grave = bot.pieces().find(({ kind }) => kind.name === 'grave');
  const friend = await simulation.join();
  simulation.playerOf(friend).isGod = true;
  friend.intend({ kind: 'recover', piece: grave.id });

  bot.intend({ kind: 'respawn' });
  await simulation.until(
    () => bot.self.health === 100 && groundDistance(bot.self.body, { x: 300, z: 298 }) < 0.1,
  );
  expect(bot.known.markers).toMatchObject([{ kind: 'bed' }, { kind: 'grave', x: grave.x }]);
  for (const line of ['god on', 'give spear 1', `teleport ${grave.x} ${grave.z}`])
    await simulation.cheat(line);
  bot.intend({ kind: 'recover', piece: grave.id });
  await simulation.catchUp(bot);
  expect(friend.refusals()).toEqual(['not-yours']);
  expect(bot.self.slots.slice(0, 3).map((stack) => stack.item.name)).toEqual(['spear', 'stone', 'hammer']);
  expect(bot.known.markers).toMatchObject([{ kind: 'bed' }]);
});

test('a spear goes back from the grave to its slot, though a stone was picked up on the way', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  await simulation.cheat('give spear 1');
  simulation.playerOf(bot).health = 0;
  await simulation.until(() => bot.pieces().length > 0);
  bot.intend({ kind: 'respawn' });
  await simulation.catchUp(bot);
  await simulation.cheat('give stone 1');
  bot.intend({ kind: 'recover', piece: bot.pieces()[0].id });
  await simulation.catchUp(bot);
  expect(bot.self.slots.flatMap((stack) => stack?.item.name ?? [])).toEqual(['spear', 'stone']);
});

test('the night passes once everyone is in bed', async () => {
  const simulation = createSimulation();
  const hour = () => hourAt(simulation.world.tick, simulation.world.dayOffset);
  const host = await simulation.join();
  const rest = await withBed(simulation, host, 0, 0);
  const guest = await simulation.join();
  await simulation.cheat('time 22:00');
  host.intend(rest);
  await simulation.catchUp(host);
  expect(hour()).toBeCloseTo(22, 1);
  guest.intend(rest);
  await simulation.catchUp(guest);
  expect(hour()).toBeCloseTo(6.5, 1);
});

test('a blow that misses an animal and meets a tree asks for no axe', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  await simulation.cheat('teleport 100 109.5');
  spawnCreature(simulation.space.creatures, 0, 106, 112);
  bot.intend({ kind: 'strike', seenTick: 0 });
  await simulation.catchUp(bot);
  expect(bot.refusals()).toEqual([]);
});

test('a tree falls only to an axe, stops blocking the way, and grows back once nobody is near', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  const { grid } = bot.known.terrain.land;
  const trees = () => bot.known.terrain.solidsNear(100, 108, 1).length;
  await simulation.cheat('teleport 100 109.5');
  const strike = async (times) => {
    for (let count = 0; count < times; count++) bot.intend({ kind: 'strike', seenTick: 0 });
    await simulation.catchUp(bot);
  };
  await strike(1);
  expect(bot.refusals()).toEqual(['needs-axe']);
  await simulation.cheat('give stone-axe 1');
  await strike(2);
  expect([bot.count('wood'), trees()]).toEqual([0, 1]);
  await strike(1);
  expect([bot.count('wood'), trees()]).toEqual([9, 0]);

  simulation.space.takenAt.set(cellAt(grid, 100, 108), -2 * TICKS_PER_DAY);
  await simulation.run(toTicks(30));
  expect(trees()).toBe(0);
  await simulation.cheat('teleport 100 300');
  await simulation.until(() => trees() === 1);
});

test('a drawn bow hurts more than a snatched one, spends arrows, and cannot shoot through a fence', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  for (const line of [
    'god on',
    'give bow 1',
    'give arrow 3',
    'give hammer 1',
    'give wood 3',
    'teleport 0 0',
    'spawn triceratops 1',
  ]) {
    await simulation.cheat(line);
  }
  const [quarry] = bot.replica.herd.values();
  const aim = () => yawTowards(quarry.pose.x - bot.self.body.x, quarry.pose.z - bot.self.body.z);
  async function shoot(drawTicks, yaw = aim) {
    const { health } = quarry;
    bot.intend({ kind: 'draw' });
    await simulation.run(drawTicks);
    bot.intend({ kind: 'loose', seenTick: Math.round(bot.replica.clock.shownTick), yaw: yaw(), pitch: 0.03 });
    await simulation.run(14);
    return health - quarry.health;
  }
  const [full, snatched] = [await shoot(20), await shoot(4)];
  // It has turned its armoured frill to the archer.
  expect([full, snatched]).toEqual([11, 5]);

  await simulation.cheat('teleport 200 0');
  bot.hold('hammer');
  bot.build('fence', { x: 200, z: -4 });
  bot.hold('bow');
  await shoot(20, () => 0);
  expect(bot.news.findLast(({ kind }) => kind === 'landed')).toMatchObject({
    isStuck: true,
    z: expect.closeTo(-3.8, 0.7),
  });
  await shoot(1);
  expect([bot.count('arrow'), bot.refusals()]).toEqual([0, ['no-ammo']]);
});

test('gear that is carried is worn, shows to friends, and softens blows', async () => {
  const simulation = createSimulation();
  const [host, guest] = [await simulation.join(), await simulation.join()];
  for (const line of ['give hide-cloak 2', 'give bone-helm 1']) await simulation.cheat(line);
  expect(guest.known.roster.get(host.replica.playerId).worn).toEqual(['hide-cloak', 'bone-helm']);
  const player = simulation.playerOf(host);
  maul(simulation.space, player, 50, 0);
  expect(player.health).toBeCloseTo(100 - 50 * 0.85 * 0.85);
});

test('the map uncovers around the player, and pins come and go', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  const isExplored = (x, z) => bot.known.explored[cellAt(bot.known.terrain.land.grid, x, z)] === 1;
  expect([isExplored(100, 250), isExplored(-300, -300)]).toEqual([true, false]);
  bot.intend({ kind: 'pin', x: 1, z: 2, label: 'Rex!' });
  bot.intend({ kind: 'pin', x: 3, z: 4, label: '' });
  bot.intend({ kind: 'unpin', x: 3, z: 4 });
  await simulation.cheat('teleport -300 -300');
  expect([isExplored(100, 250), isExplored(-300, -300)]).toEqual([true, true]);
  expect(bot.known.markers).toEqual([{ kind: 'pin', x: 1, z: 2, label: 'Rex!' }]);
});

test('the weather starts fair, is mostly dry, and shows all its kinds within a month', () => {
  const world = { seed: 7, tick: 0, weather: 'clear' };
  const spells = [];
  for (; world.tick < 30 * TICKS_PER_DAY; world.tick += TICKS_PER_DAY / 8) {
    turnWeather(world);
    spells.push(world.weather);
  }
  expect(spells.slice(0, 3)).toEqual(['clear', 'clear', 'clear']);
  expect(new Set(spells).size).toBe(5);
  expect(spells.filter((weather) => ['rain', 'storm'].includes(weather)).length).toBeLessThan(
    spells.length / 4,
  );
});

describe('a pack is never lost', () => {
  test('to a death in mid-air, whose grave is where the hunter last stood', async () => {
    const simulation = createSimulation();
    const bot = await simulation.join();
    await simulation.cheat('give wood 5');
    const player = simulation.playerOf(bot);
    const stood = { ...player.footing };
    Object.assign(player.body, { x: 150, y: 90, mode: 'air' });
    player.health = 0;
    // Waking at once must not outrun the burial.
    player.intents.push({ step: 0, intent: { kind: 'respawn' } });
    await simulation.catchUp(bot);
    expect(bot.count('wood')).toBe(0);
    expect(bot.pieces()).toMatchObject([stood]);
  });

  test('to a friend who died on the very same spot, even after a reload', async () => {
    const before = createSimulation();
    const bots = [await before.join(), await before.join({ spawn: 'start' })];
    await before.cheat('give hammer 1');
    bots[1].intend(bots[1].pickUps('wood')[2]);
    await before.catchUp(bots[1]);
    for (const player of before.space.players) player.health = 0;
    await before.run(2);
    await before.settle(before.authority.save());

    const simulation = createSimulation({ disk: before.disk });
    const [host, guest] = [await simulation.join(), await simulation.join()];
    for (const bot of [guest, host]) {
      bot.intend({ kind: 'respawn' });
      bot.intend({ kind: 'recover', piece: bot.pieces()[0].id });
      await simulation.catchUp(bot);
    }
    expect([host.count('hammer'), guest.count('wood'), host.pieces().length]).toEqual([1, 1, 0]);
  });

  test('to hunger while its owner is away', async () => {
    const simulation = createSimulation();
    const bot = await simulation.join();
    bot.input = null;
    await simulation.run(toTicks(11));
    const { food } = simulation.playerOf(bot);
    await simulation.run(toTicks(5));
    expect(simulation.playerOf(bot).food).toBe(food);
  });
});
