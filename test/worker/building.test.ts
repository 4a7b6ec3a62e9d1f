import { describe, expect, test } from 'vitest';
import { planPiece } from '#client/play/pointing.ts';
import { snapPiece } from '#common/building/snap.ts';
import { SLOT_COUNT } from '#common/rules/inventory.ts';
import { wallsOf } from '#common/building/walls.ts';
import { isSheltered } from '#common/collision/ray.ts';
import { createRandom, randomBetween, randomInteger } from '#common/math/random.ts';
import { toTicks } from '#common/time.ts';
import { isGoalDone } from '#worker/rules/goals.ts';
import { createSimulation } from './support/simulation.ts';
import { supportsOf } from './support/slow-support.ts';

/** A builder with a hammer and plenty, at (0, 5), who builds by pointing as a player does. */
async function buildingSite(options) {
  const simulation = createSimulation(options);
  const bot = await simulation.join();
  for (const line of ['give hammer 1', 'give wood 400', 'give fibre 100', 'give stone 100', 'teleport 0 5']) {
    await simulation.cheat(line);
  }
  const ground = bot.known.terrain.land.heightAt(0, 0);
  async function point(name, x, up, z, quarterTurns = 0) {
    const kind = bot.known.content.pieces.named(name);
    bot.build(name, snapPiece(bot.known, kind, { at: { x, y: ground + up, z }, yaw: 0, quarterTurns }));
    await simulation.catchUp(bot);
    return bot
      .pieces()
      .toSorted((a, b) => a.id - b.id)
      .at(-1);
  }
  async function send(intent) {
    bot.intend(intent);
    await simulation.catchUp(bot);
  }
  async function walk(input, seconds) {
    Object.assign(bot.input, input);
    await simulation.run(toTicks(seconds));
    Object.assign(bot.input, { moveX: 0, moveY: 0, jump: false });
    await simulation.run(8);
  }
  return { simulation, bot, point, send, walk };
}

async function buildHut({ point }) {
  const floor = await point('wood-foundation', 0, 0, 0);
  const door = await point('wood-door', 0.3, 1.2, 1.4);
  const walls = [
    await point('wood-wall', 1.3, 1.7, 0.2),
    await point('wood-wall', -1.6, 1, 0),
    await point('wood-window', 0, 2, -1.5),
  ];
  return { floor, door, walls, roof: await point('thatch-roof', 0, 3.6, 0) };
}

test('rough pointing makes a tight hut, whose door keeps a hunter out until it is opened', async () => {
  const site = await buildingSite();
  const { bot, walk, send } = site;
  const { floor, door, walls, roof } = await buildHut(site);
  const offsets = [door, ...walls, roof].map(({ x, y, z }) =>
    [x, y - floor.y, z].map((value) => Math.round(value * 100) / 100 + 0),
  );
  expect(offsets).toEqual([
    [0, 0, 1.5],
    [1.5, 0, 0],
    [-1.5, 0, 0],
    [0, 0, -1.5],
    [0, 3, 0],
  ]);
  expect(bot.refusals()).toEqual([]);

  await walk({ moveY: 1 }, 2);
  expect(bot.self.body.z).toBeCloseTo(1.5 + 0.12 + 0.35, 1);
  expect(isSheltered(bot.known.terrain, { ...bot.self.body, y: bot.self.body.y + 1 })).toBe(false);
  await send({ kind: 'swing', piece: door.id });
  await walk({ moveY: 1, jump: true }, 3);
  await walk({}, 1);
  expect(bot.self.body).toMatchObject({ y: floor.y, z: expect.closeTo(-1.5 + 0.12 + 0.35, 1) });
  expect(isSheltered(bot.known.terrain, { ...bot.self.body, y: bot.self.body.y + 1 })).toBe(true);

  const span = (piece) =>
    wallsOf(piece, bot.known.terrain.land).reduce((sum, wall) => sum + wall.toX - wall.fromX, 0);
  expect([span(door), span({ ...door, isOpen: true })]).toEqual([expect.closeTo(3), expect.closeTo(1.7)]);
  expect(wallsOf(roof, bot.known.terrain.land)).toEqual([]);
});

test('stairs lead to an upper floor, and a ladder up a wall', async () => {
  const { bot, point, walk, simulation } = await buildingSite();
  await point('wood-foundation', 0, 0, 0);
  const stairs = await point('wood-stairs', 0, 1.5, 0);
  const landing = await point('wood-floor', 0, 3.1, -3);
  expect(landing.y).toBeCloseTo(stairs.y + 3);
  await walk({ moveY: 1 }, 2.3);
  expect(bot.self.body.y).toBeCloseTo(landing.y);

  await simulation.cheat('teleport 0 -7');
  await point('ladder', 0, 0, -4.6);
  Object.assign(bot.input, { moveY: -1, jump: true });
  await simulation.until(() => bot.self.body.mode === 'climb');
  await simulation.until(() => bot.self.body.mode !== 'climb');
  await walk({ moveY: -1 }, 0.3);
  expect(bot.self.body.y).toBeCloseTo(landing.y);
});

