import { describe, expect, test } from 'vitest';
import { toWorld } from '#common/building/piece.ts';
import { createContact, findContact } from '#common/collision/queries.ts';
import { yawTowards } from '#common/math/angle.ts';
import { distance, groundDistance } from '#common/math/point.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { flightAt } from '#common/rules/flight.ts';
import { healthOf, spawnCreature } from '#worker/creatures/creatures.ts';
import { strikePlayer } from '#worker/rules/defence.ts';
import { flyMissiles } from '#worker/rules/missiles.ts';
import { quarryAt } from '#worker/rules/quarry.ts';
import { holdStill } from '#worker/tames/subdue.ts';
import { PLAIN_HEIGHT, provingGround } from './support/proving-ground.ts';
import { createSimulation } from './support/simulation.ts';

/** A guest on a slow link, at the start and facing north, with these in their pack. */
async function hunt(pack, options) {
  const simulation = createSimulation(options);
  const host = await simulation.join();
  await simulation.cheat('teleport 130 130');
  const guest = await simulation.join({ delay: 4 });
  const { space } = simulation;
  const player = simulation.playerOf(guest);
  const stacks = Object.entries(pack).map(([name, count]) => ({
    item: space.content.items.named(name),
    count,
  }));
  player.slots = player.slots.map((_, slot) => stacks[slot] ?? null);
  player.destination = { x: 100, z: 100 };
  guest.input.yaw = 0;
  await simulation.catchUp(guest);
  const seenTick = () => Math.round(guest.replica.clock.shownTick);
  const poseOf = (creature) => quarryAt(space, creature, simulation.world.tick).pose;
  return {
    simulation,
    space,
    host,
    guest,
    player,
    poseOf,
    heard: (kind) => guest.news.filter((news) => news.kind === kind),
    lying: () => guest.pieces().flatMap(({ stored }) => stored.filter(Boolean)),
    async spawn(name, ahead, heldSeconds = 0) {
      const id = spawnCreature(space.creatures, space.content.species.named(name).index, 100, 100 - ahead);
      holdStill(space, id, heldSeconds);
      await simulation.run(2);
      return id;
    },
    async strike() {
      guest.intend({ kind: 'strike', seenTick: seenTick() });
      await simulation.run(16);
    },
    /** Returns as soon as it has left the hand. */
    async send(kind, { yaw = 0, pitch = 0 } = {}) {
      guest.intend({ kind: kind === 'loose' ? 'draw' : 'aim' });
      await simulation.run(24);
      guest.intend({ kind, seenTick: seenTick(), yaw, pitch });
      await simulation.until(() => player.drawnAtStep === null);
    },
  };
}

