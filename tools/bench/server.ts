import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { TICK_SECONDS, TICKS_PER_SECOND, toTicks } from '#common/time.ts';
import { NO_LOG } from '#server/log.ts';
import { openResidentWorld, RESIDENT_PLAYERS, type ResidentWorld } from '#server/resident/resident-world.ts';
import { startServer } from '#server/start-server.ts';
import { countAlive } from '#worker/creatures/creatures.ts';
import { bakeSpaces } from '../cli/bake.ts';
import { BAKED_FOLDER } from '../cli/paths.ts';
import type { Bot } from './bot.ts';
import { scatterPlayers } from './busy-world.ts';
import { type Comparison, demand } from './measure.ts';

const SECONDS = { joining: 60, settling: 8, measured: 20 };
const LEAST_SHARE_OF_UPDATES = 0.9;
const POLL_MS = 20;

interface Load {
  /** The whole process's, with its sockets, its saving and its garbage collector. */
  cpuPerTick: number;
  summary: string;
}

async function play(
  { authority: { world } }: ResidentWorld,
  seconds: number,
  isOver = (): boolean => false,
): Promise<void> {
  const end = world.tick + toTicks(seconds);
  while (world.tick < end && !isOver()) await wait(POLL_MS);
}

async function totalsOf(bots: ChildProcess): Promise<Bot['seen']> {
  bots.send('totals');
  const [totals] = (await once(bots, 'message')) as [Bot['seen']];
  return totals;
}

async function measure(resident: ResidentWorld, bots: ChildProcess): Promise<Load> {
  const { world, takeProfile } = resident.authority;
  await play(resident, SECONDS.settling);
  const before = await totalsOf(bots);
  takeProfile();
  const [firstTick, startedAt, usage] = [world.tick, performance.now(), process.cpuUsage()];
  await play(resident, SECONDS.measured);
  const { user, system } = process.cpuUsage(usage);
  const [ticks, seconds] = [world.tick - firstTick, (performance.now() - startedAt) / 1000];
  const sections = Object.entries(takeProfile().report.sections).filter(([, time]) => time >= 0.1);
  const after = await totalsOf(bots);
  const playerTicks = ticks * RESIDENT_PLAYERS;
  demand(after.updates - before.updates >= playerTicks * LEAST_SHARE_OF_UPDATES, 'the bots missed updates');
  demand(after.creatureChanges > before.creatureChanges, 'no bot saw a creature move');
  const cpuPerTick = (user + system) / 1000 / ticks;
  const bytesPerSecond = ((after.bytes - before.bytes) / playerTicks) * TICKS_PER_SECOND;
  const summary = [
    `${cpuPerTick.toFixed(1)} ms of CPU a tick, at ${(ticks / seconds).toFixed(1)} Hz,`,
    `with ${bytesPerSecond.toFixed(0)} B/s to each player.`,
    `Sections, in ms by the clock: ${sections.map(([name, time]) => `${name} ${time.toFixed(1)}`).join(', ')}.`,
  ];
  return { cpuPerTick, summary: summary.join(' ') };
}

async function loadWorld(resident: ResidentWorld, bots: ChildProcess): Promise<Comparison> {
  const [space] = resident.authority.world.spaces;
  await play(resident, SECONDS.joining, () => space.players.length === RESIDENT_PLAYERS);
  demand(space.players.length === RESIDENT_PLAYERS, `only ${space.players.length} bots got in`);
  const stack = { item: space.content.items.all[0], count: 1 };
  for (const player of space.players)
    Object.assign(player, { isGod: true, slots: player.slots.with(0, stack) });
  const together = await measure(resident, bots);
  scatterPlayers(space);
  const apart = await measure(resident, bots);
  return {
    unit: 'ms/tick',
    ours: Math.max(together.cpuPerTick, apart.cpuPerTick),
    peer: TICK_SECONDS * 1000,
    peerName: 'one core at 20 Hz',
    notes: [
      `${RESIDENT_PLAYERS} players among ${countAlive(space.creatures)} creatures. Ours is the worse of two runs.`,
      `All in one crowd: ${together.summary}`,
      `All over the island: ${apart.summary}`,
    ],
  };
}

/** What `serve --world` costs when it is full of bots on real sockets, against all the time that one core has. */
export async function compare(): Promise<Comparison> {
  await bakeSpaces(BAKED_FOLDER);
  const folder = await mkdtemp(join(tmpdir(), 'fernwild-'));
  const resident = await openResidentWorld(join(folder, 'bench.fernwild'), BAKED_FOLDER, NO_LOG);
  const server = await startServer({ siteFolder: BAKED_FOLDER, host: '127.0.0.1', port: 0, resident });
  const words = [server.origins.local, resident.code, String(RESIDENT_PLAYERS)];
  const bots = fork(new URL('remote-bots.ts', import.meta.url), words, {
    execArgv: ['--import', import.meta.resolve('tsx')],
  });
  try {
    return await Promise.race([loadWorld(resident, bots), resident.failure]);
  } finally {
    bots.kill();
    await resident.stop();
    await server.stop();
    await rm(folder, { recursive: true });
  }
}
