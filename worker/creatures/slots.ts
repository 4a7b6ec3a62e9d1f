import { createLeg } from '#common/creatures/leg.ts';
import { quantiseLeg } from '#common/creatures/leg-codec.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { randomBetween } from '#common/math/random.ts';
import { toTicks } from '#common/time.ts';
import { dropFromAgenda } from './agenda.ts';
import { NONE, unfile } from './buckets.ts';
import { foundGroup, leaveGroup } from './groups.ts';
import { setLeg } from './motion.ts';
import type { Creatures } from './state.ts';
import { Stage, type Table, wipeSlot } from './table.ts';

/** Nobody is hungry for this long after it appears. */
const FIRST_HUNGER_SECONDS = 60;
/** Within this many seconds of appearing, everyone gets thirsty once. */
const FIRST_THIRST_SECONDS = [20, 300] as const;

const leg = createLeg();

/** A vacant slot, or `NONE`. */
export function claimSlot(creatures: Creatures): number {
  return (
    creatures.freeSlots.pop() ?? (creatures.slotCount < creatures.capacity ? creatures.slotCount++ : NONE)
  );
}

/** Stands a creature on a spot, with no regard for what is there. */
export function putAt(
  creatures: Creatures,
  slot: number,
  at: Readonly<GroundPoint>,
  yaw: number,
  aloftAt?: number,
): void {
  leg.isAloft = aloftAt !== undefined;
  leg.y = aloftAt ?? 0;
  leg.activity = creatures.table.health[slot] === 0 ? 'dead' : 'idle';
  leg.startTick = creatures.tick;
  leg.endTick = creatures.tick + 1;
  leg.x = at.x;
  leg.z = at.z;
  leg.yaw = yaw;
  leg.startSpeed = 0;
  leg.speed = 0;
  quantiseLeg(leg);
  setLeg(creatures, slot, leg, false);
}

export function occupySlot(
  table: Table,
  slot: number,
  stage: number,
  species: number,
  home: Readonly<GroundPoint>,
): void {
  table.stage[slot] = stage;
  table.species[slot] = species;
  table.homeX[slot] = home.x;
  table.homeZ[slot] = home.z;
  foundGroup(table, slot);
}

/** Starts a life in a vacant slot, on its own and in full health. It has no leg until `putAt`. */
export function beginLife(
  creatures: Creatures,
  slot: number,
  species: number,
  home: Readonly<GroundPoint>,
): void {
  const { table, random } = creatures;
  const kind = creatures.kinds[species];
  occupySlot(table, slot, Stage.arriving, species, home);
  table.health[slot] = kind.life.health;
  table.side[slot] = slot % 2 === 0 ? 1 : -1;
  table.hungryTick[slot] =
    creatures.tick + toTicks(FIRST_HUNGER_SECONDS) + randomBetween(random, 0, kind.hungerTicks);
  table.thirstyTick[slot] =
    creatures.tick + toTicks(randomBetween(random, FIRST_THIRST_SECONDS[0], FIRST_THIRST_SECONDS[1]));
  creatures.living++;
}

export function vacate(creatures: Creatures, slot: number): void {
  if (creatures.table.health[slot] > 0) creatures.living--;
  leaveGroup(creatures.table, slot);
  creatures.roles[slot] = null;
  unfile(creatures.cells, slot);
  dropFromAgenda(creatures, slot);
  wipeSlot(creatures.table, slot);
}

export function freeSlot(creatures: Creatures, slot: number): void {
  vacate(creatures, slot);
  creatures.freeSlots.push(slot);
}
