import { wound } from '#worker/rules/vitals.ts';
import { createSimulation } from './simulation.ts';
import { wilds } from '../tames/wilds.ts';

// A camp in which nothing can be gathered or eaten, so what the save holds must never change.

export const SPACE = wilds((space) =>
  Object.assign(space, { props: [], quest: undefined, raids: undefined }),
);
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
export function tallyOf(disk) {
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
export const holdersIn = (disk) =>
  [...disk]
    .filter(([, bytes]) => new TextDecoder().decode(bytes).includes('"item"'))
    .map(([key]) => key.match(/character|cell|tame/)[0]);

export const pick = (list, number) => list[number % list.length];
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
export const MOVES = {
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

export async function openCamp(disk, population = 0) {
  const simulation = createSimulation({ space: SPACE, disk, population });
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

export async function stockedDisk(population = 0) {
  const { simulation, bots } = await openCamp(new Map(), population);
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
