import { join } from 'node:path';
import { percentile } from '#common/math/scalar.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import { bulkCodec, type FromKeeper, keeperCodec, PIECE_BYTES } from '#common/protocol/copies.ts';
import { createInbox } from '#common/protocol/inbox.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import type { Authority } from '#worker/authority.ts';
import { creaturesNear, healthOf, hurtCreature, recordCreatures } from '#worker/creatures/creatures.ts';
import { recordWorld } from '#worker/records/record-world.ts';
import { changePieces } from '#worker/rules/piece-store.ts';
import { bakeSpaces } from '../cli/bake.ts';
import { BAKED_FOLDER } from '../cli/paths.ts';
import { type Bot, joinBot } from './bot.ts';
import { buildBase, openAuthority, play, scatterPlayers } from './busy-world.ts';
import { type Comparison, cpuMilliseconds, demand } from './measure.ts';

const SCENARIO = { creatures: 10_000, players: 8, pieces: 2000, ticks: toTicks(60) };
const SETTLING_TICKS = toTicks(20);
const ROUNDS = 60;
const HUNTING_METRES = 1500;
const DEADLY = 60_000;

/** A guest who asks for a copy, and notes the size of each batch and the tick at which it was whole. */
function joinHeir(authority: Authority): Bot & { ask(): void; batches: { bytes: number; tick: number }[] } {
  const toHost = createInbox();
  const say = (message: FromKeeper): void => toHost.deliver('bulk', encode(keeperCodec, message));
  const batches: { bytes: number; tick: number }[] = [];
  let bytes = 0;
  function hear(message: Uint8Array): void {
    const bulk = decode(bulkCodec, message);
    bytes += message.length;
    if (bulk.kind !== 'piece' || !bulk.isLast) return;
    batches.push({ bytes, tick: authority.world.tick });
    bytes = 0;
    queueMicrotask(() => say({ kind: 'kept' }));
  }
  const accept: Authority['accept'] = (own, visitor) => {
    own.listen({ onMessage: toHost.deliver, onClose: toHost.close });
    const send: typeof own.send = (lane, message) =>
      lane === 'bulk' ? hear(message) : own.send(lane, message);
    authority.accept({ send, listen: toHost.listen, close: toHost.close }, visitor);
  };
  const bot = joinBot({ world: authority.world, accept }, 1);
  return { ...bot, batches, ask: () => say({ kind: 'keep', strength: 0, hasLand: true }) };
}

/** What a kill adds to its tick in the busy world, against recording every creature. */
export async function compare(): Promise<Comparison> {
  await bakeSpaces(BAKED_FOLDER);
  const authority = await openAuthority({ ...SCENARIO, spaceFolder: join(BAKED_FOLDER, 'spaces', 'island') });
  const { world } = authority;
  const [space] = world.spaces;
  const heir = joinHeir(authority);
  const bots = [
    heir,
    ...Array.from({ length: SCENARIO.players - 1 }, (_, index) => joinBot(authority, index + 2)),
  ];
  await play(authority, bots, SETTLING_TICKS);
  buildBase(space, scatterPlayers(space)[0], SCENARIO.pieces);
  await play(authority, bots, SETTLING_TICKS);
  const [piece] = [...space.pieces.values()].toSorted((a, b) => b.length - a.length)[0];
  const quarry = [...creaturesNear(space.creatures, 0, 0, HUNTING_METRES)].filter(
    (id) => healthOf(space.creatures, id) > 0,
  );
  const times = { kill: [] as number[], build: [] as number[], all: [] as number[] };
  const askedAt = world.tick;
  heir.ask();
  for (let round = 0; round < ROUNDS; round++) {
    await play(authority, bots, SCENARIO.ticks / ROUNDS);
    hurtCreature(space.creatures, quarry[round], DEADLY, 0);
    times.kill.push(cpuMilliseconds(() => recordWorld(world)));
    changePieces(space, [{ ...piece, damage: round }]);
    times.build.push(cpuMilliseconds(() => recordWorld(world)));
    times.all.push(cpuMilliseconds(() => recordCreatures(space.creatures)));
  }

  const [first, ...later] = heir.batches;
  demand(later.length > 3, 'the heir got too few batches');
  // A crash just before a batch is whole loses all since the one before it was begun.
  const exposures = later
    .slice(2)
    .map(({ tick }, index) => tick - later[index + 1].tick + later[index + 1].bytes / PIECE_BYTES);
  const steady = later.slice(1);
  const rate =
    steady.slice(1).reduce((sum, { bytes }) => sum + bytes, 0) /
    ((steady.at(-1)?.tick ?? 0) - steady[0].tick);
  const median = (values: number[]): number => percentile(values, 0.5);
  return {
    unit: 'ms',
    ours: median(times.kill),
    peer: median(times.all),
    peerName: 'recording every creature',
    notes: [
      `Medians of ${ROUNDS}. A change to the base's fullest cell takes ${median(times.build).toFixed(2)} ms to record.`,
      `An heir's first copy is ${first.bytes} B and takes ${((first.tick - askedAt) * TICK_SECONDS).toFixed(1)} s.`,
      `With a kill and a change to the base each second, it then gets ${(rate / TICK_SECONDS).toFixed(0)} B/s,`,
      `and a crash would lose ${(Math.max(...exposures) * TICK_SECONDS).toFixed(1)} s at most.`,
    ],
  };
}
