import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { createPose } from '#common/creatures/leg.ts';
import { createRandom, randomUnit } from '#common/math/random.ts';
import { toTicks } from '#common/time.ts';
import { countAlive, creaturesNear, healthOf, poseAt } from '#worker/creatures/creatures.ts';
import { MOVES, pick, SPACE, stockedDisk, tallyOf } from './support/camp-ledger.ts';
import { createSimulation } from './support/simulation.ts';

const HOURS = Number(process.env.FERNWILD_HOURS ?? 10);
const BOTS = 8;
const POPULATION = 60;
/** The first run is long, to show what grows. Each later one ends in a crash or a hand-over. */
const MINUTES = { first: HOURS * 12, later: 20 };
/** A creature that lies asleep all night has moved within this long. */
const STUCK_MINUTES = 19;
const CAMP = { x: 101, z: 100, metres: 12 };

const random = createRandom(10);
const below = (count) => Math.floor(randomUnit(random) * count);

function heapMegabytes() {
  setFlagsFromString('--expose-gc');
  // Buffers that one collection frees are counted until the next.
  for (const _ of [1, 2]) runInNewContext('gc')();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function act(bot) {
  const { x, z } = bot.self.body;
  const isAway = Math.hypot(CAMP.x - x, CAMP.z - z) > CAMP.metres;
  const yaw = isAway ? Math.atan2(x - CAMP.x, z - CAMP.z) : below(628) / 100;
  Object.assign(bot.input, {
    yaw,
    moveY: Number(isAway || below(3) === 0),
    jump: below(9) === 0,
    sprint: below(4) === 0,
  });
  if (below(2) === 0) pick(Object.values(MOVES), below(99))(bot, below(99), below(99));
  bot.news.length = 0;
}

/** Returns what checks every creature's place, and that none has stood on one spot for too long. */
function watchCreatures({ space: { creatures, tames }, world }) {
  let last = new Map();
  return () => {
    const now = new Map();
    for (const id of creaturesNear(creatures, 0, 0, 1000, [])) {
      const { x, z } = poseAt(creatures, id, world.tick, createPose());
      expect([x, z].every(Number.isFinite)).toBe(true);
      const isStill =
        healthOf(creatures, id) > 0 && !tames.all.has(id) && last.get(id)?.x === x && last.get(id).z === z;
      now.set(id, { x, z, minutes: isStill ? last.get(id).minutes + 1 : 0 });
      expect(now.get(id).minutes, `minutes that creature ${id} has stood at ${x}, ${z}`).toBeLessThan(
        STUCK_MINUTES,
      );
    }
    last = now;
  };
}

/** Plays one run of the world, and returns the disk that the next opens. */
async function run(disk, minutes, expected, afterMinute) {
  const simulation = createSimulation({ space: SPACE, disk, isSlowToDraw: true });
  const join = (seat) =>
    simulation.join({
      key: seat + 1,
      ...(seat > 0 && { delay: below(6), jitter: 2, loss: 0.03, keeps: { strength: seat, land: [] } }),
    });
  const bots = [];
  while (bots.length < BOTS) bots.push(await join(bots.length));
  const checkCreatures = watchCreatures(simulation);
  for (let minute = 1; minute <= minutes; minute++) {
    for (let second = 0; second < 60; second++) {
      bots.forEach(act);
      await simulation.run(toTicks(1));
    }
    const seat = 1 + below(BOTS - 1);
    expect(bots.map(({ closed }) => closed)).toEqual(bots.map(() => null));
    if (below(3) === 0) bots[seat] = await simulation.leave(bots[seat]).then(() => join(seat));
    expect(tallyOf(disk)).toEqual(expected);
    for (const { body, health, food } of simulation.space.players)
      expect([body.x, body.y, body.z, body.stamina, health, food].every(Number.isFinite)).toBe(true);
    expect(countAlive(simulation.space.creatures)).toBeGreaterThan(POPULATION / 2);
    checkCreatures();
    afterMinute?.(minute);
  }
  if (below(2) === 0) return new Map(disk);
  await simulation.run(toTicks(10));
  expect(await simulation.settle(simulation.authority.handOver(null))).toBe(true);
  const heir = bots.find(({ copy }) => copy?.heir === 0);
  return new Map(Array.from(heir.copy.records.values(), ({ key, bytes }) => [key, bytes]));
}

test('eight bots act at random for ten hours, through drops, crashes and hand-overs, and nothing goes wrong', {
  timeout: 3_600_000,
}, async () => {
  let disk = await stockedDisk(POPULATION);
  const expected = tallyOf(disk);
  const heaps = [];
  disk = await run(
    new Map(disk),
    MINUTES.first,
    expected,
    (minute) => minute % (MINUTES.first / 4) === 0 && heaps.push(heapMegabytes()),
  );
  for (let minutes = MINUTES.first; minutes < HOURS * 60; minutes += MINUTES.later)
    disk = await run(disk, MINUTES.later, expected);
  heaps.push(heapMegabytes());
  console.info(
    'Megabytes at each quarter of the first run, and at the end:',
    heaps.map(Math.round).join(', '),
  );
  expect(tallyOf(disk)).toEqual(expected);
  expect(Math.max(...heaps) - heaps[0]).toBeLessThan(5);
});
