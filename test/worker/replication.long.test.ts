import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { greet } from '#client/replica/greet.ts';
import { groundDistance } from '#common/math/point.ts';
import { createRandom } from '#common/math/random.ts';
import { encode } from '#common/protocol/codec.ts';
import { challengeCodec } from '#common/protocol/greeting.ts';
import { toTicks } from '#common/time.ts';
import { creaturesNear, hashCreatures, legOf } from '#worker/creatures/creatures.ts';
import { POOR_LINK, wander } from './support/feel.ts';
import { createNetwork } from './support/network.ts';
import { TILES } from './support/proving-ground.ts';
import { createSimulation, INVITE, keyOf } from './support/simulation.ts';

test('on a poor link a guest is never corrected, and is seen where they are', async () => {
  const simulation = createSimulation();
  const host = await simulation.join();
  const guest = await simulation.join(POOR_LINK);
  const random = createRandom(3);
  const start = { ...guest.self.body };
  let worstCorrection = 0;
  await simulation.until(() => {
    wander(guest, random);
    worstCorrection = Math.max(worstCorrection, guest.replica.prediction.lastCorrection);
    return simulation.world.tick > toTicks(30);
  });
  expect(worstCorrection).toBe(0);
  expect(groundDistance(start, guest.self.body)).toBeGreaterThan(5);

  guest.input = { ...guest.input, moveY: 0, jump: false };
  await simulation.run(toTicks(2));
  expect(groundDistance(host.replica.friends.get(guest.replica.playerId), guest.self.body)).toBeLessThan(
    0.02,
  );
});

test('through loss, a guest ends up with exactly the creatures around them, on their latest legs', async () => {
  const simulation = createSimulation({ population: 400 });
  const bot = await simulation.join({ ...POOR_LINK, loss: 0.3 });
  await simulation.run(toTicks(5));
  const before = new Set(bot.replica.herd.keys());
  await simulation.cheat('god on');
  await simulation.cheat('teleport -350 -350');
  await simulation.run(toTicks(5));
  simulation.authority.setPaused(true);
  await simulation.run(toTicks(4));

  const { creatures } = simulation.space;
  const { x, z } = bot.self.body;
  const known = [...bot.replica.herd.keys()];
  expect(before.size).toBeGreaterThan(20);
  expect(known.length).toBeGreaterThan(10);
  expect(known).toEqual(expect.arrayContaining(creaturesNear(creatures, x, z, 300)));
  expect(creaturesNear(creatures, x, z, 345)).toEqual(expect.arrayContaining(known));
  for (const { id, leg, waiting } of bot.replica.herd.values()) {
    expect(waiting.at(-1) ?? leg).toEqual(legOf(creatures, id));
  }
});

test('the same inputs give the same world, and another seed another', async () => {
  async function playOut(seed) {
    const simulation = createSimulation({ population: 150, seed });
    const bot = await simulation.join(POOR_LINK);
    const random = createRandom(8);
    await simulation.until(() => wander(bot, random) ?? simulation.world.tick > toTicks(10));
    return [hashCreatures(simulation.space.creatures), { ...simulation.playerOf(bot).body }];
  }
  expect(await playOut(5)).toEqual(await playOut(5));
  expect((await playOut(6))[0]).not.toEqual((await playOut(5))[0]);
});

