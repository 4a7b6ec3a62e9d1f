import { expect, test } from 'vitest';
import { greet } from '#client/replica/greet.ts';
import { groundDistance } from '#common/math/point.ts';
import { PARTINGS } from '#common/protocol/partings.ts';
import { toTicks } from '#common/time.ts';
import { POOR_LINK } from './support/feel.ts';
import { createSimulation, INVITE, keyOf } from './support/simulation.ts';

test('through loss and jitter, every action is applied exactly once and in order', async () => {
  const simulation = createSimulation();
  await simulation.join();
  const guest = await simulation.join({ ...POOR_LINK, loss: 0.2, spawn: 'start' });
  for (const intent of guest.pickUps('wood')) guest.intend(intent);
  // Each move takes the stack on by one slot, so one that was lost, repeated or overtaken would leave it behind.
  for (let move = 0; move < 43; move++) {
    guest.intend({ kind: 'move', from: move % 10, to: (move + 1) % 10, container: null });
    await simulation.run(move % 2);
  }
  await simulation.until(() => guest.count('wood') === 5);
  await simulation.catchUp(guest);
  await simulation.run(toTicks(1));
  expect(guest.self.slots.findIndex(Boolean)).toBe(3);
  expect(guest.count('wood')).toBe(5);
  expect(guest.refusals()).toEqual([]);
});

test('a guest who has stalled gets a trickle, and the others miss nothing', async () => {
  const simulation = createSimulation({ population: 60 });
  await simulation.join();
  const [slow, other] = [await simulation.join(), await simulation.join()];
  const numbers = () => [slow, other].map((bot) => simulation.playerOf(bot).feed.updateNumber);
  slow.link.send = () => {};
  await simulation.run(toTicks(1.5));
  const before = numbers();
  await simulation.run(toTicks(3));
  expect(numbers()).toEqual([before[0] + 6, before[1] + toTicks(3)]);
});

test('a friend who is far away, and so reported seldom, still walks evenly', async () => {
  const simulation = createSimulation();
  const walker = await simulation.join();
  const watcher = await simulation.join({ spawn: 'far' });
  walker.input = { ...walker.input, moveY: 1 };
  await simulation.run(toTicks(7));
  const seen = watcher.replica.friends.get(walker.replica.playerId);
  const strides = [];
  for (let tick = 0; tick < 20; tick++) {
    const before = { ...seen };
    await simulation.run(1);
    strides.push(groundDistance(before, seen));
  }
  expect(Math.min(...strides)).toBeGreaterThan(0.8 * Math.max(...strides));
});

test('a guest whose link died carries on over a new one, as the same character', async () => {
  const simulation = createSimulation();
  const host = await simulation.join();
  const firstTab = await simulation.join({ key: 7 });
  const guest = await simulation.join({ key: 7, spawn: 'start', ...POOR_LINK });
  guest.intend(guest.pickUps('wood')[0]);
  await simulation.until(() => guest.count('wood') === 1);
  firstTab.link.close('Gone');
  guest.link.isCut = true;
  guest.link.close(PARTINGS.lost);
  host.intend(host.pickUps('stone')[0]);

  const credentials = { secretKey: keyOf(7), name: '', inviteCode: INVITE, character: 2 };
  guest.replica.reseat(await simulation.settle(greet(simulation.knock(POOR_LINK).playerEnd, credentials)));
  await simulation.until(() => guest.replica.isLinked && guest.pickUps('wood').length === 4);
  guest.intend(guest.pickUps('wood')[0]);
  await simulation.until(() => guest.count('wood') === 2);
  guest.input = { ...guest.input, moveY: 1 };
  await simulation.run(toTicks(1));
  expect(guest.replica.prediction.lastCorrection).toBe(0);
  expect(guest.pickUps('stone')).toHaveLength(4);
  expect([...host.replica.friends.keys()]).toEqual([guest.replica.playerId]);
});
