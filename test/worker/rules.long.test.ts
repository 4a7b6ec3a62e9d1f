import { describe, expect, test } from 'vitest';
import { yawTowards } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import { createSimulation } from './support/simulation.ts';

const creatureIn = (bot) => [...bot.replica.herd.values()][0];

/** Chases the only creature and strikes whenever it is near. */
function pursue(bot) {
  const { pose, life, health } = creatureIn(bot);
  const { body } = bot.self;
  const isNear = groundDistance(pose, body) < 2 + life.body.radius;
  bot.input = {
    ...bot.input,
    yaw: yawTowards(pose.x - body.x, pose.z - body.z),
    moveY: isNear ? 0 : 1,
    sprint: true,
  };
  const { stepsTaken } = bot.replica.prediction;
  if (!isNear || health === 0 || stepsTaken < (bot.nextStrike ?? 0)) return isNear && health === 0;
  bot.nextStrike = stepsTaken + 36;
  bot.intend({ kind: 'strike', seenTick: Math.round(bot.replica.clock.shownTick) });
  return false;
}

async function campWithFire(simulation, bot) {
  await simulation.cheat('give campfire 1');
  bot.hold('campfire');
  bot.build('campfire', { x: 100, z: 102 });
  await simulation.until(() => bot.known.pieces.size > 0);
  return { kind: 'tend', piece: bot.pieces()[0].id };
}

test('a newcomer gets from empty hands to a cooked meal on ordinary intents, and the goals follow', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  const { goals } = bot.known.content.space;
  for (const intent of [...bot.pickUps('wood'), ...bot.pickUps('stone')]) bot.intend(intent);
  bot.craft('spear');
  bot.craft('campfire');
  await simulation.until(() => bot.count('campfire') === 1);
  expect([bot.count('spear'), bot.count('wood'), bot.count('stone')]).toEqual([1, 0, 1]);
  expect(bot.pickUps('wood')).toEqual([]);
  expect(goals[bot.self.goal.index].what).toBe('raw-meat');

  await simulation.cheat('spawn compsognathus 1');
  bot.hold('spear');
  await simulation.until(() => pursue(bot));
  bot.intend({ kind: 'harvest', creature: creatureIn(bot).id });
  await simulation.until(() => bot.count('raw-meat') > 0 && bot.replica.herd.size === 0);

  bot.hold('campfire');
  bot.build('campfire', { x: bot.self.body.x + 2, z: bot.self.body.z });
  await simulation.until(() => bot.known.pieces.size > 0);
  const tend = { kind: 'tend', piece: bot.pieces()[0].id };
  bot.intend(tend);
  await simulation.run(toTicks(7));
  bot.intend(tend);
  await simulation.until(() => bot.count('cooked-meat') > 0);
  const cooked = bot.count('cooked-meat');
  const { food } = bot.self;
  bot.hold('cooked-meat');
  bot.intend({ kind: 'eat', slot: null });
  await simulation.until(() => bot.count('cooked-meat') === cooked - 1);
  expect(bot.self.food).toBeGreaterThan(food + 25);
  expect(goals[bot.self.goal.index - 1]).toMatchObject({ deed: 'eat' });
  expect(bot.refusals()).toEqual([]);
});

test('two hunters wound the same animal, and share its meat', async () => {
  const simulation = createSimulation();
  const bots = [await simulation.join(), await simulation.join({ delay: 5, jitter: 2, loss: 0.05 })];
  for (const player of simulation.space.players) player.isGod = true;
  await simulation.cheat('spawn triceratops 1');
  await simulation.until(() => bots.every(creatureIn));
  await simulation.until(() => bots.map(pursue).every(Boolean));
  const strikers = bots[0].news.filter(({ kind }) => kind === 'struck').map(({ player }) => player);
  expect(new Set(strikers).size).toBe(2);

  const { id, life } = creatureIn(bots[0]);
  for (const bot of bots) bot.intend({ kind: 'harvest', creature: id });
  await simulation.run(40);
  const meat = bots.map((bot) => bot.count('raw-meat'));
  expect(meat[0] + meat[1]).toBe(life.harvest['raw-meat']);
  expect(Math.abs(meat[0] - meat[1])).toBeLessThanOrEqual(1);
  expect(bots.flatMap((bot) => bot.refusals())).toEqual(['gone']);
});

