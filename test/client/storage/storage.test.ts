import { describe, expect, test } from 'vitest';
import { entryForCopy, isRunHere, rivalOf } from '#client/storage/copies.ts';
import { GENERATION_MS, surplusOf } from '#client/storage/generations.ts';
import { seal, sortOut } from '#client/storage/seal.ts';
import { freeName, newEntry } from '#client/storage/worlds.ts';
import { withOpening } from '#common/saves/history.ts';
import { toTicks } from '#common/time.ts';
import { sampleSave } from '#test/common/saves/sample.ts';

/** A copy that was opened by each of `runs` in turn, and played for so many seconds. */
function played(runs: Record<string, number>) {
  let [history, tick] = [undefined, 0];
  for (const [id, seconds] of Object.entries(runs)) {
    history = withOpening(history, id, tick);
    tick += toTicks(seconds);
  }
  return { history, tick, invite: 'ABCDEFGH23' };
}

describe('a friend’s copy', () => {
  const entryOf = (runs) => ({ ...newEntry('Home'), outline: played(runs) });

  test.each([
    ['has been played on', { a: 100 }, { a: 500, b: 60 }],
    ['was taken over a few seconds before this one’s crash', { a: 100 }, { a: 94, b: 600 }],
    ['left this one behind, bar a glance at it', { a: 100, c: 5 }, { a: 100, b: 600 }],
  ])('takes the place of the stored one if it %s', (_how, own, theirs) => {
    const stored = entryOf(own);
    expect(entryForCopy([stored], played(theirs), 'Home')).toMatchObject({ id: stored.id, rival: null });
  });

  test.each([
    ['both were played on', { a: 100, c: 60 }, { a: 100, b: 600 }],
    ['it is older', { a: 500 }, { a: 100, b: 1 }],
  ])('is kept beside the stored one if %s', (_how, own, theirs) => {
    const stored = entryOf(own);
    const added = entryForCopy([stored], played(theirs), 'Home');
    expect(added).toMatchObject({ name: 'Home 2', rival: stored.id });
    expect([rivalOf([stored, added], stored), rivalOf([stored, added], added)]).toEqual([added, stored]);
    expect(rivalOf([stored, { ...added, deletedAt: 1 }], stored)).toBeUndefined();
  });

  test('never touches another world of the same name, however short', () => {
    expect(entryForCopy([entryOf({ z: 1 })], played({ a: 9 }), 'Home')).toMatchObject({
      name: 'Home 2',
      rival: null,
    });
  });

  test('is not stored while another tab is its host', () => {
    const entries = [{ ...entryOf({ a: 9 }), ownOpening: 'a' }];
    expect([isRunHere(entries, played({ a: 8 })), isRunHere(entries, played({ a: 8, b: 1 }))]).toEqual([
      true,
      false,
    ]);
  });
});

test('a free name stays within the longest', () => {
  const long = 'x'.repeat(64);
  expect(freeName([newEntry(long)], long)).toBe(`${'x'.repeat(62)} 2`);
});

test('after a hundred hours, a dozen generations reach from minutes back to the start', () => {
  let times = [];
  for (let step = 0; step <= 3000; step++) {
    times.push(step * GENERATION_MS);
    const surplus = surplusOf(times);
    times = times.filter((time) => !surplus.includes(time));
  }
  const ages = times.map((time) => 3000 - time / GENERATION_MS).toReversed();
  expect(ages.slice(0, 3)).toEqual([0, 1, 2]);
  expect(ages.length).toBeLessThanOrEqual(12);
  expect(ages.at(-1)).toBe(3000);
  expect(ages.filter((age) => age > 10 && age < 1500).length).toBeGreaterThanOrEqual(2);
});

test('a record that is flipped, cut, zeroed, mangled or missing spoils the state, and a tile only itself', () => {
  const [world, history] = sampleSave(1).map(seal);
  const tile = seal({ key: 'tile a', bytes: Uint8Array.of(1, 2) });
  const { bytes } = world;
  const spoilt = [
    ...Array.from(bytes, (byte, at) => bytes.with(at, byte ^ (1 << (at % 8)))),
    bytes.slice(0, -1),
    new Uint8Array(bytes.length),
    null,
  ];
  for (const each of spoilt) expect(sortOut([{ ...world, bytes: each }, history], 2).state).toBeNull();
  expect(sortOut([null, history, tile], 2)).toEqual({ state: null, tiles: [tile] });
  expect(sortOut([world, history, { ...tile, checksum: 0 }], 2)).toEqual({
    state: [world, history],
    tiles: [],
  });
});
