import { groundDistance } from '#common/math/point.ts';
import { ALTAR_REACH, altarOf, LAIR_RADIUS } from '#common/quest/places.ts';
import { isWithin } from '#common/rules/actor.ts';
import { canGain, isRefusal } from '#common/rules/checks.ts';
import { countOf } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { TICKS_PER_DAY, toTicks } from '#common/time.ts';
import { cast, interrupt, isAlive, putOnStage, setHealth, takeFromTheWild } from '../creatures/casting.ts';
import { healthOf, removeCreature, spawnCreature } from '../creatures/creatures.ts';
import { CALL_SECONDS, perform } from '../creatures/motion.ts';
import { isOpenAt } from '../pathing/terrain.ts';
import { driveOff } from '../raids/attackers.ts';
import { applyGain } from '../rules/gain.ts';
import { isPresent } from '../rules/vitals.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { alphaRole, isInFight } from './alpha.ts';
import { strikeHazards } from './hazards.ts';
import type { Fight, Lair } from './quest.ts';

/** An alpha is in the world while someone is this near its lair. It comes nearer than it goes. */
const STAGING_METRES = { comes: 260, goes: 360 };
const WOUNDS_LAST_TICKS = toTicks(600);
const RETURNING_TICKS = 3 * TICKS_PER_DAY;
const FIRST_MOVE_TICKS = toTicks(CALL_SECONDS + 1);

function stage(space: SpaceState, lair: Lair, tick: number): void {
  const { creatures } = space;
  const { place, species } = lair;
  const creature = spawnCreature(creatures, species.index, place.x, place.z);
  const fight: Fight = {
    creature,
    fighters: [],
    nextMoveTick: 0,
    turn: 0,
    move: null,
    legs: [],
    dazedUntil: 0,
    hazards: [],
    minions: [],
    airborneTicks: new Map(),
  };
  if (tick >= lair.healsAt) lair.health = species.life.health;
  lair.fight = fight;
  takeFromTheWild(creatures, creature);
  setHealth(creatures, creature, lair.health);
  putOnStage(creatures, creature, place, place.yaw);
  cast(creatures, creature, alphaRole(space, lair, fight));
}

function sendMinionsAway(space: SpaceState, fight: Fight): void {
  for (const minion of fight.minions.splice(0)) driveOff(space, minion);
}

function giveKey(space: SpaceState, player: Player, { key, isKeySet }: Lair): Refusal | null {
  if (isKeySet || countOf(player.slots, key) > 0) return 'gone';
  const gain = canGain(player.slots, [{ item: key, count: 1 }]);
  if (isRefusal(gain)) return gain;
  applyGain(space, player, gain);
  return null;
}

/** The altar of a slain alpha gives its key to anyone who lacks it, for as long as the gate does. */
export function takeKey(space: SpaceState, player: Player, alpha: number, slack: number): Refusal | null {
  const lair = space.quest.lairs.find(({ index }) => index === alpha);
  if (!lair || lair.returnsAt === null) return 'gone';
  return isWithin(player, altarOf(lair.place), ALTAR_REACH + slack)
    ? giveKey(space, player, lair)
    : 'too-far';
}

function slay(world: World, space: SpaceState, lair: Lair, fight: Fight): void {
  lair.returnsAt = world.tick + RETURNING_TICKS;
  lair.healsAt = 0;
  lair.fight = null;
  sendMinionsAway(space, fight);
  for (const player of space.players)
    if (player.health > 0 && isInFight(lair, player)) giveKey(space, player, lair);
  world.isSaveUrgent = true;
}

/** It wakes when someone steps inside the ring or hurts it, and sleeps again when the last has left or fallen. */
function watchRing(space: SpaceState, lair: Lair, fight: Fight, tick: number): void {
  const near = space.players.filter(
    (player) => player.health > 0 && isPresent(player, tick) && isInFight(lair, player),
  );
  const health = healthOf(space.creatures, fight.creature);
  const isProvoked =
    health < lair.health || near.some(({ body }) => groundDistance(body, lair.place) < LAIR_RADIUS);
  const wasRoused = fight.fighters.length > 0;
  fight.fighters = wasRoused || isProvoked ? near : [];
  lair.health = health;
  if (fight.fighters.length === 0) {
    sendMinionsAway(space, fight);
    return;
  }
  lair.healsAt = tick + WOUNDS_LAST_TICKS;
  if (wasRoused) return;
  fight.nextMoveTick = tick + FIRST_MOVE_TICKS;
  perform(interrupt(space.creatures, fight.creature), 'call', CALL_SECONDS);
}

export function tendLair(world: World, space: SpaceState, lair: Lair): void {
  const { tick } = world;
  const { fight, place, species } = lair;
  const metres = Math.min(...space.players.map(({ body }) => groundDistance(body, place)));
  if (!fight) {
    const isDue =
      metres < STAGING_METRES.comes &&
      (lair.returnsAt === null || (tick >= lair.returnsAt && metres > 2 * LAIR_RADIUS));
    if (isDue && isOpenAt(space.creatures.terrain, place.x, place.z)) stage(space, lair, tick);
  } else if (!isAlive(space.creatures, fight.creature)) {
    slay(world, space, lair, fight);
  } else if (metres > STAGING_METRES.goes) {
    sendMinionsAway(space, fight);
    removeCreature(space.creatures, fight.creature);
    lair.fight = null;
  } else {
    watchRing(space, lair, fight, tick);
    strikeHazards(space, lair, fight);
    if (tick === lair.healsAt) setHealth(space.creatures, fight.creature, species.life.health);
  }
}
