import { createPose } from '#common/creatures/leg.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import { NEAR_DISTANCE, sleepUntil } from './agenda.ts';
import { attractScavengers } from './behaviours/scavenge.ts';
import { NONE } from './buckets.ts';
import { groupSize, joinGroup, offsetByRank } from './groups.ts';
import { presentPose, slotsNear } from './nearby.ts';
import { distanceToPeople } from './people.ts';
import { beginLife, freeSlot, occupySlot, putAt, vacate } from './slots.ts';
import { type Creatures, kindOf } from './state.ts';
import { Stage } from './table.ts';
import { setYouth } from './youth.ts';

/** Seconds from a carcass going to the birth that makes up for it, and between tries while people watch. */
const GESTATION_SECONDS = 180;
const BIRTH_RETRY_SECONDS = 30;
const CARCASS_SMELL_SECONDS = 15;

const slots: number[] = [];

/** Keeps a slot for a birth at `home`. */
export function expectBirth(
  creatures: Creatures,
  slot: number,
  species: number,
  home: Readonly<GroundPoint>,
  tick: number,
): void {
  const { table } = creatures;
  occupySlot(table, slot, Stage.unborn, species, home);
  table.native[slot] = 1;
  table.moodUntil[slot] = tick;
  sleepUntil(creatures, slot, tick);
}

/** Takes a creature or carcass out of the world. A birth will make up for one of the population. */
export function retire(creatures: Creatures, slot: number): void {
  const { table } = creatures;
  if (table.native[slot] === 0) {
    freeSlot(creatures, slot);
    return;
  }
  const species = table.species[slot];
  const home = { x: table.homeX[slot], z: table.homeZ[slot] };
  vacate(creatures, slot);
  expectBirth(creatures, slot, species, home, creatures.tick + toTicks(GESTATION_SECONDS));
}

export function decay(creatures: Creatures, slot: number): void {
  const goneTick = creatures.table.moodUntil[slot];
  if (creatures.tick >= goneTick) {
    retire(creatures, slot);
    return;
  }
  attractScavengers(creatures, slot);
  sleepUntil(creatures, slot, Math.min(goneTick, creatures.tick + toTicks(CARCASS_SMELL_SECONDS)));
}

/** A living creature of this species within `radius` whose group has room, or `NONE`. */
export function findGroup(
  creatures: Creatures,
  species: number,
  at: Readonly<GroundPoint>,
  radius: number,
): number {
  const { table } = creatures;
  const most = creatures.kinds[species].life.range.group[1];
  const hasRoom = (other: number): boolean =>
    table.species[other] === species && table.health[other] > 0 && groupSize(table, other) < most;
  return slotsNear(creatures, at.x, at.z, radius, slots).find(hasRoom) ?? NONE;
}

/** The newborn joins a group near its home, or starts one there, but never in front of anybody. */
export function giveBirth(creatures: Creatures, slot: number): void {
  const { table } = creatures;
  const species = table.species[slot];
  const kind = kindOf(creatures, slot);
  const home = { x: table.homeX[slot], z: table.homeZ[slot] };
  const parent = findGroup(creatures, species, home, kind.life.range.radius);
  const place = parent === NONE ? home : presentPose(creatures, table.leader[parent], createPose());
  if (distanceToPeople(creatures.people, place.x, place.z) < NEAR_DISTANCE) {
    sleepUntil(creatures, slot, creatures.tick + toTicks(BIRTH_RETRY_SECONDS));
    return;
  }
  beginLife(creatures, slot, species, home);
  if (parent !== NONE) {
    joinGroup(table, slot, parent);
    setYouth(creatures, slot, 1);
  }
  offsetByRank(table, slot, kind.spacing, place);
  putAt(creatures, slot, place, slot);
  sleepUntil(creatures, slot, creatures.tick + 1);
}
