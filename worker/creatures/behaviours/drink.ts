import { forwardX, forwardZ } from '#common/math/angle.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { lerp, TAU } from '#common/math/scalar.ts';
import type { BehaviourNamed } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import { depthAt } from '../../pathing/terrain.ts';
import {
  bearingTo,
  calmDown,
  distanceTo,
  locateFocus,
  type Mind,
  moodOf,
  moodTicksLeft,
  pick,
  setFocus,
} from '../mind.ts';
import { comeToRest, goTo, stand } from '../motion.ts';
import { Mood, NOBODY } from '../table.ts';

/** Metres at which it looks for water, and in how many directions. */
const SEARCH_RINGS = [10, 22, 38, 58];
const SEARCH_DIRECTIONS = 8;
const JOURNEY_SECONDS = 90;
const DRINKING_SECONDS = [7, 12] as const;
const VARIETY = [0.6, 1.4] as const;
/** Its mouth meets the water at this share of its length ahead. */
const MOUTH_SHARE = 0.85;
const SHORE_HALVINGS = 6;

const water: GroundPoint = { x: 0, z: 0 };

function isWaterAt(mind: Mind, yaw: number, distance: number): boolean {
  water.x = mind.pose.x + forwardX(yaw) * distance;
  water.z = mind.pose.z + forwardZ(yaw) * distance;
  mind.terrain.work += 2;
  return depthAt(mind.terrain.land, water.x, water.z) > 0;
}

function findWater(mind: Mind): boolean {
  for (const distance of SEARCH_RINGS) {
    for (let direction = 0; direction < SEARCH_DIRECTIONS; direction++) {
      if (isWaterAt(mind, mind.pose.yaw + (direction * TAU) / SEARCH_DIRECTIONS, distance)) return true;
    }
  }
  return false;
}

function leadToWater({ table, slot, tick }: Mind): void {
  let mate = slot;
  do {
    if (table.mood[mate] === Mood.calm) {
      table.mood[mate] = Mood.thirsty;
      table.moodUntil[mate] = tick + toTicks(JOURNEY_SECONDS);
      setFocus(table, mate, NOBODY, water);
    }
    mate = table.nextMate[mate];
  } while (mate !== slot);
}

/** Leaves `water` just past the shore on the way to its focus, so that each of a herd finds its own place. */
function findShore(mind: Mind): void {
  const yaw = bearingTo(mind, mind.target);
  let dry = 0;
  let wet = Math.min(distanceTo(mind, mind.target), SEARCH_RINGS[SEARCH_RINGS.length - 1]);
  for (let halving = 0; halving < SHORE_HALVINGS; halving++) {
    const middle = lerp(dry, wet, 0.5);
    if (isWaterAt(mind, yaw, middle)) wet = middle;
    else dry = middle;
  }
  isWaterAt(mind, yaw, wet);
}

/** Now and then a leader takes its group to the nearest water, where each drinks at the edge. */
export function drink(mind: Mind, { everySeconds }: BehaviourNamed<'drink'>): boolean {
  const { table, slot, tick, walker } = mind;
  if (!mind.isDue) return false;
  if (moodOf(mind) === Mood.calm && table.leader[slot] === slot && tick >= table.thirstyTick[slot]) {
    table.thirstyTick[slot] = tick + toTicks(everySeconds * pick(mind, VARIETY));
    if (findWater(mind)) leadToWater(mind);
  }
  if (moodOf(mind) !== Mood.thirsty || moodTicksLeft(mind) <= 0) return false;
  if (!isWaterAt(mind, mind.pose.yaw, walker.front * MOUTH_SHARE)) {
    locateFocus(mind);
    findShore(mind);
    goTo(mind, water, walker.walkSpeed, walker.front / 2);
  } else if (!comeToRest(mind)) {
    calmDown(mind);
    stand(mind, 'drink', pick(mind, DRINKING_SECONDS));
  }
  return true;
}
