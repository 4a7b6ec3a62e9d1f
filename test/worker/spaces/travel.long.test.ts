import { expect, test } from 'vitest';
import { taming } from '#assets/taming.ts';
import { toTicks } from '#common/time.ts';
import { countAlive } from '#worker/creatures/creatures.ts';
import { ADDRESS, provingGround } from '../support/proving-ground.ts';
import { createSimulation } from '../support/simulation.ts';

const ANNEX = 'https://friend.test/annex/space.json';
const STRANGE = 'https://friend.test/strange/space.json';
const BROKEN = 'https://friend.test/broken/space.json';
const lent = { address: ADDRESS, species: 99, props: 99, items: 999, pieces: 99 };
const spaces = {
  [ANNEX]: provingGround((space) => Object.assign(space, { title: 'Annex', lenders: [lent] })),
  [STRANGE]: provingGround(),
  [BROKEN]: provingGround((space) => void (space.land.tiles = space.land.tiles.map((name) => `no-${name}`))),
};

async function travel(simulation, bot, address, spawn = null) {
  bot.replica.request({ kind: 'travel', address, spawn, isNow: true });
  await simulation.until(
    () => bot.known.content.address === address && bot.replica.prediction.firstPendingStep > 0,
  );
  await simulation.catchUp(bot);
}

test('a character crosses with its name and pack, builds there, and finds home as it was', async () => {
  const simulation = createSimulation({ spaces });
  const bot = await simulation.join({ name: 'Ash' });
  await simulation.cheat('give campfire 2');
  await simulation.cheat('teleport 50 60');
  await travel(simulation, bot, ANNEX, 'far');
  expect([bot.self.body.x, bot.count('campfire'), simulation.playerOf(bot).name]).toEqual([-300, 2, 'Ash']);
  bot.hold('campfire');
  bot.build('campfire', { x: -300, z: -302 });
  await simulation.catchUp(bot);

  await travel(simulation, bot, ADDRESS);
  expect([bot.self.body.x, bot.self.body.z, bot.count('campfire'), bot.pieces()]).toEqual([50, 60, 1, []]);
  await simulation.run(toTicks(61));
  expect(simulation.world.spaces).toHaveLength(1);

  const reopened = createSimulation({ spaces, disk: simulation.disk });
  const again = await reopened.join();
  await travel(reopened, again, ANNEX);
  expect([again.self.body.x, again.count('campfire')]).toEqual([-300, 1]);
  expect(again.pieces()).toMatchObject([{ kind: { name: 'campfire' }, z: -302 }]);
});

test('a pack waits while its owner is in a space of other content', async () => {
  const simulation = createSimulation({ spaces });
  const bot = await simulation.join();
  await simulation.cheat('give wood 5');
  await travel(simulation, bot, STRANGE);
  expect(bot.count('wood')).toBe(0);
  await simulation.cheat('give stone 2');
  await travel(simulation, bot, ADDRESS);
  expect([bot.count('wood'), bot.count('stone')]).toEqual([5, 0]);
});

test('friends in two spaces are one party, and a newcomer finds the owner', async () => {
  const simulation = createSimulation({ spaces });
  const [owner, guest] = [await simulation.join({ name: 'Ash' }), await simulation.join({ name: 'Birch' })];
  await travel(simulation, owner, ANNEX);
  owner.replica.request({ kind: 'say', words: 'Come and see' });
  await simulation.catchUp(owner);
  expect(guest.known.elsewhere).toMatchObject([{ name: 'Ash', address: ANNEX, title: 'Annex' }]);
  expect(guest.replica.friends.size).toBe(0);
  expect(guest.news).toContainEqual(expect.objectContaining({ kind: 'said', words: 'Come and see' }));
  expect((await simulation.join()).known.content.address).toBe(ANNEX);
});

test('twenty crossings on the move, over a bad link, never close it', async () => {
  const simulation = createSimulation({ spaces });
  await simulation.join();
  const guest = await simulation.join({ delay: 5, jitter: 12, loss: 0.05 });
  for (let crossing = 0; crossing < 20; crossing++) {
    guest.input.moveY = 1;
    guest.intend({ kind: 'select', slot: crossing % 6 });
    await travel(simulation, guest, crossing % 2 === 0 ? ANNEX : ADDRESS);
    expect([guest.closed, simulation.playerOf(guest).stay]).toEqual([null, (crossing + 1) % 8]);
  }
});

test.each([
  ['https://gone.test/space.json', null, /out of reach/],
  [BROKEN, null, /is gone/],
  [ANNEX, 'attic', /no spawn point named "attic"/],
])(
  'a journey to %s at %s leaves the player where they were, with the reason',
  async (address, spawn, cause) => {
    const simulation = createSimulation({ spaces });
    const bot = await simulation.join();
    bot.replica.request({ kind: 'travel', address, spawn, isNow: true });
    await simulation.until(() => bot.news.some(({ kind }) => kind === 'stranded'));
    expect(bot.news.find(({ kind }) => kind === 'stranded').cause).toMatch(cause);
    expect(simulation.space.players).toHaveLength(1);
  },
);

test.each([
  ['follows through a survival space', 'survival', ANNEX, 1],
  ['follows through a visit', 'visit', ANNEX, 1],
  ['waits while its owner is among other content', 'survival', STRANGE, 0],
])('a tame at heel %s, and is never in two places', async (_, play, address, arrivals) => {
  const tameable = (space) => void (space.species[1].taming = taming.raptor);
  const options = {
    space: provingGround(tameable),
    spaces: {
      [ANNEX]: provingGround((space) => [tameable(space), Object.assign(space, { play, lenders: [lent] })]),
      [STRANGE]: provingGround(tameable),
    },
  };
  const simulation = createSimulation(options);
  const bot = await simulation.join();
  for (const line of ['tame raptor', 'tame raptor']) await simulation.cheat(line);
  const [follower, sentry] = simulation.space.tames.all.values();
  sentry.order = 'stay';
  follower.load = follower.load.with(0, { item: simulation.space.content.items.named('wood'), count: 7 });
  await travel(simulation, bot, address);
  expect([bot.known.tames.all.size, simulation.space.tames.all.size]).toEqual([arrivals, 2 - arrivals]);

  await simulation.authority.save();
  const reopened = createSimulation({ ...options, disk: simulation.disk });
  const again = await reopened.join();
  for (const next of [address, ADDRESS]) await travel(reopened, again, next);
  expect(reopened.world.spaces.map(({ tames }) => tames.all.size)).toEqual([2, 0]);
  const home = [...reopened.space.tames.all.values()].find(({ name }) => name === follower.name);
  expect([home.isSaddled, home.load[0].count, countAlive(reopened.space.creatures)]).toEqual([true, 7, 2]);
});
