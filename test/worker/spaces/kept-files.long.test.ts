import { expect, test } from 'vitest';
import { joinKept, keptName, MAX_KEPT_BYTES, partNames } from '#common/space/kept.ts';
import { keepFile, makeRoom, readKept } from '#worker/records/kept-files.ts';
import { createRecords } from '#worker/records/records.ts';
import { ADDRESS } from '../support/proving-ground.ts';
import { createSimulation } from '../support/simulation.ts';

const bytesOf = (length, seed = 1) => new Uint8Array(length).map((_, at) => (at * seed) ^ (at >> 9));
const isSame = (a, b) => Buffer.from(a).equals(b);

test('a guest’s file reaches a friend, the save and an heir', async () => {
  const simulation = createSimulation();
  await simulation.join();
  const [sender, heir] = [
    await simulation.join({ delay: 6 }),
    await simulation.join({ keeps: { land: [] } }),
  ];
  const [large, small] = [bytesOf(700_001), bytesOf(16_000)];
  const [largeName, smallName] = [keptName('a.webm', large), keptName('b.PNG', small)];
  await simulation.settle(
    Promise.all([sender.replica.upload(smallName, small), sender.replica.upload(largeName, large)]),
  );
  const parts = await simulation.settle(Promise.all(partNames(largeName).map(heir.replica.requestFile)));
  expect(isSame(joinKept(largeName, parts), large)).toBe(true);
  await simulation.authority.save();
  expect(
    isSame(readKept(createSimulation({ disk: simulation.disk }).world.records, ADDRESS, largeName), large),
  ).toBe(true);
  await simulation.until(() => heir.copy.records.has(`tile ${ADDRESS} ${smallName} 0`));
});

test('a file under a false name, an oversized one and a flood are refused, and the link stays up', async () => {
  const simulation = createSimulation();
  await simulation.join();
  const guest = await simulation.join();
  const upload = (name, bytes) => simulation.settle(guest.replica.upload(name, bytes));
  await expect(upload(keptName('a.png', bytesOf(9000, 3)), bytesOf(9000))).rejects.toThrow(
    'did not arrive whole',
  );
  await expect(upload(`kept:${'0'.repeat(20)}-${MAX_KEPT_BYTES + 1}.png`, bytesOf(400_000))).rejects.toThrow(
    'at most 48 MB',
  );
  const flood = Array.from({ length: 12 }, (_, at) =>
    guest.replica.upload(keptName('a.png', bytesOf(50 + at)), bytesOf(50 + at)),
  );
  const outcomes = (await simulation.settle(Promise.allSettled(flood))).map(({ status }) => status);
  expect([outcomes[0], outcomes.at(-1), guest.closed]).toEqual(['fulfilled', 'rejected', null]);
});

test('room is made from files that nothing names, and never from those in use', () => {
  const records = createRecords([]);
  const names = [1, 2, 3].map((count) => `kept:${String(count).repeat(20)}-15000000.webm`);
  for (const name of names) keepFile(records, ADDRESS, name, new Uint8Array(15_000_000));
  records.put('cell', new TextEncoder().encode(JSON.stringify({ inscription: `video ${names[0]}` })));
  expect(makeRoom(records, 30e6, names[1])).toBe(false);
  expect(readKept(records, ADDRESS, names[2]).length).toBe(15e6);
  expect(makeRoom(records, 10e6, names[1])).toBe(true);
  expect(() => readKept(records, ADDRESS, names[2])).toThrow('no longer has');
  for (const name of names.slice(0, 2)) expect(readKept(records, ADDRESS, name).length).toBe(15e6);
});
