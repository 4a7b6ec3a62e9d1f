import { expect, test } from 'vitest';
import { createPiece } from '#common/building/piece.ts';
import { cellAt } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { createRandom } from '#common/math/random.ts';
import { RESTING_INPUT } from '#common/movement/body.ts';
import { encode } from '#common/protocol/codec.ts';
import { newsCodec, updateCodec } from '#common/protocol/from-host.ts';
import { MAX_PENDING_INPUTS, reportCodec, requestCodec } from '#common/protocol/from-player.ts';
import { FULL_SUPPORT } from '#common/space/piece.ts';
import { STEPS_PER_SECOND, toTicks } from '#common/time.ts';
import { invent } from '#test/common/protocol/invent.ts';
import { creaturesNear, hurtCreature, spawnCreature } from '#worker/creatures/creatures.ts';
import { changePieces } from '#worker/rules/piece-store.ts';
import { PLAIN_HEIGHT } from './support/proving-ground.ts';
import { createSimulation } from './support/simulation.ts';

async function pair(options = {}) {
  const simulation = createSimulation();
  const host = await simulation.join();
  const guest = await simulation.join({ key: 2, ...options });
  return { simulation, host, guest, player: simulation.playerOf(guest) };
}

function erect({ space }, kind, x, z) {
  changePieces(space, [createPiece(space.ids.next++, kind, { x, y: PLAIN_HEIGHT, z, yaw: 0 }, FULL_SUPPORT)]);
}

/** One of every piece, and a few creatures, around the start. Returns numbers that name them. */
async function furnish(simulation) {
  const { space } = simulation;
  for (const [index, kind] of space.content.pieces.all.filter(({ structure }) => !structure).entries())
    erect(simulation, kind, 100 + 2 * Math.cos(index), 100 + 2 * Math.sin(index));
  for (const { index } of space.content.species.all) spawnCreature(space.creatures, index, 102, 98);
  await simulation.run(2);
  const creatures = [...creaturesNear(space.creatures, 100, 100, 20)];
  const wholes = [...creatures, cellAt(space.land.grid, 100, 100), simulation.world.tick];
  return { wholes, floats: [100, PLAIN_HEIGHT] };
}

/** Sends made-up requests of every kind, as fast as the host will take them. Returns the kinds of intent. */
async function pester({ simulation, guest, player }, hints, ticks, beforeTick = () => {}) {
  const random = createRandom(6);
  const kinds = new Set();
  for (let tick = 0; tick < ticks; tick++) {
    beforeTick();
    guest.replica.request({ ...invent(requestCodec, random, hints), step: 0 });
    while (player.intents.length < 4) {
      const request = invent(requestCodec, random, hints);
      if (request.kind !== 'intent') continue;
      kinds.add(request.intent.kind);
      player.intents.push({ step: 0, intent: request.intent });
    }
    // Busy hands would otherwise spend most of the test waiting.
    player.busyUntilStep = 0;
    await simulation.run(1);
  }
  return kinds;
}

test('no request crashes the host or spoils its save, from a guest who holds each item in turn', async () => {
  const scene = await pair({ spawn: 'start' });
  const { simulation, host, guest, player } = scene;
  const items = simulation.space.content.items.all;
  let turn = 0;
  player.isGod = true;
  const kinds = await pester(scene, await furnish(simulation), 500, () => {
    const stackAt = (slot) => items[(turn + slot) % items.length];
    if (turn++ % 2 === 0)
      player.slots = player.slots.map((_, slot) =>
        slot < 12 ? { item: stackAt(slot), count: stackAt(slot).stackSize } : null,
      );
  });
  expect([...kinds]).toEqual(expect.arrayContaining(['select', 'build', 'raise']));
  expect([host.closed, guest.closed]).toEqual([null, null]);
  await simulation.authority.save();
  expect(() => createSimulation({ disk: simulation.disk })).not.toThrow();
});

