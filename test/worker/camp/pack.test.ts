import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SLOT_COUNT, totalled } from '#common/rules/inventory.ts';
import { stackInto, transfer, withSorted, withSplit } from '#common/rules/tidying.ts';
import { damagePiece } from '#worker/rules/piece-damage.ts';
import { campsite } from './campsite.ts';

const bundlesOf = (bot) => bot.pieces().filter(({ kind }) => kind.role === 'bundle');

test('batches are paid from the pack and then from chests nearby, all or none', async () => {
  const { guest, pack, place, send, storedIn } = await campsite();
  await pack([['wood', 4]]);
  const near = place('chest', 2, 0, [
    ['wood', 6],
    ['stone', 9],
  ]);
  const far = place('chest', 30, 0, [['wood', 50]]);
  guest.craft('peg', 4);
  await send();
  expect([guest.refusals(), guest.count('wood'), storedIn(near, 'stone')]).toEqual([['missing-items'], 4, 9]);
  guest.craft('peg', 3);
  await send();
  expect([guest.count('peg'), guest.count('wood')]).toEqual([6, 0]);
  expect([storedIn(near, 'wood'), storedIn(near, 'stone'), storedIn(far, 'wood')]).toEqual([1, 6, 50]);
});

test.each([
  ['stone', 'spear', 'spear'],
  ['pole', 'spear', 'pole'],
  ['stone', 'peg', 'stone'],
])('whoever holds a %s and makes a %s then holds the %s', async (held, made, expected) => {
  const { guest, pack, send } = await campsite();
  await pack({ 0: [held], 1: ['wood', 9], 2: ['stone', 9] });
  guest.craft(made);
  await send();
  expect([guest.self.slots[0].item.name, guest.count(made) > 0, guest.count(held) > 0]).toEqual([
    expected,
    true,
    true,
  ]);
});

test('quick-stack spares the hotbar, and a stack is sent, split and taken back', async () => {
  const { guest, pack, place, send, storedIn } = await campsite();
  await pack({ 0: ['wood', 1], 7: ['wood', 5], 8: ['stone', 5] });
  const container = place('chest', 2, 0, [['wood', 2]]);
  await send({ kind: 'stow' }, { kind: 'stow' });
  expect([guest.count('wood'), guest.count('stone'), storedIn(container, 'wood')]).toEqual([1, 5, 7]);
  await send({ kind: 'split', slot: 8, container }, { kind: 'send', slot: 9, container });
  expect([guest.count('stone'), storedIn(container, 'stone')]).toEqual([3, 2]);
  await send({ kind: 'send', slot: SLOT_COUNT, container });
  expect([guest.count('wood'), storedIn(container, 'stone')]).toEqual([8, 2]);
  await send({ kind: 'empty', piece: container }, { kind: 'split', slot: 1e9, container });
  expect([guest.count('stone'), guest.refusals()]).toEqual([5, ['nothing-to-stow', 'no-room']]);
});

test('what is dropped keeps its wear through a reload, and only one of two takers gets it', async () => {
  const first = await campsite();
  await first.pack([['pole'], ['wood', 7]]);
  first.player.slots = first.player.slots.with(0, { ...first.player.slots[0], used: 1 });
  await first.send({ kind: 'drop', slot: 0 }, { kind: 'drop', slot: 1 });
  expect([first.guest.count('wood'), bundlesOf(first.guest).length]).toEqual([0, 1]);

  const { simulation, host, guest, send } = await first.reopen();
  await simulation.cheat('teleport 1 0');
  const take = { kind: 'empty', piece: bundlesOf(guest)[0].id };
  host.intend(take);
  await send(take);
  expect([host.count('wood'), guest.count('wood'), guest.refusals()]).toEqual([7, 0, ['gone']]);
  expect(host.self.slots[0]).toMatchObject({ item: { name: 'pole' }, used: 1 });
  expect(bundlesOf(guest)).toEqual([]);
});

test('a refund that does not fit lies at the feet', async () => {
  const { guest, pack, place, send, storedIn } = await campsite();
  await pack([['hammer'], ['wood', 99], ...Array.from({ length: SLOT_COUNT - 2 }, () => ['pole'])]);
  await send({ kind: 'dismantle', piece: place('wood-wall', 0, -3) });
  expect([guest.count('wood'), storedIn(bundlesOf(guest)[0].id, 'wood')]).toEqual([100, 3]);
});

test('a battered wall is mended for nothing, and a broken one brings down what it held', async () => {
  const { simulation, guest, pack, place, send, storedIn } = await campsite();
  await pack([['hammer']]);
  place('wood-wall', 0, -3);
  place('wood-wall', 0, -3, [], 3);
  const [wall] = [...simulation.space.pieces.values()].flat();
  const { health } = wall.kind;
  expect(damagePiece(simulation.space, wall, health - 1)).toBe(false);
  await send();
  expect(guest.pieces().find(({ id }) => id === wall.id).damage).toBe(health - 1);
  await send({ kind: 'mend' });
  expect([1, health - 1].map((blow) => damagePiece(simulation.space, wall, blow))).toEqual([false, true]);
  await send();
  expect(guest.pieces()).toEqual(bundlesOf(guest));
  expect(storedIn(bundlesOf(guest)[0].id, 'wood')).toBe(8);
  expect(guest.news.filter(({ kind }) => kind === 'toppled')).toHaveLength(2);
});

test('a plot is sown with one press, and ripens through a reload', async () => {
  const first = await campsite();
  await first.pack([['pea', 7]]);
  const sow = { kind: 'tend', piece: first.place('garden-plot', 0, -2) };
  await first.send(sow, sow);
  expect([first.guest.count('pea'), first.guest.refusals()]).toEqual([1, ['not-ready']]);
  const { guest, wait, send } = await first.reopen();
  await wait(4);
  await send({ kind: 'tend', piece: guest.pieces()[0].id });
  expect([guest.count('pod'), guest.count('pea')]).toEqual([18, 7]);
});

test('no tidying makes or loses anything, or overfills a stack', () => {
  const items = [1, 5, 20].map((stackSize, index) => ({ index, stackSize }));
  const stack = fc
    .tuple(fc.constantFrom(...items), fc.nat())
    .map(([item, count]) => ({ item, count: 1 + (count % item.stackSize) }));
  const slots = fc.array(fc.option(stack, { freq: 3 }), { maxLength: 10 });
  const totals = (all) => totalled(all.filter(Boolean).toSorted((a, b) => a.item.index - b.item.index));
  const check = fc.property(slots, slots, fc.nat(10), (pack, chest, slot) => {
    const outcomes = [
      transfer(pack, chest),
      stackInto(pack, slot, chest),
      { from: withSorted(pack, slot), to: withSplit(chest, slot) ?? chest },
    ];
    for (const { from, to } of outcomes) {
      expect([from.length, to.length]).toEqual([pack.length, chest.length]);
      expect(totals([...from, ...to])).toEqual(totals([...pack, ...chest]));
      expect([...from, ...to].filter((each) => each && each.count > each.item.stackSize)).toEqual([]);
    }
  });
  fc.assert(check, { seed: 5 });
});