describe('a thrown spear', () => {
  test('wounds, falls, and is picked up again with its wear', async () => {
    const { simulation, space, guest, player, spawn, send, lying } = await hunt({ spear: 1 });
    const raptor = await spawn('raptor', 5, 60);
    await send('throw', { pitch: -0.08 });
    await simulation.until(() => lying().length > 0);
    expect(healthOf(space.creatures, raptor)).toBeLessThanOrEqual(75 - 45);
    expect(guest.count('spear')).toBe(0);
    const [bundle] = guest.pieces();
    player.destination = { x: bundle.x, z: bundle.z + 1 };
    await simulation.run(2);
    guest.intend({ kind: 'empty', piece: bundle.id });
    await simulation.catchUp(guest);
    expect(guest.self.slots.filter(Boolean)).toMatchObject([{ item: { name: 'spear' }, count: 1, used: 1 }]);
    expect(lying()).toEqual([]);
  });

  test('is there just once, at whatever moment the world is reloaded', async () => {
    const { simulation, send, lying } = await hunt({ spear: 1 });
    await send('throw', { pitch: 0.2 });
    const disks = [];
    while (lying().length === 0) {
      await simulation.run(9);
      disks.push(new Map(simulation.disk));
    }
    const found = [];
    for (const disk of disks) {
      const guest = await createSimulation({ disk }).join({ key: 2 });
      found.push([guest.count('spear'), guest.pieces().length]);
    }
    expect([found.at(0), found.at(-1)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
    expect(found.map(([held, fallen]) => held + fallen)).toEqual(disks.map(() => 1));
  });

  test('goes home with a thrower who leaves while it flies', async () => {
    const { simulation, space, guest, send } = await hunt({ spear: 1 });
    await send('throw', { pitch: 1 });
    guest.link.close('left');
    await simulation.until(() => space.missiles.size === 0);
    const back = await simulation.join({ key: 2 });
    expect([back.count('spear'), back.pieces()]).toEqual([1, []]);
  });
});

test('the fastest missile stops where a walk in tiny steps meets a tree or a fence', async () => {
  const { simulation, space, guest } = await hunt({ hammer: 1, wood: 3 });
  guest.build('fence', { x: 100, z: 96 });
  await simulation.until(() => guest.pieces().length > 0);
  const random = createRandom(3);
  const spread = (metres) => randomBetween(random, -metres, metres);
  const solids = [...space.terrain.solidsNear(100, 100, 12)];
  const world = { ...simulation.world };
  let stopped = 0;
  for (let id = 0; id < 120; id++) {
    const velocity = id % 2 ? { x: spread(8), y: 0, z: 120 } : { x: spread(70), y: spread(8), z: -100 };
    const flight = { x: 100, y: PLAIN_HEIGHT + 1.6, z: 100 + spread(2), tick: 0, velocity };
    let contact = null;
    for (let tick = 0; tick < 2 && !contact; tick += 0.002) {
      if (findContact(solids, flightAt(flight, tick), 0.01, createContact()))
        contact = flightAt(flight, tick);
    }
    space.missiles.clear();
    space.happenings.length = 0;
    space.missiles.add({ ...flight, id, shooter: 0, harm: { damage: 1 }, lagTicks: 0, thrown: null });
    for (const tick of [1, 2]) flyMissiles(Object.assign(world, { tick }), space);
    if (!contact) continue;
    stopped++;
    expect(distance(flight, space.happenings[0])).toBeLessThan(distance(flight, contact) + 0.03);
  }
  expect(stopped).toBeGreaterThan(40);
});

test('armour turns a spear but hardly a club, and a weak spot takes more', async () => {
  const { simulation, space, guest, player, spawn, poseOf, strike, heard } = await hunt({
    spear: 1,
    club: 1,
  });
  const beast = await spawn('triceratops', 20, 600);
  await simulation.run(20);
  async function harmFrom(weapon, ahead) {
    const { x, z, yaw } = poseOf(beast);
    const { scale } = quarryAt(space, beast, simulation.world.tick);
    player.destination = { x: x - Math.sin(yaw) * ahead * scale, z: z - Math.cos(yaw) * ahead * scale };
    guest.input.yaw = yawTowards(x - player.destination.x, z - player.destination.z);
    guest.hold(weapon);
    await simulation.catchUp(guest);
    const before = healthOf(space.creatures, beast);
    await strike();
    return [heard('struck').at(-1).impact, before - healthOf(space.creatures, beast)];
  }
  expect(await harmFrom('spear', 5.3)).toEqual(['armour', 9]);
  expect(await harmFrom('club', 5.3)).toEqual(['flesh', 12]);
  expect(await harmFrom('spear', -5)).toEqual(['weak-spot', 40]);
});

test('a heavy blow knocks a small creature back', async () => {
  const { spawn, poseOf, strike, player } = await hunt({ spear: 1 });
  const raptor = await spawn('raptor', 2.3, 60);
  const before = groundDistance(poseOf(raptor), player.body);
  await strike();
  expect(groundDistance(poseOf(raptor), player.body)).toBeGreaterThan(before + 0.4);
});

test('the chosen tranquilliser puts a raptor to sleep, and no sharp arrow follows it unasked', async () => {
  const { simulation, space, guest, spawn, send } = await hunt({ bow: 1, arrow: 5, 'tranq-arrow': 1 });
  const raptor = await spawn('raptor', 6, 60);
  guest.intend({ kind: 'nock', item: space.content.items.named('tranq-arrow').index });
  await send('loose', { pitch: -0.06 });
  await simulation.until(() => guest.replica.herd.get(raptor).leg.activity === 'sleep');
  await send('loose', { pitch: -0.06 });
  await simulation.catchUp(guest);
  expect([guest.count('arrow'), guest.count('tranq-arrow'), guest.refusals()]).toEqual([5, 0, ['no-ammo']]);
  expect(healthOf(space.creatures, raptor)).toBe(75);
});

test('a bola holds a raptor for a while', async () => {
  const { simulation, guest, spawn, poseOf, send, heard } = await hunt({ bola: 2 });
  const raptor = await spawn('raptor', 5, 2);
  await send('throw', { pitch: -0.06 });
  await simulation.run(20);
  const place = poseOf(raptor);
  await simulation.run(200);
  expect([heard('struck')[0].impact, poseOf(raptor), guest.self.health]).toEqual(['snare', place, 100]);
  expect(guest.count('bola')).toBe(1);
  expect([...guest.known.tames.captives.values()].map(({ heldSeconds }) => heldSeconds)).toEqual([2]);
  await simulation.until(() => groundDistance(poseOf(raptor), place) > 1);
});

test.each([
  ['snare', 'raptor', 74],
  ['spike-trap', 'raptor', 15],
  ['snare', 'compsognathus', 17],
])('a %s springs under a %s, and spares its owner', async (trap, name, health) => {
  const { simulation, space, guest, spawn } = await hunt({ [trap]: 1 });
  guest.build(trap, { x: 100, z: 97 });
  await simulation.until(() => guest.pieces().length > 0);
  guest.input.moveY = 1;
  await simulation.until(() => guest.self.body.z < 90);
  guest.input.moveY = 0;
  const beast = await spawn(name, 3, 1);
  await simulation.run(10);
  expect([healthOf(space.creatures, beast), guest.self.health]).toEqual([health, 100]);
});

test.each([
  ['flank touches', -1.1, 0, 15],
  ['flank is clear of', -1.6, 0, 75],
  ['snout is over', 0, -2.3, 75],
])(
  'a raptor whose %s a spike trap (%d m right, %d m back) is left with %d',
  async (_, right, back, health) => {
    const { simulation, space, guest, spawn, poseOf } = await hunt({ 'spike-trap': 1 });
    const beast = await spawn('raptor', 3, 20);
    guest.build('spike-trap', toWorld({ ...poseOf(beast), y: PLAIN_HEIGHT }, [right, 0, back]));
    await simulation.catchUp(guest);
    await simulation.run(10);
    expect([guest.refusals(), guest.pieces().length]).toEqual([[], 1]);
    expect(healthOf(space.creatures, beast)).toBe(health);
  },
);

test.each([
  [false, 100],
  [true, 45],
])('with friendly fire %s, a friend is left with %d', async (friendlyFire, health) => {
  const { simulation, host, guest, strike, send } = await hunt({ spear: 1, bow: 1, arrow: 1 });
  simulation.authority.changeSettings({ ...simulation.world.settings, friendlyFire });
  await simulation.cheat('teleport 100 98');
  await strike();
  guest.hold('bow');
  await send('loose', { pitch: -0.1 });
  await simulation.run(4);
  expect(Math.abs(simulation.playerOf(host).health - health)).toBeLessThan(2);
});

describe('defence', () => {
  function harmOf({ simulation, space, player }, ahead) {
    player.health = 100;
    const from = { x: player.body.x, z: player.body.z - ahead };
    strikePlayer(space, player, { damage: 20, from, push: 0, species: 0 }, simulation.world.tick);
    return Math.round(100 - player.health);
  }

  test('a shield parries when just raised, then stops its share from the front only', async () => {
    const game = await hunt({ spear: 1, 'wood-shield': 1 });
    const { simulation, host, guest, player } = game;
    guest.input.block = true;
    await simulation.until(() => player.arms.isBlocking);
    expect(harmOf(game, 2)).toBe(0);
    await simulation.run(40);
    expect([harmOf(game, 2), harmOf(game, -2)]).toEqual([8, 20]);
    expect(player.body.stamina).toBeCloseTo(1 - 12 * 0.008);
    expect(host.replica.friends.get(player.id).gesture).toBe('block');
    expect(host.known.roster.get(player.id).worn).toEqual(['wood-shield']);
    guest.input.block = false;
    await simulation.until(() => host.replica.friends.get(player.id).gesture === null);
  });

  test('a roll is predicted exactly, escapes a blow and costs stamina', async () => {
    const game = await hunt({});
    const { simulation, guest, player } = game;
    Object.assign(guest.input, { dodge: true, moveX: 1 });
    await simulation.run(1);
    Object.assign(guest.input, { dodge: false, moveX: 0 });
    await simulation.until(() => player.body.dodgeSteps > 0);
    expect(player.body.stamina).toBeCloseTo(0.8);
    expect(harmOf(game, 2)).toBe(0);
    const path = new Set();
    while (player.body.dodgeSteps > 0 || player.body.velocityX > 0) {
      await simulation.run(1);
      path.add(guest.replica.prediction.body.x);
    }
    expect([...path]).toEqual([...path].toSorted((a, b) => a - b));
    expect(guest.replica.prediction.body.x).toBe(player.body.x);
    expect(player.body.x - 100).toBeGreaterThan(3.5);
    expect(harmOf(game, 2)).toBe(20);
  });
});

test('a hard rock needs a pick of its grade', async () => {
  const space = provingGround(({ props }) =>
    Object.assign(props.at(-1).yields, { tool: 'pick', grade: 2, health: 30 }),
  );
  const { simulation, guest, player, strike } = await hunt({ 'stone-pick': 1, 'bone-pick': 1 }, { space });
  player.destination = { x: 100, z: 109.5 };
  await simulation.run(4);
  await strike();
  expect([guest.refusals(), guest.count('wood')]).toEqual([['too-hard'], 0]);
  guest.hold('bone-pick');
  await strike();
  expect(guest.count('wood')).toBe(9);
});
