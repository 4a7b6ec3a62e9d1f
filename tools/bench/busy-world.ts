import { createPiece } from '#common/building/piece.ts';
import { MANIFEST_FILE } from '#common/space/files.ts';
import { FULL_SUPPORT } from '#common/space/piece.ts';
import { changePieces } from '#worker/rules/piece-store.ts';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { parseSpace } from '#common/space/space.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { type Authority, createAuthority } from '#worker/authority.ts';
import { countAlive } from '#worker/creatures/creatures.ts';
import type { SpaceState } from '#worker/world.ts';
import { type Bot, joinBot } from './bot.ts';
import { cpuMilliseconds, demand, mean } from './measure.ts';

/** Long enough for every tile to load and every creature to take its place. */
const SETTLING_TICKS = 400;
const BASE_SPACING_METRES = 2;
const LEAST_METRES_APART = 300;
const LEAST_DRY_METRES = 3;
const LEAST_WALKING_SPEED = 1;
const LEAST_SURVIVING_SHARE = 0.9;

export interface WorldScenario {
  spaceFolder: string;
  creatures: number;
  players: number;
  pieces: number;
  ticks: number;
}

export interface WorldRun {
  tickTimes: number[];
  /** Mean milliseconds a tick by the clock, so a busy machine inflates them. */
  sections: Record<string, number>;
  decisionsPerTick: number;
  alive: number;
  walkingSpeed: number;
  bytesPerPlayerSecond: number;
}

export async function openAuthority({ spaceFolder, creatures }: WorldScenario): Promise<Authority> {
  const address = MANIFEST_FILE;
  const space = parseSpace(await readFile(join(spaceFolder, address), 'utf8'), address);
  const tiles = new Map<string, Uint8Array>();
  for (const name of space.land.tiles) tiles.set(name, await readFile(join(spaceFolder, name)));
  return createAuthority(
    {
      saved: [],
      address,
      space,
      seed: 1,
      invite: 'BENCHMARK0',
      population: creatures,
      sharedAs: 'Benchmark',
    },
    {
      loadSpace: () => Promise.resolve(space),
      download: (_address, name) => Promise.resolve(tiles.get(name) ?? new Uint8Array()),
      commit: () => Promise.resolve(),
      onSaveTrouble: (message) => demand(false, `saving failed: ${message}`),
      onFailure: (error) => demand(false, String(error)),
      now: () => performance.now(),
      randomBytes,
    },
  );
}

export function scatterPlayers({ land, players }: SpaceState): GroundPoint[] {
  const random = createRandom(1);
  const { halfSize } = land.grid;
  const spots: GroundPoint[] = [];
  while (spots.length < players.length) {
    const spot = {
      x: randomBetween(random, -halfSize, halfSize),
      z: randomBetween(random, -halfSize, halfSize),
    };
    const isDry = land.heightAt(spot.x, spot.z) - land.waterAt(spot.x, spot.z) > LEAST_DRY_METRES;
    if (isDry && spots.every((other) => groundDistance(spot, other) > LEAST_METRES_APART)) spots.push(spot);
  }
  for (const [index, player] of players.entries())
    Object.assign(player, { destination: spots[index], isGod: true });
  return spots;
}

/** A square of pieces, of each kind in turn. */
export function buildBase(space: SpaceState, centre: GroundPoint, count: number): void {
  const side = Math.ceil(Math.sqrt(count));
  const kinds = space.content.pieces.all;
  const pieces = Array.from({ length: count }, (_, index) => {
    const x = centre.x + ((index % side) - side / 2) * BASE_SPACING_METRES;
    const z = centre.z + (Math.floor(index / side) - side / 2) * BASE_SPACING_METRES;
    const at = { x, y: space.land.heightAt(x, z), z, yaw: 0 };
    return createPiece(space.ids.next++, kinds[index % kinds.length], at, FULL_SUPPORT);
  });
  changePieces(space, pieces);
}

/** Returns each tick's CPU time, which covers reading the players' reports too, and the metres that they walked. */
export async function play(
  authority: Authority,
  bots: Bot[],
  ticks: number,
): Promise<{ times: number[]; metres: number }> {
  const [{ players }] = authority.world.spaces;
  const played = { times: [] as number[], metres: 0 };
  for (let tick = 0; tick < ticks; tick++) {
    const before = players.map(({ body }) => ({ ...body }));
    for (const bot of bots) bot.think();
    const time = cpuMilliseconds(() => {
      for (const bot of bots) bot.speak();
      authority.tick();
    });
    played.times.push(time);
    for (const [index, spot] of before.entries()) played.metres += groundDistance(spot, players[index].body);
    await nextTurn();
  }
  return played;
}

/** Runs the real authority on a baked space, with bots for players, and checks that the world was alive. */
export async function runBusyWorld(scenario: WorldScenario): Promise<WorldRun> {
  const authority = await openAuthority(scenario);
  const [space] = authority.world.spaces;
  const bots = Array.from({ length: scenario.players }, (_, index) => joinBot(authority, index + 1));
  await play(authority, bots, SETTLING_TICKS);
  demand(space.players.length === scenario.players, 'not every player got in');
  buildBase(space, scatterPlayers(space)[0], scenario.pieces);
  await play(authority, bots, SETTLING_TICKS);
  demand(space.creatures.newcomers.count === 0, 'some creatures never took their places');

  authority.takeProfile();
  for (const { seen } of bots) Object.assign(seen, { updates: 0, creatureChanges: 0, bytes: 0 });
  const { times, metres } = await play(authority, bots, scenario.ticks);
  const { report, decisions } = authority.takeProfile();
  const seconds = scenario.ticks * TICK_SECONDS;
  const run = {
    tickTimes: times,
    sections: report.sections,
    decisionsPerTick: Object.values(decisions).reduce((sum, count) => sum + count) / scenario.ticks,
    alive: countAlive(space.creatures),
    walkingSpeed: metres / scenario.players / seconds,
    bytesPerPlayerSecond: mean(bots.map(({ seen }) => seen.bytes)) / seconds,
  };
  demand(run.alive >= scenario.creatures * LEAST_SURVIVING_SHARE, `only ${run.alive} creatures were alive`);
  demand(run.decisionsPerTick > 0, 'no creature decided anything');
  demand(run.walkingSpeed > LEAST_WALKING_SPEED, `the players averaged only ${run.walkingSpeed} m/s`);
  demand(
    bots.every(({ seen }) => seen.updates === scenario.ticks),
    'a player missed updates',
  );
  demand(
    bots.some(({ seen }) => seen.creatureChanges > 0),
    'no player saw a creature move',
  );
  return run;
}
