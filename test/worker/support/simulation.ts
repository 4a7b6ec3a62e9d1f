import { keepCopy } from '#client/replica/copy.ts';
import { greet } from '#client/replica/greet.ts';
import { createReplica } from '#client/replica/replica.ts';
import { createTerrain } from '#common/collision/terrain.ts';
import { cellsAround } from '#common/grid.ts';
import { createColliderLoader } from '#common/imports/load-colliders.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { RESTING_INPUT } from '#common/movement/body.ts';
import { createPropField } from '#common/props/prop-field.ts';
import { createScatter } from '#common/props/scatter.ts';
import { countOf } from '#common/rules/inventory.ts';
import { STEP_SECONDS } from '#common/time.ts';
import { createAuthority } from '#worker/authority.ts';
import { playersIn } from '#worker/spaces/party.ts';
import { createNetwork } from './network.ts';
import { ADDRESS, provingGround, TILES } from './proving-ground.ts';

export const INVITE = 'ABCDEFGH23';
const MAX_TICKS = 4000;

export function keyOf(number) {
  return new Uint8Array(32).fill(number);
}

function groundOf(content, tiles) {
  const { space } = content;
  const land = createTiledLand(space.land);
  for (const [key, name] of space.land.tiles.entries()) land.addTile(key, tiles.get(name));
  const props = createPropField(land, createScatter(space.props, space.land, land, space.spawns));
  const pieces = new Map();
  const terrain = createTerrain(land, props, space.props, pieces, space.land.sites);
  terrain.stood.arrange(space);
  void createColliderLoader(terrain.stood, async (name) => tiles.get(name))();
  return { content, props, pieces, terrain, reshape: land.reshape };
}

/** A player that plays through the real replica, over a link. */
function createBot({ welcome, content, link }, hostEnd, { now, tiles }, onCrossed) {
  const news = [];
  const events = {
    onNews: (item) => news.push(item),
    onActivity() {},
    onCrossed,
    onClose: (reason) => (bot.closed = reason),
  };
  const replica = createReplica(link, welcome, groundOf(content, tiles), events, now);
  const { known } = replica;
  const bot = {
    replica,
    known,
    link,
    hostEnd,
    news,
    closed: null,
    /** Set for a guest who joined with `keeps`. */
    copy: null,
    self: known.self,
    input: { ...RESTING_INPUT, yaw: welcome.yaw },
    intend: replica.intend,
    count: (name) => countOf(known.self.slots, content.items.named(name)),
    refusals: () => news.filter(({ kind }) => kind === 'refused').map(({ refusal }) => refusal),
    hold(name) {
      replica.intend({
        kind: 'select',
        slot: known.self.slots.findIndex((stack) => stack?.item.name === name),
      });
    },
    craft(name, batches = 1) {
      replica.intend({
        kind: 'craft',
        more: batches - 1,
        recipe: content.recipes.findIndex(({ makes }) => makes.item.name === name),
      });
    },
    pieces: () => [...known.pieces.values()].flat(),
    /** On the land, unless `y` is given. */
    build(name, { x, z, y = known.terrain.land.heightAt(x, z), yaw = 0 }) {
      replica.intend({ kind: 'build', piece: content.pieces.named(name).index, x, y, z, yaw });
    },
    /** The intents that would pick up each loose thing of a kind. */
    pickUps: (item) =>
      cellsAround(known.terrain.land.grid, 100, 100, 10).flatMap((cell) =>
        known.props
          .propsIn(cell)
          .flatMap((prop, index) =>
            prop && content.props.all[prop.kind].pickup?.item === item
              ? [{ kind: 'pick-up', cell, index }]
              : [],
          ),
      ),
  };
  return bot;
}

