import { type Placement, toWorld } from '#common/building/piece.ts';
import { GATE_REACH, OPENING_SECONDS, placeNamed, questSolids } from '#common/quest/places.ts';
import { isWithin } from '#common/rules/actor.ts';
import { countOf, withRemoved } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { dayOffsetFor, NIGHT, toTicks } from '#common/time.ts';
import { putOnStage, roleOf, slotOfId } from '../creatures/casting.ts';
import { alarm } from '../creatures/alarm.ts';
import { creaturesNear, spawnCreature } from '../creatures/creatures.ts';
import { NOBODY } from '../creatures/table.ts';
import { driveOff } from '../raids/attackers.ts';
import { conjureTame } from '../tames/adopt.ts';
import type { Player, SpaceState, World } from '../world.ts';
import type { QuestState } from './quest.ts';

const OPENING_TICKS = toTicks(OPENING_SECONDS);
/** Wild creatures this near run off as it opens, so that nothing spoils the moment. */
const HALLOWED_METRES = 110;
const DAWN_HOUR = NIGHT.to + 1;
const FLOCK = { count: 14, everyTicks: toTicks(0.45), halfWidth: 3.5 };
/** Where the gift appears: metres to the right of the gate's middle, and behind it. */
const GIFT_PLACE = [0, 0, 1];

export function isOpen({ openedTick }: QuestState, tick: number): boolean {
  return openedTick !== null && tick >= openedTick + OPENING_TICKS;
}

function gateOf({ content: { space } }: SpaceState): Placement | null {
  return space.quest ? placeNamed(space, space.quest.gate.place) : null;
}

function open(world: World, space: SpaceState, gate: Placement): void {
  const { creatures } = space;
  space.quest.openedTick = world.tick;
  world.weather = 'clear';
  world.dayOffset = dayOffsetFor(DAWN_HOUR, world.tick);
  for (const creature of creaturesNear(creatures, gate.x, gate.z, HALLOWED_METRES)) {
    if (roleOf(creatures, creature) === null) driveOff(space, creature);
  }
}

function callGift(space: SpaceState, player: Player, gate: Placement, name: string): Refusal | null {
  const { content, quest } = space;
  if (quest.gifted.has(player.identity)) return 'gone';
  conjureTame(space, player.identity, content.species.named(name), {
    ...toWorld(gate, GIFT_PLACE),
    yaw: gate.yaw,
  });
  quest.gifted.add(player.identity);
  return null;
}

/** Sets one key. The last one opens the gate, which from then on has a gift for each player. */
export function useGate(world: World, space: SpaceState, player: Player, slack: number): Refusal | null {
  const { lairs, openedTick } = space.quest;
  const gate = gateOf(space);
  const gift = space.content.space.quest?.gate.gift;
  if (!gate || !gift) return 'gone';
  if (!isWithin(player, gate, GATE_REACH + slack)) return 'too-far';
  if (openedTick !== null)
    return isOpen(space.quest, world.tick) ? callGift(space, player, gate, gift) : 'gone';

  const lair = lairs.find(({ key, isKeySet }) => !isKeySet && countOf(player.slots, key) > 0);
  if (!lair) return 'needs-key';
  player.slots = withRemoved(player.slots, { item: lair.key, count: 1 }) ?? player.slots;
  lair.isKeySet = true;
  if (lairs.every(({ isKeySet }) => isKeySet)) open(world, space, gate);
  return null;
}

function releaseOne({ creatures, content }: SpaceState, gate: Placement, name: string, count: number): void {
  const at = toWorld(gate, [Math.sin(count * count) * FLOCK.halfWidth, 0, 0]);
  const id = spawnCreature(creatures, content.species.named(name).index, at.x, at.z);
  putOnStage(creatures, id, at, gate.yaw + Math.sin(count) / 2);
  alarm(creatures, slotOfId(id), NOBODY, at);
}

export function raiseSolids({ terrain, content, quest }: SpaceState, tick: number): void {
  terrain.fixtures = questSolids(content.space, isOpen(quest, tick));
}

/** Once the leaves have parted, the way is clear and the flock pours out. */
export function tendGate({ tick }: World, space: SpaceState): void {
  const since = tick - (space.quest.openedTick ?? Infinity) - OPENING_TICKS;
  if (since < 0 || since >= FLOCK.count * FLOCK.everyTicks) return;
  const gate = gateOf(space);
  const flock = space.content.space.quest?.gate.flock;
  if (since === 0) raiseSolids(space, tick);
  if (gate && flock && since % FLOCK.everyTicks === 0)
    releaseOne(space, gate, flock, since / FLOCK.everyTicks);
}
