import { wrapAngle, yawTowards } from '#common/math/angle.ts';

import { clamp, smoothstep } from '#common/math/scalar.ts';
import type { Attack } from '#common/space/life.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import { depthAt, isOpenAt, mayCross } from '../pathing/terrain.ts';
import { tryAttack } from './attack.ts';
import { NONE } from './buckets.ts';
import { firesNear } from './fires.ts';
import { startLeaving } from './leaving.ts';
import { legStartX, legStartZ } from './leg-table.ts';
import { bearingTo, distanceTo, type Mind, moodTicksLeft, recedingSpeed, turnTo } from './mind.ts';
import { comeToRest, go, keepStanding, turnToFace } from './motion.ts';
import { wayTo } from './wayfinding.ts';

/** Seconds that it puts up with harm that it cannot answer, and with a target that it cannot reach. */
const GRIEVANCE_SECONDS = 5;
const OUT_OF_REACH_SECONDS = 4;
/** Metres that a jump adds to a person's height. */
const JUMP_HEIGHT = 0.5;
const LEG_SECONDS = 1.4;
/** On a route it slows to take at least this long to a waypoint, so that it can make the turn there. */
const THREADING_SECONDS = 0.9;
const LONGEST_LEAD_SECONDS = 0.8;
/** Radians by which the wings of a pack swing wide, and the metres over which they close in again. */
const FLANKING_ANGLE = 0.7;
const FLANKING_FAR = 12;
const FLANKING_NEAR = 4;
/** Metres off its target that a pack hunter circles between attacks, and its share of a run. */
const CIRCLING_GAP = 3.5;
const CIRCLING_PACE = 0.55;
const CIRCLING_SWERVE = 0.35;
/** A target further round than this many radians, and close, is turned to at a trot. */
const WHEELING_TURN = 0.7;
const WHEELING_PACE = 1.4;
/** It starts to brake this early, since it does not decide on every tick. */
const BRAKING_LEAD_TICKS = 3;

/** Whether the target is on a rock, by a fire, or in water or a biome that this creature keeps out of. */
export function isOutOfReach(mind: Mind, attack: Attack): boolean {
  const { target, terrain, kind } = mind;
  const { wade, leastDepth } = mind.walker;
  if (
    kind.fireDistance > 0 &&
    firesNear(mind.creatures.fires, target, kind.fireDistance - attack.reach).length > 0
  )
    return true;
  if (target.person === null || !isOpenAt(terrain, target.x, target.z)) return false;
  const { land } = terrain;
  if (
    !mayCross(terrain, mind.walker, land.biomeAt(mind.pose.x, mind.pose.z), land.biomeAt(target.x, target.z))
  )
    return true;
  const depth = depthAt(land, target.x, target.z);
  if (leastDepth > 0) return depth < leastDepth / 2;
  return depth > wade + JUMP_HEIGHT || target.person.y - land.heightAt(target.x, target.z) > attack.height;
}

/** 1 if most of its pack is to its right, as it faces the target; -1 for the left, and 0 in the middle. */
function wingOf({ creatures, table, slot, pose, target }: Mind): number {
  let balance = 0;
  for (let mate = table.nextMate[slot]; mate !== slot; mate = table.nextMate[mate]) {
    const dx = legStartX(creatures.legs, mate) - pose.x;
    const dz = legStartZ(creatures.legs, mate) - pose.z;
    balance += Math.sign(dz * (target.x - pose.x) - dx * (target.z - pose.z));
  }
  return Math.sign(balance);
}

function circle(mind: Mind, gap: number): void {
  const bearing = bearingTo(mind, mind.target);
  const way = wrapAngle(mind.pose.yaw - bearing) < 0 ? -1 : 1;
  const speed = mind.kind.life.motion.run * CIRCLING_PACE;
  go(
    mind,
    bearing + way * (Math.PI / 2 + (CIRCLING_GAP - gap) * CIRCLING_SWERVE),
    speed,
    speed * LEG_SECONDS,
  );
}

function closeIn(mind: Mind, gap: number, inPack: boolean): void {
  const { target, pose, walker } = mind;
  const { run } = mind.kind.life.motion;
  const way = wayTo(mind, target);
  if (way !== target) {
    const distance = distanceTo(mind, way);
    go(mind, bearingTo(mind, way), clamp(distance / THREADING_SECONDS, walker.walkSpeed, run), distance);
    return;
  }
  const lead = Math.min(LONGEST_LEAD_SECONDS, Math.max(0, gap) / run);
  let yaw = yawTowards(
    target.x + target.velocityX * lead - pose.x,
    target.z + target.velocityZ * lead - pose.z,
  );
  if (inPack) yaw += wingOf(mind) * FLANKING_ANGLE * smoothstep(FLANKING_NEAR, FLANKING_FAR, gap);
  // At a run it would orbit a target that is inside its turning circle.
  const wheels = Math.abs(turnTo(mind, target)) > WHEELING_TURN && gap < (2 * run) / walker.turnRate;
  const isAtItsFlank = distanceTo(mind, target) < walker.front + (2 * walker.walkSpeed) / walker.turnRate;
  if (isAtItsFlank && turnToFace(mind, target)) return;
  const speed = wheels || gap < 0 ? walker.walkSpeed * WHEELING_PACE : run;
  go(mind, yaw, speed, speed * LEG_SECONDS);
}

/** Whether it must brake now, to stop short of a creature that stands its ground or comes to meet it. */
function isAboutToCollide(mind: Mind, gap: number): boolean {
  const { target, pose, walker } = mind;
  const receding = recedingSpeed(mind);
  // The short steps of a turn go on.
  const isUnderWay = pose.speed > walker.walkSpeed || mind.current.speed === 0;
  if (target.slot === NONE || receding > walker.walkSpeed || !isUnderWay) return false;
  return gap < (pose.speed - receding) * (walker.easeTicks / 2 + BRAKING_LEAD_TICKS) * TICK_SECONDS;
}

/** Runs down `mind.target` and attacks it. Each attack buys `seconds` more; without one, it leaves. */
export function chase(mind: Mind, attack: Attack, seconds: number, inPack: boolean): void {
  const { table, slot, tick, target, pose } = mind;
  const grievance = table.grievanceTick[slot];
  const isThwarted = isOutOfReach(mind, attack);
  if (isThwarted)
    table.moodUntil[slot] = Math.min(table.moodUntil[slot], tick + toTicks(OUT_OF_REACH_SECONDS));
  if (tryAttack(mind, attack)) {
    table.moodUntil[slot] = tick + toTicks(seconds);
    return;
  }
  if (
    moodTicksLeft(mind) <= 0 ||
    (grievance > 0 && (isThwarted || tick - grievance > toTicks(GRIEVANCE_SECONDS)))
  ) {
    startLeaving(mind);
    return;
  }
  const gap = distanceTo(mind, target) - mind.walker.front - target.radius;
  if (isAboutToCollide(mind, gap) && comeToRest(mind)) return;
  const stopping = pose.speed * mind.walker.easeTicks * TICK_SECONDS;
  const waits = isThwarted || tick < table.readyTick[slot];
  // The last steps of a turn would carry it into the other's body.
  const isToeToToe =
    target.slot !== NONE && gap < attack.reach / 2 && Math.abs(turnTo(mind, target)) < WHEELING_TURN;
  if (waits && inPack && gap < 2 * CIRCLING_GAP) circle(mind, gap);
  else if (!waits || gap > stopping + attack.reach) closeIn(mind, gap, inPack);
  else if (isToeToToe || !turnToFace(mind, target)) keepStanding(mind, 'alert', LEG_SECONDS);
}
