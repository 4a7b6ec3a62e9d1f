import { createLeg, createPose } from '#common/creatures/leg.ts';
import { quantiseLeg } from '#common/creatures/leg-codec.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { randomBetween } from '#common/math/random.ts';
import { toTicks } from '#common/time.ts';
import { findFreeSpot, isObstructed } from '../pathing/free-spot.ts';
import { depthAt, isOpenAt, surfaceAt } from '../pathing/terrain.ts';
import { dropFromAgenda, NEAR_DISTANCE, sleepUntil, wake } from './agenda.ts';
import { attractScavengers } from './behaviours/scavenge.ts';
import { NONE, unfile } from './buckets.ts';
import { foundGroup, groupSize, joinGroup, leaveGroup, offsetByRank } from './groups.ts';

import { setLeg } from './motion.ts';
import { presentPose, slotsNear } from './nearby.ts';
import { distanceToPeople } from './people.ts';
import { type Creatures, kindOf } from './state.ts';
import { Stage, type Table, wipeSlot } from './table.ts';
import { setYouth } from './youth.ts';

/** Seconds from a carcass going to the birth that makes up for it, and between tries while people watch. */
const GESTATION_SECONDS = 180;
const BIRTH_RETRY_SECONDS = 30;
const WAITING_FOR_LAND_SECONDS = 1.5;
const CARCASS_SMELL_SECONDS = 15;
/** Nobody is hungry for this long after it appears. */
const FIRST_HUNGER_SECONDS = 60;
/** Metres of water beyond its usual depth in which a restored creature is left where it was. */
const RESTORED_WADE_SLACK = 1;
/** Metres around a spot that are searched for bodies that might cover it. */
const BODY_SEARCH = 16;
/** Metres from its intended spot within which an arrival seeks a free one. */
const ARRIVAL_SEARCH = 24;
/** A new group has one young after this many adults, and then one in every so many. */
const ADULTS_BEFORE_YOUNG = 3;
const YOUNG_EVERY = 3;
const STARTING_YOUTH = [0.55, 1] as const;
/** Within this many seconds of appearing, everyone gets thirsty once. */
const FIRST_THIRST_SECONDS = [20, 300] as const;

const leg = createLeg();
const spot = createPose();
const otherPose = createPose();
const slots: number[] = [];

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

function vacate(creatures: Creatures, slot: number): void {
  if (creatures.table.health[slot] > 0) creatures.living--;
  leaveGroup(creatures.table, slot);
  unfile(creatures.cells, slot);
  dropFromAgenda(creatures, slot);
  wipeSlot(creatures.table, slot);
}

function freeSlot(creatures: Creatures, slot: number): void {
  vacate(creatures, slot);
  creatures.freeSlots.push(slot);
}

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

function isTaken(creatures: Creatures, slot: number, x: number, z: number): boolean {
  const { front } = kindOf(creatures, slot).walker;
  const fromPeople = distanceToPeople(creatures.people, x, z);
  if (fromPeople > NEAR_DISTANCE) return false;
  if (fromPeople < front + 1) return true;
  return slotsNear(creatures, x, z, BODY_SEARCH, slots).some((other) => {
    presentPose(creatures, other, otherPose);
    return length2(otherPose.x - x, otherPose.z - z) < front + kindOf(creatures, other).walker.front;
  });
}

/** Whether a restored creature is clear of solids and deep water. Moving it needlessly might free it from a pen. */
function mayStay(creatures: Creatures, slot: number): boolean {
  const { terrain } = creatures;
  const { walker } = kindOf(creatures, slot);

  return (
    !isObstructed(terrain, walker, spot.x, spot.z, 0) &&
    depthAt(terrain.land, spot.x, spot.z) < walker.wade + RESTORED_WADE_SLACK
  );
}

/** Moves a hidden creature to the nearest free spot `within` some metres, if there is one. */
export function moveToFreeSpot(creatures: Creatures, slot: number, within: number): boolean {
  const { walker } = kindOf(creatures, slot);
  presentPose(creatures, slot, spot);
  if (!findFreeSpot(creatures.terrain, walker, spot, within, (x, z) => isTaken(creatures, slot, x, z)))
    return false;
  putAt(creatures, slot, spot, spot.yaw);
  return true;
}

/** One try at appearing. With no room at all a flyer starts in the air, and any other seeks a new home. */
export function arrive(creatures: Creatures, slot: number): boolean {
  const { x, z } = presentPose(creatures, slot, spot);
  if (!isOpenAt(creatures.terrain, x, z)) {
    sleepUntil(creatures, slot, creatures.tick + toTicks(WAITING_FOR_LAND_SECONDS));
    return false;
  }
  const stays = creatures.table.stage[slot] === Stage.returning && mayStay(creatures, slot);
  if (stays || moveToFreeSpot(creatures, slot, ARRIVAL_SEARCH)) {
    creatures.table.stage[slot] = Stage.present;
    return true;
  }
  const { flight } = kindOf(creatures, slot);
  if (flight !== null) {
    putAt(creatures, slot, spot, spot.yaw, surfaceAt(creatures.habitat.land, x, z) + flight.altitude);
    creatures.table.stage[slot] = Stage.present;
    return true;
  }
  creatures.newcomers.count += creatures.table.native[slot];
  freeSlot(creatures, slot);
  return false;
}

/** Founds a group of the population around a spot. Its members appear as the scheduler gets to them. */
export function settleGroup(
  creatures: Creatures,
  species: number,
  size: number,
  home: Readonly<GroundPoint>,
  yaw: number,
): void {
  const { table } = creatures;
  let leader = NONE;
  for (let member = 0; member < size; member++) {
    const slot = claimSlot(creatures);
    if (slot === NONE) return;
    creatures.newcomers.count--;
    beginLife(creatures, slot, species, home);
    table.native[slot] = 1;
    if (leader === NONE) leader = slot;
    else joinGroup(table, slot, leader);
    if (member >= ADULTS_BEFORE_YOUNG && (member - ADULTS_BEFORE_YOUNG) % YOUNG_EVERY === 0) {
      setYouth(creatures, slot, randomBetween(creatures.random, STARTING_YOUTH[0], STARTING_YOUTH[1]));
    }
    spot.x = home.x;
    spot.z = home.z;
    offsetByRank(table, slot, creatures.kinds[species].spacing, spot);
    putAt(creatures, slot, spot, yaw + randomBetween(creatures.random, -1, 1));
    wake(creatures, slot, 'arrival');
  }
}