describe('support', () => {
  test('runs out with distance from the ground, and what loses it falls and is refunded', async () => {
    const { bot, point, send } = await buildingSite();
    const before = [bot.count('wood'), bot.count('fibre')];
    const post = await point('wood-wall', 0, 1.5, 0);
    const tower = [await point('thatch-wall', 0, 4.5, 0), await point('thatch-wall', 0, 7.5, 0)];
    const ledge = await point('thatch-floor', 0, 6, 1.5);
    expect([post, ...tower, ledge].map(({ support }) => support)).toEqual([12, 9, 6, 6]);
    bot.build('thatch-floor', { x: 0, y: post.y + 5, z: 7 });
    await send({ kind: 'dismantle', piece: post.id });
    expect(bot.refusals()).toEqual(['unsupported']);
    expect(bot.pieces()).toEqual([]);
    expect([bot.count('wood'), bot.count('fibre')]).toEqual(before);
  });

  test('after any building and taking down, agrees with working it all out afresh', async () => {
    const { simulation, bot, point, send } = await buildingSite();
    const random = createRandom(12);
    const shapes = ['wood-wall', 'thatch-wall', 'thatch-floor', 'wood-floor', 'thatch-roof', 'wood-stairs'];
    let mostHeld = 0;
    for (let move = 0; move < 45; move++) {
      const standing = bot.pieces();
      const [x, up, z] = [
        randomBetween(random, -3, 3),
        randomBetween(random, 0, 7),
        randomBetween(random, 0, 4),
      ];
      if (move % 5 === 4)
        await send({ kind: 'dismantle', piece: standing[randomInteger(random, 0, standing.length - 1)].id });
      else await point(shapes[randomInteger(random, 0, shapes.length - 1)], x, up, z);
      const afresh = [...supportsOf(simulation.space.land, bot.pieces())];
      expect(afresh.filter(([piece, support]) => piece.support !== support || support === 0)).toEqual([]);
      mostHeld = Math.max(mostHeld, afresh.filter(([, support]) => support < 12).length);
    }
    expect(mostHeld).toBeGreaterThan(5);
  });
});

test('a chest keeps its things behind a wall, through the fall of its floor, and through a reload', async () => {
  const site = await buildingSite();
  const { simulation, bot, point, send } = site;
  await point('wood-wall', 0, 1.5, 2);
  const shelf = await point('wood-floor', 0, 3, 3.5);
  const chest = await point('chest', 0, 3.1, 3.5);
  expect(chest.y).toBe(shelf.y);
  await send({ kind: 'dismantle', piece: shelf.id });
  await send({ kind: 'move', from: 1, to: SLOT_COUNT + 5, container: chest.id });
  await send({ kind: 'dismantle', piece: chest.id });
  await simulation.cheat('teleport 0 1.4');
  await send({ kind: 'move', from: SLOT_COUNT + 5, to: 1, container: chest.id });
  expect(bot.refusals()).toEqual(['not-empty', 'too-far']);

  await simulation.settle(simulation.authority.save());
  const reopened = await createSimulation({ disk: simulation.disk }).join();
  const [kept] = reopened.pieces().filter(({ kind }) => kind.name === 'chest');
  expect(kept.y).toBeCloseTo(shelf.y - 3, 0);
  expect(kept.stored[5]).toMatchObject({ item: { name: 'wood' }, count: 100 });
});

test('building needs the tool, the price and a free place, and some recipes need the workbench', async () => {
  const { simulation, bot, point, send } = await buildingSite();
  await simulation.cheat('give hide 1');
  bot.craft('bow');
  const wall = await point('wood-wall', 0, 1.5, 0);
  bot.build('stone-wall', wall);
  bot.build('grave', { x: 3, z: 5 });
  bot.build('wood-wall', { x: 40, z: 5 });
  await point('workbench', 2, 0, 5);
  bot.craft('bow');
  await send({ kind: 'select', slot: 1 });
  await point('bed', -2, 0, 5);
  expect(bot.refusals()).toEqual(['no-station', 'no-room', 'missing-items', 'too-far', 'missing-items']);
  expect(bot.count('bow')).toBe(1);
});

test.each([
  ['level', 0, 0, [0, 0, -1.5]],
  ['level, to the left', Math.PI / 2, 0, [-1.5, 0, 0]],
  ['at the grass beyond', Math.PI, -0.4, [0, 0, 1.5]],
])('a wall pointed %s from a foundation goes on its edge', async (_how, yaw, pitch, offset) => {
  const { bot, point } = await buildingSite();
  const floor = await point('wood-foundation', 0, 0, 0);
  const kind = bot.known.content.pieces.named('wood-wall');
  const { at } = planPiece(bot.known, kind, { x: 0.4, y: floor.y + 1.6, z: 0.3 }, { yaw, pitch }, 0);
  expect([at.x, at.y - floor.y, at.z]).toEqual(offset.map((metres) => expect.closeTo(metres)));
});

test.each([
  ['wood-roof', 0.8],
  ['wood-roof', 1.5],
  ['wood-floor', 0.8],
  ['wood-floor', 1.5],
])('a %s pointed %f radians up from between walls goes overhead', async (name, pitch) => {
  const { bot, point } = await buildingSite();
  const floor = await point('wood-foundation', 0, 0, 0);
  await point('wood-wall', 0, 1.5, -1.4);
  await point('wood-wall', 0, 1.5, 1.4);
  const kind = bot.known.content.pieces.named(name);
  const { at } = planPiece(bot.known, kind, { x: 0, y: floor.y + 1.6, z: 0.3 }, { yaw: 0, pitch }, 0);
  expect([at.x, at.y - floor.y, at.z]).toEqual([0, 3, 0].map((metres) => expect.closeTo(metres)));
});

test('walls of any material count towards the goal of two', async () => {
  const { bot, point, simulation } = await buildingSite();
  const step = bot.known.content.goals.findIndex(({ what }) => what === 'thatch-wall');
  const isDone = () => isGoalDone(simulation.playerOf(bot), simulation.space.content.goals[step]);
  await point('wood-wall', 0, 1.5, 0);
  expect(isDone()).toBe(false);
  await point('stone-wall', 3, 1.5, 0);
  expect(isDone()).toBe(true);
});
