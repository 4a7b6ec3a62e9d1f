import { wrapAngle, yawTowards } from '#common/math/angle.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import type { Attack } from '#common/space/life.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import { createSegment, distanceToSegment, setAlongPose } from '../pathing/segments.ts';
import { isScreened } from '../pathing/sight-line.ts';
import { beginLeg, isLegClear, MAX_LEG_LENGTH, SQUEEZING } from '../pathing/steer.ts';
import { NONE } from './buckets.ts';
import { distanceTo, enterMind, footingOfMind, locateFocus, type Mind, recedingSpeed } from './mind.ts';
import { stand, takeLeg } from './motion.ts';
import type { Track } from './people.ts';
import { survey } from './surroundings.ts';
import { idOf } from './table.ts';
import { wound } from './wounds.ts';
import { scaleAt } from './youth.ts';

const WIND_UP_SECONDS = 0.6;
const ATTACK_SECONDS = 1.2;
const LUNGE_EASE_TICKS = 10;
/** Seconds of the wind-up that count as spent at the old speed. */
const CARRIED_SECONDS = (LUNGE_EASE_TICKS * TICK_SECONDS) / 2;
/** It allows for only this share of a sideways move, so a change of course or a sprint dodges. */
const SIDEWAYS_LEAD = 0.5;
/** A blow covers its body from this share of the way to its snout. */
const BLOW_START_SHARE = 0.35;
/** It aims to get its snout this share of its reach from the target. */
const AIM_SHARE = 0.3;
/** Radians. */
const WIDEST_LUNGE = 0.6;
/** Metres. A lower wall stops no blow. */
const LOWEST_SHELTER = 1.2;

const blow = createSegment();
const aim: GroundPoint = { x: 0, z: 0 };
const origin: GroundPoint = { x: 0, z: 0 };

/** Whether a person is too high to hit, or has a wall to hide behind. */
function isSheltered(mind: Mind, attack: Attack, person: Track): boolean {
  return (
    person.y - footingOfMind(mind) > attack.height ||
    isScreened(mind.terrain, mind.pose, person, LOWEST_SHELTER, 'walls')
  );
}

function frontOf({ creatures, slot, kind }: Mind): number {
  return kind.life.body.front * scaleAt(creatures, slot);
}

function isInBlow(mind: Mind, reach: number, point: Readonly<GroundPoint>): boolean {
  const front = frontOf(mind);
  return (
    distanceToSegment(setAlongPose(blow, mind.pose, front * BLOW_START_SHARE, front), point.x, point.z) <
    reach
  );
}

/** A person is struck at their middle, and a creature on its hide. */
function bulkOf({ target }: Mind): number {
  return target.slot === NONE ? 0 : target.radius;
}

function reachFor(mind: Mind, attack: Attack): number {
  return attack.reach + bulkOf(mind);
}

/** Tries for a leg that brings its snout to where the target will be as the blow lands. */
function lunge(mind: Mind, attack: Attack): boolean {
  const { target, pose, walker } = mind;
  const distance = distanceTo(mind, target) || 1;
  const towardsX = (target.x - pose.x) / distance;
  const towardsZ = (target.z - pose.z) / distance;
  const receding = recedingSpeed(mind);
  const sideways = (target.velocityZ * towardsX - target.velocityX * towardsZ) * SIDEWAYS_LEAD;
  const dx = target.x - pose.x + (towardsX * receding - towardsZ * sideways) * WIND_UP_SECONDS;
  const dz = target.z - pose.z + (towardsZ * receding + towardsX * sideways) * WIND_UP_SECONDS;
  const turn = wrapAngle(yawTowards(dx, dz) - pose.yaw);
  const gap = length2(dx, dz) - frontOf(mind) - bulkOf(mind) - attack.reach * AIM_SHARE;
  const needed = (gap - pose.speed * CARRIED_SECONDS) / (WIND_UP_SECONDS - CARRIED_SECONDS);
  const fastest = Math.min(mind.kind.life.motion.run, Math.max(0, receding) + attack.lunge);
  const sharpest = Math.min(WIDEST_LUNGE, walker.turnRate * WIND_UP_SECONDS);
  // A person is shoved out of its way. A creature is not, so it strikes that from where it stands.
  if (target.slot !== NONE && (needed < walker.walkSpeed / 2 || receding < -walker.walkSpeed / 2))
    return false;
  if (needed > fastest || Math.abs(turn) > sharpest) return false;
  const speed = clamp(needed, walker.walkSpeed / 2, fastest);
  const leg = beginLeg(mind, turn, Math.max(speed, pose.speed) / walker.turnRate, speed);
  leg.activity = 'attack';
  leg.easeTicks = LUNGE_EASE_TICKS;
  // It pulls up at a target that stands its ground, or it would end up on top of it.
  leg.endTick = mind.tick + (receding > walker.walkSpeed ? toTicks(ATTACK_SECONDS) : 2 * LUNGE_EASE_TICKS);
  survey(mind, Math.min(MAX_LEG_LENGTH, Math.max(speed, pose.speed) * ATTACK_SECONDS));
  if (!isLegClear(mind, SQUEEZING)) return false;
  takeLeg(mind, leg.endTick);
  return true;
}

/** Starts the wind-up, if the blow could land on `mind.target`. */
export function tryAttack(mind: Mind, attack: Attack): boolean {
  const { table, slot, tick, target } = mind;
  const longestLunge = mind.walker.front + attack.reach + mind.kind.life.motion.run * ATTACK_SECONDS;
  if (distanceTo(mind, target) > longestLunge) return false;
  if (tick < table.readyTick[slot] || (target.person !== null && isSheltered(mind, attack, target.person)))
    return false;
  if (!lunge(mind, attack)) {
    aim.x = target.x + target.velocityX * WIND_UP_SECONDS * SIDEWAYS_LEAD;
    aim.z = target.z + target.velocityZ * WIND_UP_SECONDS * SIDEWAYS_LEAD;
    if (!isInBlow(mind, reachFor(mind, attack), aim)) return false;
    stand(mind, 'attack', ATTACK_SECONDS);
  }
  table.blowTick[slot] = tick + toTicks(WIND_UP_SECONDS);
  table.busyUntil[slot] = tick + toTicks(ATTACK_SECONDS);
  table.readyTick[slot] = table.busyUntil[slot] + toTicks(attack.restSeconds);
  table.grievanceTick[slot] = 0;
  return true;
}

/** The end of the wind-up: the blow hits every person in it, and the creature that it was meant for. */
export function landBlow(mind: Mind, attack: Attack): void {
  const { creatures, table, slot, pose, target } = mind;
  const strike = creatures.roles[slot]?.strike;
  table.blowTick[slot] = 0;
  for (const person of strike ? [] : creatures.people) {
    if (!person.alive || !isInBlow(mind, attack.reach, person) || isSheltered(mind, attack, person)) continue;
    creatures.habitat.strike(person.id, attack.damage, pose.x, pose.z, attack.push, table.species[slot]);
  }
  if (!locateFocus(mind) || target.slot === NONE || !target.alive) return;
  if (!isInBlow(mind, reachFor(mind, attack), target)) return;
  if (isScreened(mind.terrain, pose, target, LOWEST_SHELTER, 'walls')) return;
  origin.x = pose.x;
  origin.z = pose.z;
  if (strike) strike(idOf(table, target.slot), attack.damage);
  else wound(enterMind(creatures, target.slot), attack.damage, idOf(table, slot), origin);
  enterMind(creatures, slot);
}