test('no request gives a far-off guest an item, moves them, or touches what is out of reach', async () => {
  const scene = await pair({ spawn: 'far' });
  const { simulation, player } = scene;
  const hints = await furnish(simulation);
  const { pieces, props, land } = simulation.space;
  const things = () =>
    [...pieces.values(), props.propsIn(cellAt(land.grid, 100, 100))]
      .flat()
      .filter(Boolean)
      .map(({ x, z, isOpen }) => [x, z, isOpen]);
  const [start, before] = [{ ...player.body }, things()];
  await pester(scene, hints, 250);
  expect(player.slots.filter(Boolean)).toEqual([]);
  expect(groundDistance(start, player.body)).toBe(0);
  expect(things()).toEqual(before);
});

test('a guest who sends steps ten times too fast gains four seconds once, and no speed', async () => {
  const { simulation, guest, player } = await pair();
  const inputs = Array(30).fill({ ...RESTING_INPUT, moveY: 1, moveX: 1 });
  guest.input = null;
  await simulation.run(3);
  const [start, stepsBefore, seconds] = [{ ...player.body }, player.appliedSteps, 5];
  for (let tick = 0; tick < toTicks(seconds); tick++) {
    const firstStep = player.appliedSteps + player.inputs.length;
    guest.link.send(
      'fast',
      encode(reportCodec, { stay: 0, newestUpdate: 0, earlierUpdates: 0, firstStep, inputs }),
    );
    await simulation.run(1);
  }
  const steps = player.appliedSteps - stepsBefore;
  const { walk } = simulation.space.content.space.hunter.build.speeds;
  expect(steps).toBeLessThanOrEqual(MAX_PENDING_INPUTS + seconds * STEPS_PER_SECOND * 1.02);
  expect(groundDistance(start, player.body)).toBeLessThanOrEqual((walk * steps) / STEPS_PER_SECOND);
  expect(guest.closed).toBeNull();
});

test('nothing is picked up or harvested through a wall', async () => {
  const { simulation, guest, player } = await pair({ spawn: 'start' });
  const { space } = simulation;
  const carcass = spawnCreature(space.creatures, space.content.species.named('compsognathus').index, 100, 98);
  await simulation.run(1);
  hurtCreature(space.creatures, carcass, 9999, player.id);
  erect(
    simulation,
    space.content.pieces.all.find(({ name }) => name.endsWith('wall')),
    100,
    99.4,
  );
  guest.intend(guest.pickUps('stone')[2]);
  guest.intend({ kind: 'harvest', creature: carcass });
  await simulation.catchUp(guest);
  expect(guest.refusals()).toEqual(['too-far', 'too-far']);
});

test.for([
  ['reports', (guest) => guest.replica.report()],
  ['requests', (guest) => guest.replica.request({ kind: 'listen', isListening: true })],
])('a flood of %s ends that guest’s link and no other', async ([, send]) => {
  const { simulation, host, guest } = await pair();
  for (let count = 0; count < 4200; count++) send(guest);
  await simulation.run(2);
  expect([guest.closed, host.closed]).toEqual([expect.stringContaining('Too many messages'), null]);
});

test('whatever a host says, a guest carries on or leaves with a reason', async () => {
  const { simulation, guest } = await pair();
  const random = createRandom(7);
  const hints = { floats: [100, PLAIN_HEIGHT] };
  const reasons = new Set();
  let deliver;
  const link = {
    send() {},
    close: (reason) => reasons.add(reason),
    listen: ({ onMessage }) => (deliver = onMessage),
  };
  guest.replica.reseat({ link, welcome: { stay: 0, playerId: 1, selectedSlot: 0 } });
  for (let number = 1; number <= 400; number++) {
    deliver('reliable', encode(newsCodec, invent(newsCodec, random, hints)));
    if (number % 4 === 0)
      deliver('fast', encode(updateCodec, { ...invent(updateCodec, random, hints), stay: 0, number }));
    if (number % 8 === 0) await simulation.run(1);
  }
  expect(guest.replica.newestUpdate).toBe(400);
  expect(reasons.size).toBeGreaterThan(0);
  for (const reason of reasons) expect(reason).toContain('The host sent a message that makes no sense');
});