/** The real authority on the proving ground, with a disk and a network that the test controls. */
export function createSimulation({
  disk = new Map(),
  space = provingGround(),
  tiles = TILES,
  /** Other spaces, by address. */
  spaces = {},
  population = 0,
  seed = 1,
  /** Whether bots draw only one frame for each tick, and not three. */
  isSlowToDraw = false,
} = {}) {
  const network = createNetwork(seed);
  const bots = [];
  const saveTroubles = [];
  let steps = 0;
  const now = () => steps * STEP_SECONDS;
  const senses = { now, tiles: new Map([...TILES, ...tiles]) };
  const saved = [...disk].map(([key, bytes]) => ({ key, bytes }));
  const authority = createAuthority(
    { saved, address: ADDRESS, space, seed, invite: INVITE, population, sharedAs: 'Proving ground' },
    {
      loadSpace: async (address) =>
        spaces[address] ?? Promise.reject(new Error(`${address} is out of reach.`)),
      download: async (_address, name) => tiles.get(name) ?? Promise.reject(new Error(`${name} is gone.`)),
      commit(records) {
        if (simulation.isDiskFull) return Promise.reject(new Error('The disk is full.'));
        for (const { key, bytes } of records) disk.set(key, bytes);
        return Promise.resolve();
      },
      onSaveTrouble: (message) => saveTroubles.push(message),
      onFailure(error) {
        throw error;
      },
      now: () => 0,
      randomBytes: (count) => new Uint8Array(count).fill(steps),
    },
  );
  authority.world.records.readsBack = true;

  async function tick() {
    for (let step = 0; step < 3; step++) {
      steps++;
      for (const { replica, input } of bots) {
        if (replica.newestUpdate > 0 && input && replica.prediction.canStep()) replica.prediction.step(input);
        if (step === 2 || !isSlowToDraw) replica.advance(now());
        if (step === 2) replica.report();
      }
      network.step();
    }
    authority.tick();
    // Downloads and commits settle between ticks, as they do in the worker.
    await new Promise(setImmediate);
  }

  async function until(condition) {
    for (let ticks = 0; ticks < MAX_TICKS; ticks++) {
      if (condition()) return;
      await tick();
    }
    throw new Error(`Never met: ${condition}`);
  }

  async function settle(promise) {
    let isSettled = false;
    void Promise.allSettled([promise]).then(() => (isSettled = true));
    await until(() => isSettled);
    return promise;
  }

  function knock({ isOwner = false, spawn = null, ...conditions } = {}) {
    const [hostEnd, playerEnd] = network.connect(conditions);
    authority.accept(hostEnd, { isOwner, spawn });
    return { hostEnd, playerEnd };
  }

  const simulation = {
    authority,
    world: authority.world,
    space: authority.world.spaces[0],
    disk,
    saveTroubles,
    isDiskFull: false,
    until,
    settle,
    knock,
    async run(ticks) {
      for (let left = ticks; left > 0; left--) await tick();
    },
    /** The first to join owns the world. */
    async join({ key = bots.length + 1, name = '', inviteCode = INVITE, keeps = null, ...options } = {}) {
      const { hostEnd, playerEnd } = knock({ isOwner: bots.length === 0, ...options });
      const admission = await settle(greet(playerEnd, { secretKey: keyOf(key), name, inviteCode }));
      const copy = keeps && keepCopy(admission.link, { strength: 0, land: null, onBatch() {}, ...keeps });
      const cross = (arrival) => Object.assign(bot, createBot(arrival, hostEnd, senses, cross), { copy });
      const bot = createBot({ ...admission, link: copy?.link ?? admission.link }, hostEnd, senses, cross);
      bot.copy = copy;
      bots.push(bot);
      await until(() => bot.replica.prediction.firstPendingStep > 0);
      return bot;
    },
    async leave(bot) {
      const { playerId } = bot.replica;
      bot.link.close('Gone');
      bots.splice(bots.indexOf(bot), 1);
      await until(() => playersIn(simulation.world).every(({ id }) => id !== playerId));
    },
    cheat(line) {
      const [name, ...words] = line.split(' ');
      return settle(authority.cheat(name, words, bots[0]?.input.yaw ?? 0));
    },
    /** Waits until the host has dealt with all that a bot has asked, and the bot has heard. */
    async catchUp(bot) {
      await simulation.run(6);
      await until(() => simulation.playerOf(bot).intents.length === 0);
      await simulation.run(6);
    },
    playerOf: (bot) => playersIn(simulation.world).find(({ id }) => id === bot.replica.playerId),
  };
  return simulation;
}
