import { distanceOnLeg } from '#common/creatures/leg.ts';
import { length2 } from '#common/math/point.ts';
import { gatherObstacles } from '../pathing/obstacles.ts';
import { addShape } from '../pathing/shapes.ts';
import { isAnyNeighbour, isUnderfoot, meets, meetsTraffic } from '../pathing/traffic.ts';
import { replanSoon } from './agenda.ts';
import { firesNear } from './fires.ts';
import { addLane, mayPass } from './leg-table.ts';
import { distanceTo, type Mind } from './mind.ts';
import { slotsPassing } from './nearby.ts';
import { PERSON_RADIUS } from './people.ts';
import { kindOf } from './state.ts';
import { idOf, Mood, NOBODY, Stage } from './table.ts';

const FIRE_RADIUS = 1;
/** It is in a mob when more than this many others pass within these metres of its body. */
const MOB = { count: 24, metres: 3 };
/** Metres of rounding and margin around a body. */
const ROOM = 0.5;
/** After this many failed searches in a row, a creature pushes past the others. */
const FAILURES_BEFORE_PUSHING = 6;
/** Looking over this many creatures costs as much as a ground sample. */
const CREATURES_PER_WORK = 8;

const slots: number[] = [];

/** Whether it means to reach its focus, and to barge through any people on the way. */
function closesIn({ table, slot }: Mind): boolean {
  return table.mood[slot] >= Mood.angry;
}

/** Lists the creatures that a leg of `length` could meet. Far from people, nobody keeps clear. */
function gatherTraffic(mind: Mind, length: number): void {
  const { creatures, table, traffic, pose, walker } = mind;
  const { lanes } = traffic;
  lanes.count = 0;
  if (!mind.isNearPeople || mind.current.isAloft) return;
  const passing = slotsPassing(
    creatures,
    pose.x,
    pose.z,
    length + walker.reach + creatures.longestReach,
    slots,
  );
  const quarry = closesIn(mind) ? table.focus[mind.slot] : NOBODY;
  let pressing = 0;
  for (let index = 0; index < passing; index++) {
    const other = slots[index];
    if (other === mind.slot || table.stage[other] !== Stage.present || idOf(table, other) === quarry)
      continue;
    // One that has just been alarmed is about to move, and will plan around this leg.
    if (table.mood[other] === Mood.alarmed) continue;
    const { reach } = kindOf(creatures, other).walker;
    if (mayPass(creatures.legs, other, pose.x, pose.z, walker.reach + reach + MOB.metres)) pressing++;
    traffic.slots[lanes.count] = other;
    addLane(creatures.legs, other, reach, lanes);
  }
  // In a mob no leg is clear of everyone, and trying would only freeze it.
  if (pressing > MOB.count) lanes.count = 0;
  mind.terrain.work += Math.ceil(passing / CREATURES_PER_WORK);
}

/** Prepares a search for a leg of up to `length` metres. */
export function survey(mind: Mind, length: number): void {
  const { creatures, table, slot, terrain, pose, walker } = mind;
  const reach = length + walker.front + walker.radius + ROOM;
  const { fireDistance } = mind.kind;
  mind.side = table.side[slot];
  mind.failures = table.failures[slot];
  gatherObstacles(terrain.obstacles, pose.x, pose.z, reach, walker.stepOver, terrain.shapes, walker.height);
  if (fireDistance > 0 || (mind.isNearPeople && !closesIn(mind))) {
    for (const fire of firesNear(creatures.fires, pose, reach + fireDistance + FIRE_RADIUS)) {
      // Inside the ring that it shuns, it must be free to turn round.
      const ring = distanceTo(mind, fire) > fireDistance ? fireDistance : 0;
      addShape(terrain.shapes, fire.x, fire.z, Math.max(FIRE_RADIUS, ring));
    }
  }
  for (const person of creatures.people) {
    if (closesIn(mind)) break;
    if (length2(person.x - pose.x, person.z - pose.z) < reach)
      addShape(terrain.shapes, person.x, person.z, PERSON_RADIUS);
  }
  if (mind.failures < FAILURES_BEFORE_PUSHING) gatherTraffic(mind, length);
  else mind.traffic.lanes.count = 0;
}

/** Whether it stands in another creature, or in the path of one. */
export function isInTheWay(mind: Mind): boolean {
  gatherTraffic(mind, 0);
  return meetsTraffic(mind.traffic, mind.walker, mind.current, mind.tick);
}

/** Tells those whose plans the leg just taken has spoilt, because it stops short or will not go round them. */
export function warnTraffic(mind: Mind): void {
  const { traffic, walker, current } = mind;
  if (current.speed > 0 && !mind.creatures.kinds.some((kind) => isUnderfoot(walker, kind.walker))) return;
  gatherTraffic(mind, distanceOnLeg(current, current.endTick));
  isAnyNeighbour(traffic, walker, current, (other) => {
    const isMoving = other.leg.speed > 0 && other.leg.endTick > mind.tick;
    const mustYield =
      isUnderfoot(walker, other.walker) ||
      (isMoving && current.speed === 0 && !isUnderfoot(other.walker, walker));
    if (mustYield && meets(walker, current, other, mind.tick)) replanSoon(mind.creatures, other.slot);
    return false;
  });
}
