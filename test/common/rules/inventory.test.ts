import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countOf, EMPTY_SLOTS, withAdded, withMoved, withRemoved } from '#common/rules/inventory.ts';

const ITEMS = [{ stackSize: 1 }, { stackSize: 5 }, { stackSize: 50 }];

test('the pack agrees with a plain tally through any adding, removing and moving', () => {
  const change = fc.record({
    kind: fc.constantFrom('add', 'remove', 'move'),
    which: fc.nat(2),
    count: fc.integer({ min: 1, max: 40 }),
    from: fc.nat(23),
    to: fc.nat(23),
  });
  const property = fc.property(fc.array(change, { maxLength: 60, size: 'max' }), (changes) => {
    const tally = [0, 0, 0];
    let slots = EMPTY_SLOTS;
    for (const { kind, which, count, from, to } of changes) {
      const item = ITEMS[which];
      const room = slots.reduce(
        (sum, stack) => sum + (!stack || stack.item === item ? item.stackSize : 0),
        0,
      );
      const after = { add: tally[which] + count, remove: tally[which] - count, move: tally[which] }[kind];
      const edit = kind === 'add' ? withAdded : withRemoved;
      const result = kind === 'move' ? withMoved(slots, from, to) : edit(slots, { item, count });
      expect(result !== null).toBe(after >= 0 && after <= room);
      slots = result ?? slots;
      if (result) tally[which] = after;
      expect(ITEMS.map((each) => countOf(slots, each))).toEqual(tally);
      expect(slots.every((stack) => !stack || (stack.count > 0 && stack.count <= stack.item.stackSize))).toBe(
        true,
      );
    }
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});