describe('the host refuses', () => {
  test('what is out of reach, already taken or not paid for', async () => {
    const simulation = createSimulation();
    const bot = await simulation.join();
    const [first, second] = bot.pickUps('wood');
    bot.intend(first);
    bot.intend(first);
    bot.craft('spear');
    bot.build('campfire', { x: 100, z: 102 });
    bot.intend({ kind: 'pick-up', cell: 1e12, index: 0 });
    bot.intend({ kind: 'harvest', creature: 1e12 });
    await simulation.until(() => bot.refusals().length === 5);
    await simulation.cheat('teleport 120 100');
    bot.intend(second);
    await simulation.until(() => bot.refusals().length === 6);
    expect(bot.refusals()).toEqual(['gone', 'missing-items', 'missing-items', 'gone', 'gone', 'too-far']);
    expect(bot.count('wood')).toBe(1);
  });

  test('a pick-up that does not fit, and leaves it lying', async () => {
    const simulation = createSimulation();
    const bot = await simulation.join();
    await simulation.cheat('give spear 30');
    bot.intend(bot.pickUps('wood')[0]);
    await simulation.until(() => bot.refusals().length > 0);
    expect(bot.refusals()).toEqual(['pack-full']);
    expect(bot.pickUps('wood')).toHaveLength(5);
  });

  test('a fire on top of another, and more meat than a fire holds', async () => {
    const simulation = createSimulation();
    const bot = await simulation.join();
    const tend = await campWithFire(simulation, bot);
    await simulation.cheat('give campfire 1');
    await simulation.cheat('give raw-meat 5');
    bot.build('campfire', { x: 100.5, z: 102 });
    for (let count = 0; count < 2; count++) bot.intend(tend);
    await simulation.until(() => bot.refusals().length === 2);
    expect(bot.refusals()).toEqual(['no-room', 'not-ready']);
    expect([bot.count('campfire'), bot.count('raw-meat')]).toEqual([1, 2]);
  });

  test('to let a player strike faster than the weapon allows', async () => {
    const simulation = createSimulation();
    const bot = await simulation.join();
    for (let count = 0; count < 50; count++) bot.intend({ kind: 'strike', seenTick: 0 });
    await simulation.run(toTicks(3) - 1);
    expect(simulation.playerOf(bot).intents).toHaveLength(45);
  });

  test('to let a player take more steps than time allows', async () => {
    const simulation = createSimulation();
    const bot = await simulation.join();
    const player = simulation.playerOf(bot);
    const start = { ...player.body };
    bot.input.moveY = 1;
    await simulation.until(() => {
      while (bot.replica.prediction.canStep()) bot.replica.prediction.step(bot.input);
      return simulation.world.tick >= toTicks(10);
    });
    expect(groundDistance(start, player.body)).toBeLessThan((1.02 * 10 + 4) * 3.6);
    expect(groundDistance(start, player.body)).toBeGreaterThan(30);
  });
});

test('hunger grows, a long fall hurts, and a paused world stands still', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  const player = simulation.playerOf(bot);
  Object.assign(player.body, { y: player.body.y + 10, mode: 'air' });
  await simulation.run(toTicks(2));
  expect(player.health).toBeGreaterThan(45);
  expect(player.health).toBeLessThan(60);
  expect(player.food).toBeLessThan(70);

  simulation.authority.setPaused(true);
  const before = [simulation.world.tick, player.food];
  await simulation.run(20);
  expect([simulation.world.tick, player.food]).toEqual(before);
  await simulation.join();
  expect(simulation.world.tick).toBeGreaterThan(before[0]);
});

test.each([
  ['give gold 1', /no item named "gold".*wood/],
  ['give wood 1.5', /COUNT must be a whole number/],
  ['give spear 31', /no room/],
  ['teleport 9999 0', /X must be a number from -512 to 512/],
  ['teleport 0', /Z must be a number/],
  ['time 24:00', /00:00 to 23:59/],
  ['weather frogs', /one of clear/],
  ['spawn dragon 1', /no species named "dragon"/],
  ['god maybe', /one of on, off/],
])('the console refuses "%s" and says why', async (line, message) => {
  const simulation = createSimulation();
  await simulation.join();
  await expect(simulation.cheat(line)).rejects.toThrow(message);
});

test('spawned creatures stand within 15 m ahead', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  await simulation.cheat('spawn compsognathus 30');
  await simulation.run(1);
  const poses = [...bot.replica.herd.values()].map(({ pose }) => pose);
  expect(poses).toHaveLength(30);
  expect(
    poses.filter((pose) => groundDistance(pose, bot.self.body) > 15 || pose.z > bot.self.body.z),
  ).toEqual([]);
});
