import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDamage, isTile, NEWER_SAVE } from '#common/saved-record.ts';
import { createSimulation } from './support/simulation.ts';

// A file with sound checksums can hold anything at all. It must be refused at opening, or else play.

const RUNS = 40;
const ODD_VALUES = [
  undefined,
  null,
  -1,
  0,
  0.5,
  70_000,
  2 ** 31,
  1e15,
  -1e30,
  1e300,
  '',
  '__proto__',
  true,
  [],
  {},
];

async function playedDisk() {
  const simulation = createSimulation({ population: 12 });
  const bot = await simulation.join();
  for (const line of ['give campfire 1', 'give spear 1']) await simulation.cheat(line);
  bot.intend(bot.pickUps('wood')[0]);
  bot.hold('campfire');
  bot.build('campfire', { x: 100, z: 102 });
  bot.intend({ kind: 'pin', x: 5, z: 6, label: 'Here' });
  await simulation.catchUp(bot);
  await simulation.settle(simulation.authority.save());
  return simulation.disk;
}

/** Every field of a value, as the way to it. Of a list, only the first entry counts. */
function pathsIn(value, path = []) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  return keys
    .slice(0, Array.isArray(value) ? 1 : undefined)
    .flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

const disk = await playedDisk();
const keys = [...disk.keys()].filter((key) => !isTile({ key }));
const isBinary = (key: string) => key.includes(' creatures ');
const parsed = (key: string) => JSON.parse(new TextDecoder().decode(disk.get(key)));
const fields = keys
  .filter((key) => !isBinary(key))
  .flatMap((key) => pathsIn(parsed(key)).map((path) => ({ key, path })));

function withField({ key, path }, value) {
  const record = parsed(key);
  path.slice(0, -1).reduce((parent, step) => parent[step], record)[path.at(-1)] = value;
  return new Map(disk).set(key, new TextEncoder().encode(JSON.stringify(record)));
}

function withByte(key: string, at: number, value: number) {
  const bytes = disk.get(key);
  return new Map(disk).set(key, bytes.with(at % bytes.length, value));
}

async function expectRefusedOrPlayable(spoilt) {
  let simulation;
  try {
    simulation = createSimulation({ disk: spoilt });
  } catch (error) {
    if (isDamage(error) || error.message === NEWER_SAVE) return;
    throw error;
  }
  const bot = await simulation.join({ inviteCode: simulation.world.invite });
  await simulation.run(3);
  expect(bot.closed).toBeNull();
  await simulation.settle(simulation.authority.save());
  // What it then saves must open again.
  createSimulation({ disk: spoilt });
}

test('a save with any one field changed is refused, or plays', async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...fields),
    fc.constantFrom(...ODD_VALUES),
    (field, value) => expectRefusedOrPlayable(withField(field, value)),
  );
  await fc.assert(property, { seed: 19, numRuns: RUNS, endOnFailure: true });
});

test('a save with any one byte of its creatures changed is refused, or plays', async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...keys.filter(isBinary)),
    fc.nat(),
    fc.nat(255),
    (key, at, value) => expectRefusedOrPlayable(withByte(key, at, value)),
  );
  await fc.assert(property, { seed: 19, numRuns: RUNS / 4, endOnFailure: true });
});
