import { expect, test } from 'vitest';
import { wrapAngle } from '#common/math/angle.ts';
import { MalformedError } from '#common/protocol/bits.ts';
import {
  countAlive,
  createLedger,
  hasCreature,
  hurtCreature,
  recordCreatures,
  recordDueCreatures,
  removeCreature,
  restoreCreatures,
} from '#worker/creatures/creatures.ts';
import { compsognathus, createMeadow, type Meadow, raptor, triceratops } from './meadow.ts';

const SAME_SPECIES = [0, 1, 2, 3, 4];

function createLivedInMeadow() {
  const meadow = createMeadow({ population: 60 });
  meadow.run(10);
  const [wounded, dead, harvested] = meadow.everyone();
  hurtCreature(meadow.creatures, wounded, 3, 0);
  hurtCreature(meadow.creatures, dead, 9999, 0);
  hurtCreature(meadow.creatures, harvested, 9999, 0);
  removeCreature(meadow.creatures, harvested);
  meadow.run(1);
  return { meadow, dead };
}

function reopen(saved: Meadow, options: Parameters<typeof createMeadow>[0] = {}, indexMap = SAME_SPECIES) {
  const meadow = createMeadow(options);
  meadow.creatures = restoreCreatures(meadow.habitat, recordCreatures(saved.creatures), indexMap);
  meadow.tick = saved.tick;
  return meadow;
}

test('a restore keeps every id, species, health, place and heading, in about ten bytes each', () => {
  const { meadow } = createLivedInMeadow();
  const restored = reopen(meadow);
  expect(countAlive(restored.creatures)).toBe(58);
  expect(recordCreatures(meadow.creatures)[1].length).toBeLessThan(60 * 11);
  const waiting = new Set(meadow.everyone());
  restored.run(2, () => {
    for (const id of waiting) {
      if (!hasCreature(restored.creatures, id)) continue;
      expect([restored.lifeOf(id), restored.health(id)]).toEqual([meadow.lifeOf(id), meadow.health(id)]);
      expect(restored.distance(id, meadow.pose(id))).toBeLessThan(0.06);
      expect(Math.abs(wrapAngle(restored.pose(id).yaw - meadow.pose(id).yaw))).toBeLessThan(0.06);
      waiting.delete(id);
    }
  });
  expect(waiting.size).toBe(0);
  expect(restored.everyone()).toHaveLength(59);
});

test('after a restore, carcasses still go, births still come, and nobody takes a used id', () => {
  const { meadow, dead } = createLivedInMeadow();
  const restored = reopen(meadow);
  expect(meadow.everyone()).not.toContain(restored.spawn(compsognathus, 0, 0));
  // The world's own record is newer than the creatures'.
  restored.tick += 20 * 290;
  restored.run(5);
  expect(restored.activity(dead)).toBe('dead');
  expect(countAlive(restored.creatures)).toBe(60);
  restored.run(10);
  expect(hasCreature(restored.creatures, dead)).toBe(false);
});

test('a record made before the land arrived loses nobody', () => {
  const meadow = createMeadow({ population: 50, isReady: () => false });
  meadow.run(1);
  const restored = reopen(meadow);
  restored.run(3);
  expect(restored.everyone()).toHaveLength(50);
});

test('species may be renumbered, and an unknown one sleeps through a session unharmed', () => {
  const meadow = createMeadow({ species: [raptor, triceratops] });
  const [lost, kept] = [meadow.spawn(raptor, 40, 0), meadow.spawn(triceratops, -40, 0)];
  hurtCreature(meadow.creatures, lost, 5, 0);
  const without = reopen(meadow, { species: [triceratops] }, [1, 0]);
  without.addHunter({ x: 40, z: 3 });
  without.run(5);
  expect(without.everyone()).toEqual([kept]);
  expect(countAlive(without.creatures)).toBe(1);
  const whole = reopen(without, { species: [raptor, triceratops] }, [1, 0]);
  whole.run(0.05);
  expect([whole.lifeOf(lost), whole.health(lost), whole.lifeOf(kept)]).toEqual([
    raptor,
    raptor.health - 5,
    triceratops,
  ]);
  expect(whole.distance(lost, { x: 40, z: 0 })).toBeLessThan(0.1);
});

test('a creature is moved out of a rock that has appeared on its spot', () => {
  const meadow = createMeadow();
  const id = meadow.spawn(raptor, 0, 0);
  const rock = { x: 0, z: 0, radius: 3, height: 3 };
  const restored = reopen(meadow, { obstacles: [rock] });
  restored.run(0.05);
  expect(restored.distance(id, rock)).toBeGreaterThan(rock.radius);
});

test('a lost end or a lost page is reported as damage', () => {
  const { meadow } = createLivedInMeadow();
  const [head, page] = recordCreatures(meadow.creatures);
  for (const parts of [[head], [head.slice(0, -1), page], [head, page.slice(0, -1)]]) {
    expect(() => restoreCreatures(meadow.habitat, parts, SAME_SPECIES)).toThrow(MalformedError);
  }
  expect(() => restoreCreatures(meadow.habitat, [head, page], [])).toThrow('unlisted species');
});

test('a kill or a harvest rewrites one page, a minute rewrites all, and the pages always agree on who lives', () => {
  const meadow = createMeadow({ population: 600 });
  meadow.run(2);
  const ledger = createLedger(meadow.creatures);
  const saved = [];
  function save() {
    const due = recordDueCreatures(meadow.creatures, ledger);
    for (const [part, bytes] of due) saved[part] = bytes;
    return [...due.keys()].slice(1);
  }
  const fatesOf = ({ table }) =>
    Array.from(table.stage, (stage, slot) => [Math.min(stage, 2), table.health[slot] > 0].join());
  expect(save()).toHaveLength(5);

  const [first, second] = meadow.everyone();
  hurtCreature(meadow.creatures, first, 9999, 0);
  expect(save()).toHaveLength(1);
  removeCreature(meadow.creatures, first);
  expect(save()).toHaveLength(1);
  expect(save()).toEqual([]);

  removeCreature(meadow.creatures, second);
  const rewritten = new Set();
  for (let seconds = 0; seconds < 60; seconds += 10) {
    meadow.run(10);
    for (const page of save()) rewritten.add(page);
    const restored = restoreCreatures(meadow.habitat, saved, SAME_SPECIES);
    expect(fatesOf(restored)).toEqual(fatesOf(meadow.creatures));
  }
  expect(rewritten.size).toBe(5);
});
