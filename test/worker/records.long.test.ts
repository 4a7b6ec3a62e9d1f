import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countOf, SLOT_COUNT } from '#common/rules/inventory.ts';
import { toTicks } from '#common/time.ts';
import { countAlive } from '#worker/creatures/creatures.ts';
import { KEYS } from '#worker/records/format.ts';
import { ADDRESS, cutLand, PLAIN_HEIGHT, provingGround, TILES } from './support/proving-ground.ts';
import { createSimulation } from './support/simulation.ts';

/** A world with something in every kind of record. */
async function playedWorld() {
  const simulation = createSimulation({ population: 60 });
  const bot = await simulation.join({ name: 'Ada' });
  for (const line of [
    'give spear 1',
    'give campfire 1',
    'give raw-meat 4',
    'time 21:30',
    'weather rain',
    'god on',
  ]) {
    await simulation.cheat(line);
  }
  bot.intend(bot.pickUps('wood')[0]);
  bot.hold('campfire');
  bot.build('campfire', { x: 100, z: 102, yaw: 1 });
  bot.intend({ kind: 'pin', x: 5, z: 6, label: 'Here' });
  await simulation.until(() => bot.known.pieces.size > 0);
  bot.intend({ kind: 'tend', piece: bot.pieces()[0].id });
  await simulation.cheat('spawn raptor 2');
  await simulation.until(() => bot.count('raw-meat') === 1);
  await simulation.cheat('teleport 90 130');
  await simulation.settle(simulation.authority.save());
  return { simulation, bot, disk: new Map(simulation.disk) };
}

function summary(simulation, bot) {
  const { known, self } = bot;
  return {
    names: Array.from(known.roster.values(), ({ name }) => name),
    markers: known.markers,
    explored: known.explored.join(''),
    sky: [known.dayOffset, known.weather],
    place: [Math.round(self.body.x), Math.round(self.body.z)],
    slots: self.slots.map((stack) => stack && [stack.item.id, stack.count]),
    goal: self.goal.done,
    branches: bot.pickUps('wood').length,
    pieces: [...known.pieces.values()].flat().map(({ kind, x, cooking }) => [kind.id, x, cooking[0].item.id]),
    creatures: countAlive(simulation.space.creatures),
  };
}

async function reopen(options) {
  const simulation = createSimulation({ seed: 99, ...options });
  return { simulation, bot: await simulation.join() };
}

const played = await playedWorld();
const expected = summary(played.simulation, played.bot);

test('a world opens as it was left', async () => {
  const { simulation, bot } = await reopen({ disk: new Map(played.disk) });
  expect(expected).toMatchObject({
    names: ['Ada'],
    markers: [{ label: 'Here' }],
    branches: 4,
    creatures: 62,
    place: [90, 130],
  });
  expect(summary(simulation, bot)).toEqual(expected);
  expect(simulation.world.seed).toBe(1);
});

test('content that goes missing lies dormant, and wakes when it returns in another order', async () => {
  const disk = new Map(played.disk);
  const space = provingGround((spec) => {
    spec.items = spec.items.filter(({ name, use }) => name !== 'spear' && use?.kind !== 'place');
    spec.species = spec.species.filter(({ name }) => name !== 'raptor');
    for (const item of spec.items) item.turns = [];
    Object.assign(spec, { recipes: [], goals: [], pieces: [], props: spec.props.slice(1) });
  });
  const poorer = await reopen({ disk, space });
  expect(poorer.bot.self.slots.filter(Boolean).map(({ item }) => item.name)).toEqual(['raw-meat', 'wood']);
  expect(countAlive(poorer.simulation.space.creatures)).toBeLessThanOrEqual(60);
  for (const cell of poorer.simulation.space.dormant.cells.keys())
    poorer.simulation.space.unsaved.cells.add(cell);
  await poorer.simulation.settle(poorer.simulation.authority.save());

  const reversed = provingGround((spec) => {
    for (const kind of ['items', 'species', 'props']) spec[kind] = spec[kind].toReversed();
  });
  const { simulation, bot } = await reopen({ disk, space: reversed });
  expect(summary(simulation, bot)).toEqual(expected);
});

test('a world keeps its own land when the game ships a new one', async () => {
  const tiles = cutLand(PLAIN_HEIGHT + 20);
  const space = provingGround((spec) => (spec.land.tiles = [...tiles.keys()]));
  const { simulation, bot } = await reopen({ disk: new Map(played.disk), space, tiles });
  expect(simulation.playerOf(bot).body.y).toBeCloseTo(played.bot.self.body.y, 1);
  expect(bot.known.content.space.land.tiles).toEqual(played.bot.known.content.space.land.tiles);
});

test.each([...played.disk.keys()].filter((key) => !key.startsWith(KEYS.tile(ADDRESS, ''))))(
  'a save whose record "%s" is cut short is refused and left alone',
  (key) => {
    const disk = new Map(played.disk).set(key, played.disk.get(key).slice(0, 9));
    const before = new Map(disk);
    expect(() => createSimulation({ disk })).toThrow(/save is damaged/);
    expect(disk).toEqual(before);
  },
);

test('a save from a newer game is refused', () => {
  const disk = new Map(played.disk).set(KEYS.world, new TextEncoder().encode('{"format":2}'));
  expect(() => createSimulation({ disk })).toThrow(/newer version/);
});

