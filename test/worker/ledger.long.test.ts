import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toTicks } from '#common/time.ts';
import { holdersIn, MOVES, openCamp, pick, stockedDisk, tallyOf } from './support/camp-ledger.ts';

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
