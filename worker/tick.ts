import type { Profiler } from '#common/profiler.ts';
import { toTicks } from '#common/time.ts';
import { tickCreatures } from './creatures/creatures.ts';
import { sendEditNews } from './editor/news.ts';
import { sendQuestNews, tickQuest } from './quest/tick.ts';
import { sendRaidNews, tickRaids } from './raids/raids.ts';
import { recordWorld } from './records/record-world.ts';
import { type Door, tendDoor } from './replication/door.ts';
import { sendNews } from './replication/news.ts';
import { sendUpdates } from './replication/updates.ts';
import { buryTheDead, passNightIfAllSleep } from './rules/beds-and-graves.ts';
import { tendLines } from './rules/fishing.ts';
import { regrow } from './rules/gathering.ts';
import { burnOnLava } from './rules/lava.ts';
import { pointTheWay } from './rules/leads.ts';
import { explore } from './rules/map.ts';
import { flyMissiles } from './rules/missiles.ts';
import { movePlayers } from './rules/move-players.ts';
import { tickNeeds } from './rules/needs.ts';
import { observe } from './rules/observing.ts';
import { turnWeather } from './rules/weather.ts';
import { catchFalls } from './spaces/falls.ts';
import { sendTameNews } from './tames/news.ts';
import { tickTames } from './tames/tick.ts';
import { sendCompany } from './together/company.ts';
import { tendTheDowned } from './together/rescue.ts';
import type { SpaceState, World } from './world.ts';
import { springTraps } from './rules/traps.ts';
import { raiseFixtures } from './spaces/fixtures.ts';
import { fireTriggers } from './spaces/triggers.ts';

const SAVE_INTERVAL = toTicks(1);
/** Some work grows with the square of the players. It is done a tick less often for each so many of them. */
const PLAYERS_PER_TICK = 16;

type System = (world: World, space: SpaceState) => void;

function isCrowdsTurn({ tick: now, spaces }: World): boolean {
  const count = spaces.reduce((sum, { players }) => sum + players.length, 0);
  return count <= PLAYERS_PER_TICK || now % Math.ceil(count / PLAYERS_PER_TICK) === 0;
}

const SIMULATION: Record<string, System> = {
  fixtures: (_world, space) => raiseFixtures(space),
  triggers: fireTriggers,
  falls: (_world, space) => catchFalls(space),
  players: movePlayers,
  creatures: (world, space) => tickCreatures(space.creatures, world.tick),
  missiles: flyMissiles,
  traps: springTraps,
  tames: tickTames,
  quest: tickQuest,
  raids: tickRaids,
  needs: tickNeeds,
  fishing: tendLines,
  observing: observe,
  rescues: tendTheDowned,
  lava: burnOnLava,
  graves: buryTheDead,
  maps: (world, space) => isCrowdsTurn(world) && explore(space),
  leads: pointTheWay,
  regrowth: regrow,
};

const REPLICATION: Record<string, System> = {
  editNews: sendEditNews,
  tameNews: sendTameNews,
  questNews: sendQuestNews,
  raidNews: sendRaidNews,
  news: sendNews,
  company: sendCompany,
  updates: sendUpdates,
};

function run(systems: Record<string, System>, world: World, profiler: Profiler): void {
  for (const name in systems) {
    profiler.enter(name);
    for (const space of world.spaces) systems[name](world, space);
    profiler.leave();
  }
}

function recordIfDue(world: World): void {
  if ((world.isSaveUrgent && isCrowdsTurn(world)) || world.tick % SAVE_INTERVAL === 0) recordWorld(world);
}

/** The whole tick. A paused world stands still, but keeps talking to its players. */
export function tick(world: World, door: Door, isPaused: boolean, profiler: Profiler): void {
  tendDoor(world, door);
  if (!isPaused) {
    world.tick++;
    turnWeather(world);
    passNightIfAllSleep(world);
    run(SIMULATION, world, profiler);
    profiler.enter('records');
    recordIfDue(world);
    profiler.leave();
  }
  run(REPLICATION, world, profiler);
  profiler.finishRound();
}
