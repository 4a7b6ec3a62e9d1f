import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toTicks } from '#common/time.ts';
import { wound } from '#worker/rules/vitals.ts';
import { createSimulation } from './support/simulation.ts';
import { wilds } from './tames/wilds.ts';

// Two players share a camp in which nothing can be gathered or eaten, so what the save holds must never change.

const SPACE = wilds((space) => Object.assign(space, { props: [], quest: undefined, raids: undefined }));
const STOCK = ['wood 90', 'stone 40', 'fibre 40', 'raw-meat 9', 'hammer 2', 'spear 2', 'campfire 2'];
const CRAFTS = ['spear', 'arrow', 'club', 'campfire'];
const BUILDS = ['chest', 'campfire', 'thatch-wall', 'workbench'];

/** Adds an item to a tally, as the raw things that went into it. */
function tallyItem(tally, name, count) {
  const recipe = SPACE.recipes.find(({ makes }) => makes === name);
  if (name === 'cooked-meat') tallyItem(tally, 'raw-meat', count);
  else if (recipe) tallyCosts(tally, recipe.costs, count / recipe.count);
  else tally[name] = Math.round(((tally[name] ?? 0) + count) * 1000) / 1000;
}

function tallyCosts(tally, costs, times) {
  for (const [name, count] of Object.entries(costs)) tallyItem(tally, name, count * times);
}

/** Whatever names an item or a piece in any record, be it a pack, a chest, a fire, a grave or a tame's load. */
function tallyOf(disk) {
  const tally = {};
  const nameIn = (id) => id.split('#')[1];
  for (const [key, bytes] of disk) {
    if (!/^character | cell | tame /.test(key)) continue;
    JSON.parse(new TextDecoder().decode(bytes), (_field, value) => {
      if (value?.item) tallyItem(tally, nameIn(value.item), value.count ?? 1);
      if (value?.kind)
        tallyCosts(tally, SPACE.pieces.find(({ name }) => name === nameIn(value.kind)).costs, 1);
      return value;
    });
  }
  return tally;
}

/** The kinds of record that hold an item. */
const holdersIn = (disk) =>
  [...disk]
    .filter(([, bytes]) => new TextDecoder().decode(bytes).includes('"item"'))
    .map(([key]) => key.match(/character|cell|tame/)[0]);

const pick = (list, number) => list[number % list.length];
const pieceOf = (bot, number, isWanted = (_piece) => true) =>
  pick(bot.pieces().filter(isWanted), number)?.id ?? 0;
const chestOf = (bot, number) => pieceOf(bot, number, ({ kind }) => kind.storageSlots);
const tameOf = (bot) => [...bot.known.tames.all.keys()][0] ?? 0;
const slotOf = (bot, number) =>
  pick(
    [...bot.self.slots.keys()].filter((slot) => bot.self.slots[slot]),
    number,
  ) ?? 0;

function takeInHand(bot, name) {
  const from = bot.self.slots.findIndex((stack) => stack?.item.name === name);
  if (from > 0) bot.intend({ kind: 'move', from, to: 0, container: null });
  bot.intend({ kind: 'select', slot: 0 });
}

/** Each is given a player and two numbers to choose by. */
const MOVES = {
  craft: (bot, a, b) => bot.craft(pick(CRAFTS, a), 1 + (b % 3)),
  build(bot, a, b) {
    takeInHand(bot, pick(BUILDS, a) === 'campfire' ? 'campfire' : 'hammer');
    bot.build(pick(BUILDS, a), { x: 101 + 2 * Math.cos(b), z: 100 + 2 * Math.sin(b) });
  },
  dismantle(bot, a) {
    takeInHand(bot, 'hammer');
    bot.intend({ kind: 'dismantle', piece: pieceOf(bot, a) });
  },
  throw(bot, a) {
    takeInHand(bot, 'spear');
    bot.intend({ kind: 'aim' });
    bot.intend({ kind: 'throw', seenTick: 0, yaw: a, pitch: a % 2 ? -1.4 : 0.8 });
  },
  move: (bot, a, b) =>
    bot.intend({ kind: 'move', from: slotOf(bot, a), to: b % 48, container: chestOf(bot, a) }),
  send: (bot, a, b) => bot.intend({ kind: 'send', slot: slotOf(bot, a), container: chestOf(bot, b) }),
  split: (bot, a) => bot.intend({ kind: 'split', slot: slotOf(bot, a), container: null }),
  sort: (bot, a) => bot.intend({ kind: 'sort', container: a % 2 ? null : chestOf(bot, a) }),
  drop: (bot, a) => bot.intend({ kind: 'drop', slot: slotOf(bot, a) }),
  stow: (bot) => bot.intend({ kind: 'stow' }),
  empty: (bot, a) =>
    bot.intend({ kind: 'empty', piece: pieceOf(bot, a, ({ stored }) => stored.some(Boolean)) }),
  tend: (bot, a) => bot.intend({ kind: 'tend', piece: pieceOf(bot, a, ({ kind }) => kind.work) }),
  recover: (bot, a) =>
    bot.intend({ kind: 'recover', piece: pieceOf(bot, a, ({ kind }) => kind.role === 'grave') }),
  respawn: (bot) => bot.intend({ kind: 'respawn' }),
  load: (bot, a) => bot.intend({ kind: 'load', creature: tameOf(bot), slot: a % 2 ? null : slotOf(bot, a) }),
  unload: (bot) => bot.intend({ kind: 'unload', creature: tameOf(bot), slot: null }),
};