test('a full disk is reported, and nothing is lost once there is room again', async () => {
  const simulation = createSimulation();
  const bot = await simulation.join();
  simulation.isDiskFull = true;
  await simulation.cheat('give wood 7');
  await expect(simulation.settle(simulation.authority.save())).rejects.toThrow('The disk is full.');
  expect(simulation.saveTroubles[0]).toBe('The disk is full.');

  simulation.isDiskFull = false;
  await simulation.until(() => simulation.saveTroubles.at(-1) === null);
  expect(bot.count('wood')).toBe(7);
  expect((await reopen({ disk: simulation.disk })).bot.count('wood')).toBe(7);
  expect(simulation.disk.has(`${KEYS.creatures(ADDRESS)} 0`)).toBe(true);
});

test('no mix of two players’ intents, failed saves and crashes makes or loses a branch', async () => {
  const move = fc.oneof(
    fc.record({ who: fc.nat(1), pickUp: fc.nat(9) }),
    fc.record({ who: fc.nat(1), craft: fc.constantFrom('spear', 'campfire') }),
    fc.record({ who: fc.nat(1), from: fc.nat(3), to: fc.nat(3) }),
    fc.record({ wait: fc.nat(toTicks(1)), isDiskFull: fc.boolean() }),
  );
  const woodIn = { wood: 1, spear: 2, campfire: 3 };

  async function playThenCrash(disk, moves) {
    const simulation = createSimulation({ disk });
    const bots = [await simulation.join(), await simulation.join({ delay: 2, jitter: 2, loss: 0.1 })];
    const { items } = simulation.space.content;
    const carried = simulation.space.players.flatMap(({ slots }) =>
      Object.entries(woodIn).map(([name, wood]) => wood * countOf(slots, items.named(name))),
    );
    expect(carried.reduce((sum, count) => sum + count) + bots[0].pickUps('wood').length).toBe(5);

    const loose = [...bots[0].pickUps('wood'), ...bots[0].pickUps('stone')];
    for (const { who, pickUp, craft, from, to, wait, isDiskFull } of moves) {
      if (loose[pickUp]) bots[who].intend(loose[pickUp]);
      if (craft) bots[who].craft(craft);
      if (from !== undefined) bots[who].intend({ kind: 'move', from, to, container: null });
      simulation.isDiskFull = isDiskFull ?? simulation.isDiskFull;
      await simulation.run(wait ?? 2);
    }
  }

  const sessions = fc.array(fc.array(move, { minLength: 15, maxLength: 30 }), { minLength: 2, maxLength: 2 });
  const property = fc.asyncProperty(sessions, async (plays) => {
    const disk = new Map();
    for (const moves of [...plays, []]) await playThenCrash(disk, moves);
  });
  await fc.assert(property, { seed: 20, numRuns: 6 });
});

describe('a world that lacks a tile', () => {
  const tiles = cutLand(PLAIN_HEIGHT + 20);
  const space = provingGround((spec) => (spec.land.tiles = [...tiles.keys()]));
  const farTile = KEYS.tile(ADDRESS, [...TILES.keys()][1]);

  test('keeps its land under what is built', () => {
    const disk = new Map(played.disk);
    disk.delete(farTile);
    expect(createSimulation({ disk, space, tiles }).space.content.space.land.tiles).toEqual([
      ...TILES.keys(),
    ]);
  });

  test('moves to the new land, props and all, if nothing is built', async () => {
    const first = await reopen({});
    first.bot.intend(first.bot.pickUps('wood')[0]);
    await first.simulation.catchUp(first.bot);
    first.simulation.disk.delete(farTile);
    const moved = createSimulation({ disk: first.simulation.disk, space, tiles }).space;
    expect([moved.content.space.land.tiles, moved.props.changed.size]).toEqual([[...tiles.keys()], 0]);
  });

  test('because it is damaged downloads it again', async () => {
    const rootTile = KEYS.tile(ADDRESS, [...TILES.keys()][0]);
    const disk = new Map(played.disk).set(rootTile, played.disk.get(rootTile).slice(0, 20));
    const { simulation } = await reopen({ disk });
    await simulation.settle(simulation.authority.save());
    expect(disk.get(rootTile)).toEqual(played.disk.get(rootTile));
  });
});

test('an item that goes missing takes nothing else in its chest with it', async () => {
  const { simulation, bot } = await reopen({});
  for (const line of ['give hammer 1', 'give club 1', 'give wood 20']) await simulation.cheat(line);
  bot.build('chest', { x: 100, z: 102 });
  await simulation.catchUp(bot);
  for (const from of [1, 2])
    bot.intend({ kind: 'move', from, to: SLOT_COUNT + from, container: bot.pieces()[0].id });
  await simulation.catchUp(bot);

  const { disk } = simulation;
  const space = provingGround((spec) => {
    spec.items = spec.items.filter(({ name }) => name !== 'club');
    spec.recipes = [];
  });
  const namesIn = ({ bot: owner }) => owner.pieces()[0].stored.flatMap((stack) => stack?.item.name ?? []);
  const poorer = await reopen({ disk, space });
  expect(namesIn(poorer)).toEqual(['wood']);
  poorer.bot.intend({ kind: 'move', from: 26, to: 25, container: poorer.bot.pieces()[0].id });
  await poorer.simulation.catchUp(poorer.bot);
  expect(namesIn(await reopen({ disk })).toSorted()).toEqual(['club', 'wood']);
});