describe('the door', () => {
  test('sets a new friend down beside the host, under a name of their own', async () => {
    const simulation = createSimulation();
    const host = await simulation.join();
    await simulation.cheat('teleport -200 50');
    const guest = await simulation.join({ name: ' <b>Ada</b>\n\u202e ' });
    expect(groundDistance(host.self.body, guest.self.body)).toBeCloseTo(2.2, 1);
    expect(Array.from(guest.known.roster.values(), ({ name }) => name)).toEqual(['Hunter 1', '<b>Ada</b>']);
  });

  test('gives a returning friend their own character, and a second tab a new one', async () => {
    const simulation = createSimulation();
    await simulation.join();
    const first = await simulation.join({ key: 7 });
    first.intend(first.pickUps('wood')[4]);
    await simulation.until(() => first.count('wood') === 1);
    const secondTab = await simulation.join({ key: 7 });
    expect(secondTab.count('wood')).toBe(0);

    first.link.close('Gone');
    expect((await simulation.join({ key: 8 })).count('wood')).toBe(0);
    expect((await simulation.join({ key: 7 })).count('wood')).toBe(1);
  });

  test('replaces a link that died without a word, rather than leave a ghost', async () => {
    const simulation = createSimulation();
    await simulation.join();
    const { hostEnd, playerEnd } = simulation.knock();
    await simulation.settle(greet(playerEnd, { secretKey: keyOf(7), name: 'Ghost', inviteCode: INVITE }));
    hostEnd.isCut = true;
    await simulation.join({ key: 7 });
    expect(simulation.space.players.map(({ name }) => name)).toEqual(['Hunter 1', 'Ghost']);
  });

  test('refuses an answer that was signed for another world', async () => {
    const simulation = createSimulation();
    await expect(simulation.join({ inviteCode: 'ZZZZZZZZZZ' })).rejects.toThrow(/did not accept your key/);
    expect(simulation.space.players).toEqual([]);
  });

  test.each([
    [0, /host’s game is older/],
    [999, /Your game is older/],
  ])('says who is behind when the host speaks version %i', async (version, message) => {
    const network = createNetwork(1);
    const [hostEnd, playerEnd] = network.connect();
    const greeting = greet(playerEnd, { secretKey: keyOf(1), name: '', inviteCode: INVITE });
    hostEnd.send('reliable', encode(challengeCodec, { version, challenge: new Uint8Array(32) }));
    network.step();
    await expect(greeting).rejects.toThrow(message);
  });
});

test('a guest can fetch the world’s own land, once', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  const [[name, bytes]] = TILES;
  expect(await simulation.settle(bot.replica.requestFile(name))).toEqual(bytes);
  expect(await simulation.settle(bot.replica.requestFile(name))).toBeNull();
  expect(await simulation.settle(bot.replica.requestFile('world'))).toBeNull();
});

test('noise from a guest never crashes the host or earns an item, and noise from a host never crashes a guest', async () => {
  const simulation = createSimulation();
  const host = await simulation.join();
  const noise = fc.tuple(fc.constantFrom('fast', 'reliable', 'bulk'), fc.uint8Array({ maxLength: 40 }));
  const small = fc.tuple(fc.constant('reliable'), fc.uint8Array({ max: 9, minLength: 4, maxLength: 16 }));
  let guest = await simulation.join({ key: 2, spawn: 'far' });
  let closings = 0;
  for (const [index, [lane, bytes]] of fc
    .sample(fc.oneof(noise, small), { seed: 11, numRuns: 60 })
    .entries()) {
    (index % 2 === 0 ? guest.link : guest.hostEnd).send(lane, bytes);
    await simulation.run(2);
    expect(simulation.space.players.flatMap(({ slots }) => slots).filter(Boolean)).toEqual([]);
    if (!guest.closed) continue;
    closings++;
    guest = await simulation.join({ key: 2 });
  }
  expect(closings).toBeGreaterThan(5);
  expect(host.closed).toBeNull();
});

test('an outage leaves no lag behind', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  const player = simulation.playerOf(bot);
  while (bot.replica.prediction.canStep()) bot.replica.prediction.step(bot.input);
  await simulation.run(4);
  expect(player.inputs.length).toBeLessThan(10);
});

test('a flood of intents is worked off a few a tick', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  for (let count = 0; count < 200; count++) bot.intend({ kind: 'craft', recipe: 0, more: 0 });
  await simulation.run(10);
  expect(bot.refusals().length).toBeLessThanOrEqual(40);
  await simulation.until(() => bot.refusals().length === 200);
});

test('a spawn point that the world lacks is refused by name', async () => {
  await expect(createSimulation().join({ spawn: 'moon' })).rejects.toThrow(
    /no spawn point named "moon". It has: start, far/,
  );
});
