import { describe, expect, test } from 'vitest';
import { toTicks } from '#common/time.ts';
import { countAlive } from '#worker/creatures/creatures.ts';
import { crossesVolume } from '#worker/spaces/volume.ts';
import { provingGround } from '../support/proving-ground.ts';
import { createSimulation } from '../support/simulation.ts';

/** So many metres ahead of the start. */
const ahead = (metres, size = [4, 3, 1]) => ({ near: 'start', x: 0, z: -metres, size });

async function enter(layout, options = {}) {
  const space = provingGround((written) => Object.assign(written, { props: [] }, layout));
  const simulation = createSimulation({ space, ...options });
  const bot = await simulation.join();
  const heard = (kind) => bot.news.filter((news) => news.kind === kind);
  return { simulation, bot, heard };
}

test('what a space has built needs no support, cannot be taken down, and is not saved', async () => {
  const layout = { built: [{ piece: 'stone-floor', x: 100, y: 8, z: 98, yaw: 33 }] };
  const { simulation, bot } = await enter(layout);
  await simulation.cheat('give hammer 1');
  await simulation.cheat('give campfire 1');
  bot.hold('hammer');
  bot.intend({ kind: 'dismantle', piece: bot.pieces()[0].id });
  bot.hold('campfire');
  bot.build('campfire', { x: 102, z: 102 });
  await simulation.catchUp(bot);
  expect(bot.refusals()).toEqual(['not-yours']);
  expect(bot.pieces()[0].yaw).toBe([...simulation.space.pieces.values()].flat()[0].yaw);

  const reopened = await enter({}, { disk: simulation.disk });
  expect(reopened.bot.pieces().map(({ kind }) => kind.name)).toEqual(['campfire']);
});

test('a portal keeps what a player writes on it, and the space’s own cannot be rewritten', async () => {
  const layout = { built: [{ piece: 'portal', x: 100, z: 102, inscription: 'back' }] };
  const { simulation, bot } = await enter(layout);
  await simulation.cheat('give hammer 1');
  await simulation.cheat('give stone 12');
  bot.hold('hammer');
  bot.build('portal', { x: 100, z: 97.4 });
  await simulation.catchUp(bot);
  for (const { id } of bot.pieces())
    bot.intend({ kind: 'inscribe', piece: id, inscription: ' friend.test\n' });
  await simulation.run(toTicks(2));
  const reopened = await enter(layout, { disk: simulation.disk });
  await reopened.simulation.catchUp(reopened.bot);
  expect(reopened.bot.pieces().map(({ inscription }) => inscription)).toEqual(['friend.test', 'back']);
});

test('on a visit the creatures of the ranges are on show, and nobody is harmed or takes anything', async () => {
  const ranges = [{ species: 'raptor', x: 100, z: 90, radius: 10, count: 3 }];
  const { simulation, bot } = await enter({ play: 'visit', ranges });
  await simulation.run(toTicks(20));
  bot.intend({ kind: 'strike', seenTick: simulation.world.tick });
  await simulation.catchUp(bot);
  expect([countAlive(simulation.space.creatures), bot.replica.herd.size]).toEqual([3, 3]);
  expect([bot.self.health, bot.self.food, bot.refusals()]).toEqual([100, 70, ['only-visiting']]);
  expect([...simulation.disk.keys()].filter((key) => /^(space|tile) (?!.* taming$)/.test(key))).toEqual([]);
});

test('a world that has been there follows the author’s ranges, and keeps the creatures of those that stay', async () => {
  const range = (species, x, count) => ({ species, x, z: 60, radius: 10, count });
  let disk;
  const idsWith = async (...ranges) => {
    const { simulation, bot } = await enter({ ranges }, disk && { disk });
    await simulation.run(toTicks(2));
    await simulation.authority.save();
    disk = new Map(simulation.disk);
    expect(bot.replica.herd.size).toBe(countAlive(simulation.space.creatures));
    return [...bot.replica.herd.keys()];
  };
  const first = await idsWith(range('triceratops', 70, 2));
  const more = await idsWith(range('triceratops', 70, 2), range('compsognathus', 130, 3));
  expect([first.length, more.length]).toEqual([2, 5]);
  expect(more).toEqual(expect.arrayContaining(first));
  expect(await idsWith(range('compsognathus', 130, 3))).toHaveLength(3);
});

describe('a trigger', () => {
  const course = [
    { kind: 'timer', course: 'Dash', at: 'start', ...ahead(0) },
    { kind: 'checkpoint', course: 'Dash', ...ahead(5) },
    { kind: 'timer', course: 'Dash', at: 'finish', ...ahead(12) },
  ];

  test('times a run in steps, and keeps the best', async () => {
    const { simulation, bot, heard } = await enter({
      triggers: [...course, { kind: 'teleport', to: 'start', ...ahead(14) }],
    });
    bot.input.moveY = 1;
    for (const [lap, sprint] of [false, true, false].entries()) {
      bot.input.sprint = sprint;
      await simulation.until(() => heard('finished').length > lap);
    }
    const [walked, sprinted, last] = heard('finished');
    expect(walked.steps / 60).toBeCloseTo(11 / 3.6, 0);
    expect(sprinted.steps).toBeLessThan(walked.steps * 0.7);
    expect(last.best).toEqual([{ name: 'Hunter 1', steps: sprinted.steps }]);
  });

  test('does not count a run that misses a checkpoint', async () => {
    const { simulation, bot, heard } = await enter({ triggers: course.with(1, { ...course[1], x: 20 }) });
    bot.input.moveY = 1;
    await simulation.until(() => heard('finished').length > 0);
    expect(heard('finished')).toMatchObject([{ missed: 1, best: [] }]);
  });

  test('sends a player back to their checkpoint, and shows a message once for each entry', async () => {
    const triggers = [
      course[1],
      { kind: 'message', text: 'Mind the gap', ...ahead(8) },
      { kind: 'teleport', ...ahead(10) },
    ];
    const { simulation, bot, heard } = await enter({ triggers });
    bot.input.moveY = 1;
    await simulation.until(() => heard('triggered').length >= 5);
    expect(heard('triggered').map(({ trigger }) => trigger)).toEqual([0, 1, 2, 0, 1]);
  });

  test('holds a door open while somebody is in it', async () => {
    const built = [{ piece: 'wood-door', name: 'vault', near: 'start', x: 0, z: -6 }];
    const { simulation, bot } = await enter({
      built,
      triggers: [{ kind: 'door', opens: 'vault', ...ahead(6, [4, 3, 4]) }],
    });
    bot.input.moveY = 1;
    await simulation.until(() => bot.self.body.z < 93.5);
    expect(bot.pieces()[0].isOpen).toBe(true);
    await simulation.until(() => !bot.pieces()[0].isOpen);
    expect(bot.self.body.z).toBeLessThan(92);
  });

  test.each([
    [[0, 60, 0], [0, 10, 0], true],
    [[0, 60, 3], [0, 10, 3], false],
    [[1.9, 20, 0], [1.9, 20, 0], false],
    [[0, 20, 1.9], [0, 20, 1.9], true],
  ])('that is thin and turned is met between %j and %j: %s', ([ax, ay, az], [bx, by, bz], isMet) => {
    const move = { from: { x: ax, y: ay + 0.05, z: az }, to: { x: bx, y: by + 0.05, z: bz } };
    expect(crossesVolume({ x: 0, y: 20, z: 0, yaw: 90, size: [4, 0.1, 1] }, {}, null, move)).toBe(isMet);
  });
});
