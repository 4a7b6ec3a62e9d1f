import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepCopy } from '#client/replica/copy.ts';
import { encode } from '#common/protocol/codec.ts';
import { bulkCodec, keeperCodec, packedRecordCodec } from '#common/protocol/copies.ts';
import { createInbox } from '#common/protocol/inbox.ts';
import { isTile } from '#common/saved-record.ts';
import { outlineOf } from '#common/saves/outline.ts';
import { TICKS_PER_SECOND, toTicks } from '#common/time.ts';
import { TILES } from './support/proving-ground.ts';
import { createSimulation } from './support/simulation.ts';

const FAR = { delay: 5, jitter: 2, loss: 0.05 };
const diskOf = ({ copy }) => new Map(Array.from(copy.records.values(), ({ key, bytes }) => [key, bytes]));
const tickOf = (bot) => outlineOf(diskOf(bot)).tick;

/** A host, and guests whose devices have these strengths. */
async function gathering(strengths: number[], population = 0) {
  const simulation = createSimulation({ population });
  const host = await simulation.join();
  await simulation.cheat('god on');
  const guests = [];
  for (const strength of strengths) guests.push(await simulation.join({ ...FAR, keeps: { strength } }));
  const hasLand = ({ copy }) => [...copy.records.values()].filter(isTile).length === TILES.size;
  await simulation.until(() => guests.every(hasLand));
  await simulation.run(toTicks(2));
  return { simulation, host, guests };
}

test('the two strongest guests are heirs, seconds behind, and no copy takes over 10 KB a second', async () => {
  const { simulation, guests } = await gathering([1, 9, 5], 300);
  expect(guests.map(({ copy }) => copy.heir)).toEqual([null, 0, 1]);

  const late = await simulation.join({ keeps: { strength: 0 } });
  const bulkByTick = [];
  const { send } = late.hostEnd;
  late.hostEnd.send = (lane, bytes) => {
    if (lane === 'bulk') bulkByTick.push([simulation.world.tick, bytes.length]);
    send(lane, bytes);
  };
  const othersTick = tickOf(guests[0]);
  for (let ticks = 0; ticks < toTicks(12); ticks++) {
    await simulation.run(1);
    for (const heir of guests.slice(1)) expect(simulation.world.tick - tickOf(heir)).toBeLessThan(toTicks(7));
  }
  expect(tickOf(guests[0])).toBe(othersTick);
  const inSecondFrom = ([from]) =>
    bulkByTick.reduce(
      (sum, [tick, size]) => sum + (tick >= from && tick < from + TICKS_PER_SECOND ? size : 0),
      0,
    );
  const busiest = Math.max(...bulkByTick.map(inSecondFrom));
  expect(busiest).toBeGreaterThan(2000);
  expect(busiest).toBeLessThanOrEqual(10_000);

  guests[1].hostEnd.isCut = true;
  await simulation.until(() => guests[0].copy.heir === 1);
  expect(guests[2].copy.heir).toBe(0);
});

test('after a quit each heir holds the very world that the host saved, and can open it', async () => {
  const { simulation, guests } = await gathering([2, 1], 40);
  guests[0].intend(guests[0].pickUps('wood')[0]);
  await simulation.until(() => guests[0].count('wood') === 1);
  expect(await simulation.settle(simulation.authority.handOver(null))).toBe(true);
  await simulation.settle(simulation.authority.save());
  for (const heir of guests) expect(diskOf(heir)).toEqual(simulation.disk);

  const inherited = createSimulation({ disk: diskOf(guests[0]), tiles: new Map() });
  const heir = await inherited.join({ key: 2 });
  expect([heir.count('wood'), heir.pickUps('wood').length]).toEqual([1, 4]);
});

test('the host can choose a weaker guest, and plays on if that guest does not answer', async () => {
  const { simulation, guests } = await gathering([9, 8, 1, 0]);
  const handOver = (bot) => simulation.settle(simulation.authority.handOver(bot.replica.playerId));
  guests[3].hostEnd.isCut = true;
  expect(await handOver(guests[3])).toBe(false);
  const { tick } = simulation.world;
  await simulation.run(2);
  expect(simulation.world.tick).toBe(tick + 2);

  expect(await handOver(guests[2])).toBe(true);
  expect([guests[2].copy.heir, tickOf(guests[2])]).toEqual([0, simulation.world.tick]);
});

test('a guest who has only just joined a large world can be handed it', async () => {
  const simulation = createSimulation({ population: 2000 });
  await simulation.join();
  await simulation.until(() => simulation.space.creatures.newcomers.count === 0);
  const guest = await simulation.join({ ...FAR, keeps: {} });
  await simulation.run(toTicks(1));
  expect(await simulation.settle(simulation.authority.handOver(guest.replica.playerId))).toBe(true);
  expect(tickOf(guest)).toBe(simulation.world.tick);
});

test('someone who has not proved a key is sent no copy', async () => {
  const simulation = createSimulation();
  const { playerEnd } = simulation.knock();
  const lanes = [];
  playerEnd.listen({ onMessage: (lane) => lanes.push(lane), onClose() {} });
  playerEnd.send('bulk', encode(keeperCodec, { kind: 'keep', strength: 255, hasLand: false }));
  await simulation.run(5);
  expect(lanes).toEqual(['reliable']);
});

test('whatever a host sends as a copy, a guest keeps whole batches or hangs up', () => {
  const junk = fc.uint8Array({ maxLength: 40 });
  const record = fc.record({ key: fc.string(), size: fc.option(fc.nat(2 ** 27)), bytes: junk });
  const piece = fc
    .tuple(
      fc.oneof(
        junk,
        record.map((each) => encode(packedRecordCodec, each)),
      ),
      fc.boolean(),
    )
    .map(([bytes, isLast]) => encode(bulkCodec, { kind: 'piece', bytes, isLast }));
  const property = fc.property(fc.array(fc.oneof(junk, piece), { maxLength: 6 }), (messages) => {
    const inbox = createInbox();
    const batches = [];
    const carrier = { listen: inbox.listen, close: inbox.close, send() {} };
    const copy = keepCopy(carrier, { strength: 0, land: null, onBatch: (batch) => batches.push(...batch) });
    copy.link.listen({ onMessage() {}, onClose() {} });
    for (const bytes of messages) inbox.deliver('bulk', bytes);
    expect([...copy.records.keys()]).toEqual([...new Set(batches.map(({ key }) => key))]);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});
