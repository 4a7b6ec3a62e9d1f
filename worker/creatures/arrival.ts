import { createPose } from '#common/creatures/leg.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { randomBetween } from '#common/math/random.ts';
import { toTicks } from '#common/time.ts';
import { findFreeSpot, isObstructed } from '../pathing/free-spot.ts';
import { depthAt, isOpenAt, surfaceAt } from '../pathing/terrain.ts';
import { NEAR_DISTANCE, sleepUntil, wake } from './agenda.ts';
import { NONE } from './buckets.ts';
import { joinGroup, offsetByRank } from './groups.ts';
import { presentPose, slotsNear } from './nearby.ts';
import { distanceToPeople } from './people.ts';
import { beginLife, claimSlot, freeSlot, putAt } from './slots.ts';
import { type Creatures, kindOf } from './state.ts';
import { Stage } from './table.ts';
import { setYouth } from './youth.ts';

const WAITING_FOR_LAND_SECONDS = 1.5;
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

const spot = createPose();
const otherPose = createPose();
const slots: number[] = [];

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
