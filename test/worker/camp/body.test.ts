import { expect, test } from 'vitest';
import { exposureOf } from '#worker/rules/exposure.ts';
import { maul } from '#worker/rules/vitals.ts';
import { PLAIN_HEIGHT } from '../support/proving-ground.ts';
import { campsite } from './campsite.ts';

const eat = (slot) => ({ kind: 'eat', slot });

test('a guest predicts their stamina exactly while they sprint and strike', async () => {
  const { simulation, guest, player } = await campsite();
  const { prediction } = guest.replica;
  const predicted = new Map();
  const { step } = prediction;
  prediction.step = (input) => {
    const landing = step(input);
    predicted.set(prediction.stepsTaken, prediction.body.stamina);
    return landing;
  };
  const errors = new Set();
  for (let tick = 0; tick < 200; tick++) {
    Object.assign(guest.input, { moveY: 1, sprint: tick < 150, straining: tick % 24 < 12 });
    if (tick % 24 === 0) guest.intend({ kind: 'strike', seenTick: 0 });
    await simulation.run(1);
    if (predicted.has(player.appliedSteps))
      errors.add(predicted.get(player.appliedSteps) - player.body.stamina);
  }
  expect([...errors]).toEqual([0]);
  expect(Math.min(...predicted.values())).toBeLessThan(0.1);
});

test('strikes that claim no strain are charged for all the same', async () => {
  const { guest, player, wait } = await campsite();
  for (let count = 0; count < 12; count++) guest.intend({ kind: 'strike', seenTick: 0 });
  await wait(6.5);
  expect(player.body.stamina).toBeLessThan(0.7);
});

test('fresh water quenches and fills a flask, which is then drunk from unasked', async () => {
  const { guest, player, pack, send, flood, wait } = await campsite();
  await pack([['canteen']]);
  player.condition.water = 35;
  await send(eat(0), eat(0), eat(0), { kind: 'drink' });
  expect(guest.refusals()).toEqual(['flask-empty', 'too-far']);
  flood(-1, PLAIN_HEIGHT + 0.2);
  await send({ kind: 'drink' });
  player.condition.water = 10;
  await wait(1.5);
  expect([guest.self.condition.water, guest.self.slots[0].used]).toEqual([50, 1]);
});

test('three meals add up, are saved, and wear off', async () => {
  const first = await campsite();
  await first.pack([['tart'], ['pie'], ['soup'], ['bun']]);
  await first.send(eat(0), eat(1), eat(2), eat(3));
  await first.wait(1);
  expect([first.guest.self.health, first.guest.self.body.endurance]).toEqual([135, 1.5]);
  const { guest, player, wait } = await first.reopen();
  expect(guest.self.condition.meals.map(({ item }) => item.name)).toEqual(['pie', 'soup', 'bun']);
  player.condition.meals = player.condition.meals.map((meal) => ({ ...meal, secondsLeft: 1 }));
  await wait(1.5);
  expect([guest.self.health, guest.self.body.endurance]).toEqual([100, 1]);
});

test('night, rain and height chill, and a roof, clothes and a fire each warm', async () => {
  const { simulation, player, pack, place, wait } = await campsite();
  const { world, space } = simulation;
  const warmth = (up = 0) =>
    exposureOf(world, space, { ...player, body: { ...player.body, y: player.body.y + up } }).warmth;
  expect(warmth()).toBe(100);
  await simulation.cheat('time 00:00');
  expect(warmth()).toBeCloseTo(54, 0);
  expect(warmth(500)).toBe(0);
  await simulation.cheat('weather rain');
  expect(warmth()).toBeCloseTo(9, 0);
  Object.assign(player, { health: 50 }).condition.warmth = 40;
  await wait(2);
  expect(player.health).toBe(50);

  await pack([['smock']]);
  expect(warmth()).toBeCloseTo(63, 0);
  await pack([]);
  place('thatch-floor', 0, 0, [], 3);
  expect(warmth()).toBeCloseTo(99, 0);
  place('campfire', 1, 0);
  await wait(5);
  expect(player.health).toBeGreaterThan(52);
});

test('a swimmer who runs out of stamina drowns, and their grave floats within a round trip', async () => {
  const { simulation, host, guest, player, pack, flood, wait } = await campsite();
  await pack([['pole']]);
  flood(50, PLAIN_HEIGHT + 5);
  await wait(3);
  expect([guest.self.body.mode, guest.self.health]).toEqual(['swim', 100]);
  Object.assign(player, { health: 10 }).body.stamina = 0.03;
  guest.input.moveY = 1;
  await simulation.until(() => guest.self.health === 0);
  expect(guest.self.body.z).toBeLessThan(-3);
  expect([guest.self.killer, guest.self.mishap]).toEqual([null, 'drowning']);
  guest.intend({ kind: 'respawn' });
  await simulation.until(() => host.pieces().length > 0);
  expect(host.pieces()).toMatchObject([{ kind: { role: 'grave' }, y: PLAIN_HEIGHT + 5, z: 0 }]);
});

test('worn-out gear does half its work, and is repaired for nothing where it is made', async () => {
  const { simulation, guest, player, pack, place, send } = await campsite();
  await pack([['smock'], ['pole']]);
  for (let blow = 0; blow < 2; blow++) maul(simulation.space, player, 20, 0);
  expect(player.health).toBe(100 - 10 - 15);
  player.slots = player.slots.with(1, { ...player.slots[1], used: 2 });
  await send({ kind: 'repair' }, { kind: 'repair' });
  expect([guest.self.slots[0].used, guest.self.slots[1].used, guest.refusals()]).toEqual([
    0,
    2,
    ['no-station'],
  ]);
  place('workbench', 3, 0);
  await send({ kind: 'repair' });
  expect(guest.self.slots[1].used).toBe(0);
});