async function openCamp(disk) {
  const simulation = createSimulation({ space: SPACE, disk });
  const guestOptions = { key: 2, delay: 4, jitter: 3, loss: 0.05 };
  const bots = [await simulation.join(), await simulation.join(guestOptions)];
  const mishaps = {
    async disconnect() {
      bots[1].link.close('Gone');
      await simulation.until(() => simulation.space.players.length === 1);
      bots[1] = await simulation.join(guestOptions);
    },
    async die(bot) {
      wound(simulation.space, simulation.playerOf(bot), 1000, null);
      await simulation.run(2);
      MOVES.respawn(bot);
    },
    fillDisk: () => void (simulation.isDiskFull = !simulation.isDiskFull),
  };
  return { simulation, bots, moves: { ...MOVES, ...mishaps } };
}

async function stockedDisk() {
  const { simulation, bots } = await openCamp(new Map());
  for (const stack of STOCK) await simulation.cheat(`give ${stack}`);
  await simulation.cheat('tame parasaurolophus');
  for (const [kind, bearing] of [
    [0, 1],
    [1, 5],
  ]) {
    MOVES.build(bots[0], kind, bearing);
    await simulation.catchUp(bots[0]);
  }
  for (let slot = 0; slot < 6; slot++) bots[0].intend({ kind: 'split', slot, container: null });
  await simulation.catchUp(bots[0]);
  for (let slot = 7; slot < 13; slot++)
    bots[0].intend({ kind: 'send', slot, container: chestOf(bots[0], 0) });
  await simulation.catchUp(bots[0]);
  MOVES.empty(bots[1], 0);
  MOVES.load(bots[0], 0);
  await simulation.catchUp(bots[0]);
  await simulation.catchUp(bots[1]);
  await simulation.settle(simulation.authority.save());
  return simulation.disk;
}

test('no interleaving of two players’ intents, deaths, disconnects and crashes makes or loses an item', async () => {
  const stocked = await stockedDisk();
  const expected = tallyOf(stocked);
  expect(expected).toMatchObject({ wood: 106, stone: 50, 'raw-meat': 9 });
  const holders = new Set();

  const names = [...Object.keys(MOVES), ...Object.keys(MOVES), 'disconnect', 'die', 'fillDisk'];
  const number = fc.noBias(fc.nat(99));
  const move = fc.tuple(fc.noBias(fc.constantFrom(...names)), number, number, number, number);
  const sessions = fc.array(fc.array(move, { minLength: 40, maxLength: 40 }), { minLength: 3, maxLength: 3 });
  const property = fc.asyncProperty(sessions, async (plays) => {
    let disk = stocked;
    for (const play of plays) {
      // Each session ends in a crash: the next has only what had reached the disk.
      disk = new Map(disk);
      const { simulation, bots, moves } = await openCamp(disk);
      for (const [name, who, a, b, pause] of play) {
        await moves[name](pick(bots, who), a, b);
        for (let left = pause % toTicks(0.6); left > 0; left--) {
          await simulation.run(1);
          expect(tallyOf(disk)).toEqual(expected);
        }
        for (const holder of holdersIn(disk)) holders.add(holder);
      }
    }
  });
  await fc.assert(property, { seed: 5, numRuns: Number(process.env.FERNWILD_RUNS ?? 4), endOnFailure: true });
  expect(holders).toEqual(new Set(['character', 'cell', 'tame']));
});
