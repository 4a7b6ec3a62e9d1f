import { type Activity, createPose, heightOnLeg, type Leg, poseOnLeg } from '#common/creatures/leg.ts';
import { MAX_LEG_TICKS, quantiseLeg, SPEED_STEP } from '#common/creatures/leg-codec.ts';
import { cellAt } from '#common/grid.ts';
import { wrapAngle } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import { brake, longestLeg, MAX_LEG_LENGTH, shuffle, steer, turnWhileWedged } from '../pathing/steer.ts';
import { surfaceAt } from '../pathing/terrain.ts';
import { file } from './buckets.ts';
import { loadLeg, storeLeg } from './leg-table.ts';
import { bearingTo, distanceTo, type Mind, turnTo } from './mind.ts';
import type { Creatures } from './state.ts';
import { survey, warnTraffic } from './surroundings.ts';
import { noteProgress, wayTo } from './wayfinding.ts';

export const CALL_SECONDS = 2;
/** Ticks before a leg brakes at which its successor is planned, in case the scheduler is behind. */
const PLANNING_LEAD = 2;
/** A leg is kept while the one that would replace it stays within this many metres, this many ticks on. */
const TOLERATED_DRIFT = 0.25;
const DRIFT_TICKS = 10;
/** One in a hurry that is slowed, or put this many radians off its way, looks for a better leg soon. */
const HURRYING_PACE = 2;
const WIDE_DETOUR = 1;
const SLIGHT_DETOUR = 0.1;
const IMPATIENT_TICKS = 6;
/** The wait of one that cannot even turn, for each failure in a row. */
const BLOCKED_SECONDS = 0.1;
const MAX_FAILURES = 40;
/** With no room for even the shortest step, it turns by this many radians where it stands. */
const CORNERED = { failures: 8, turn: 0.7 };
/** Radians off a point within which it counts as facing it. */
const FACING = 0.35;
/** The circle that it turns round in, as a share of its length ahead. */
const FACING_RADIUS_SHARE = 0.16;
const LEAST_FACING_RADIUS = 0.25;

/** Metres above the ground within which a flyer at rest has landed. */
const TOUCHDOWN = 0.3;
const GRAVITY = 9.8;

const keptPose = createPose();
const freshPose = createPose();

export function setLeg(creatures: Creatures, slot: number, leg: Readonly<Leg>, keepsHistory: boolean): void {
  storeLeg(creatures.legs, slot, leg, keepsHistory);
  file(creatures.cells, slot, cellAt(creatures.habitat.land.grid, leg.x, leg.z));
  creatures.table.revision[slot]++;
  creatures.table.wishedSpeed[slot] = 0;
}

/** Sets out on `mind.leg`, and plans the next at `planTick`. */
export function takeLeg(mind: Mind, planTick: number): void {
  const { creatures, slot } = mind;
  setLeg(creatures, slot, mind.leg, mind.isNearPeople);
  mind.table.planTick[slot] = planTick;
  if (!mind.isNearPeople) return;
  loadLeg(creatures.legs, slot, mind.current);
  warnTraffic(mind);
}

export function isAirborne({ current, tick, pose, terrain }: Mind): boolean {
  if (!current.isAloft) return false;
  return (
    tick < current.endTick || heightOnLeg(current, tick) > terrain.land.heightAt(pose.x, pose.z) + TOUCHDOWN
  );
}

function hoverOrFall(mind: Mind, leg: Leg): void {
  leg.isAloft = true;
  leg.y = heightOnLeg(mind.current, mind.tick);
  leg.climb = 0;
  if (leg.activity === 'dead') {
    const { x, z } = poseOnLeg(leg, leg.endTick, freshPose);
    leg.climb = surfaceAt(mind.terrain.land, x, z) - leg.y;
    leg.endTick = Math.max(
      leg.endTick,
      mind.tick + toTicks(Math.sqrt(Math.max(0, -2 * leg.climb) / GRAVITY)),
    );
  }
  quantiseLeg(leg);
}

/** Stops, within `limit` metres if need be, and does something where it stands. */
export function stand(mind: Mind, activity: Activity, seconds: number, limit = Infinity): void {
  const leg = brake(mind, mind.current, limit);
  leg.activity = activity;
  leg.endTick = Math.max(leg.endTick, mind.tick + clamp(toTicks(seconds), 1, MAX_LEG_TICKS));
  if (isAirborne(mind)) hoverOrFall(mind, leg);
  takeLeg(mind, leg.endTick);
}

/** Like `stand`, but nothing interrupts it. */
export function perform(mind: Mind, activity: Activity, seconds: number): void {
  stand(mind, activity, seconds);
  mind.table.busyUntil[mind.slot] = mind.tick + toTicks(seconds);
}

/** Slows to a halt on its feet, rather than slide. False once it is at rest. */
export function comeToRest(mind: Mind): boolean {
  if (mind.pose.speed === 0) return false;
  if (mind.current.speed > 0) stand(mind, 'move', 0);
  return true;
}

/** Like `stand`, but comes to rest first, and leaves a leg that is doing the same alone. */
export function keepStanding(mind: Mind, activity: Activity, seconds: number): void {
  if (comeToRest(mind)) return;
  if (mind.isDue || mind.current.activity !== activity) stand(mind, activity, seconds);
}

function isMuchTheSame({ current, leg, tick }: Mind): boolean {
  poseOnLeg(current, tick + DRIFT_TICKS, keptPose);
  poseOnLeg(leg, tick + DRIFT_TICKS, freshPose);
  return current.activity === 'move' && groundDistance(keptPose, freshPose) < TOLERATED_DRIFT;
}

/** Whether its leg was planned for so nearly this wish that a new search would find much the same. */
function isWishUnchanged({ table, slot, isDue }: Mind, yaw: number, speed: number): boolean {
  if (isDue || table.wishedSpeed[slot] !== Math.fround(speed)) return false;
  return (
    Math.abs(wrapAngle(yaw - table.wishedYaw[slot])) * speed * DRIFT_TICKS * TICK_SECONDS < TOLERATED_DRIFT
  );
}

/** With no way on, it stops; once stopped, it turns in search of one. */
function giveWay(mind: Mind): void {
  const { table, slot } = mind;
  const isTurning = mind.failures > 0 && mind.current.speed > 0 && mind.tick < mind.current.endTick;
  if (isTurning && !mind.isDue) return;
  table.failures[slot] = Math.min(MAX_FAILURES, mind.failures + 1);
  if (comeToRest(mind)) return;
  if (turnWhileWedged(mind)) takeLeg(mind, mind.leg.endTick);
  else {
    if (mind.failures >= CORNERED.failures) mind.pose.yaw += CORNERED.turn;
    stand(mind, 'idle', BLOCKED_SECONDS * table.failures[slot]);
  }
  table.side[slot] = mind.side;
}

/** Heads roughly along `yaw`. It comes to rest at the end only if it `arrives`. */
export function go(mind: Mind, yaw: number, speed: number, length: number, arrives = false): void {
  const { table, slot, leg } = mind;
  if (isWishUnchanged(mind, yaw, speed)) return;
  survey(mind, longestLeg(mind, speed, length));
  if (!steer(mind, yaw, speed, length)) {
    noteProgress(mind, true);
    giveWay(mind);
    return;
  }
  table.side[slot] = mind.side;
  table.failures[slot] = 0;
  const detour = Math.abs(wrapAngle(leg.yaw + leg.turn - yaw));
  const isHindered = leg.speed <= speed / 2 || detour > WIDE_DETOUR;
  noteProgress(mind, isHindered);
  const planTick = arrives ? leg.endTick : leg.endTick - leg.easeTicks - PLANNING_LEAD;
  const hurries = speed > mind.walker.walkSpeed * HURRYING_PACE;
  if (mind.isDue || !isMuchTheSame(mind))
    takeLeg(mind, isHindered && hurries ? Math.min(planTick, mind.tick + IMPATIENT_TICKS) : planTick);
  // One in a hurry never settles for a detour, or for less than its speed.
  if (hurries && (detour > SLIGHT_DETOUR || leg.speed < speed - SPEED_STEP)) return;
  table.wishedYaw[slot] = yaw;
  table.wishedSpeed[slot] = speed;
}

/** Walks or runs towards a point, and stops `short` metres before it. */
export function goTo(mind: Mind, point: Readonly<GroundPoint>, speed: number, short = 0): void {
  const way = wayTo(mind, point);
  const length = distanceTo(mind, way) - (way === point ? short : 0);
  go(mind, bearingTo(mind, way), speed, length, way === point && length < MAX_LEG_LENGTH);
}

/** Steps round in a tight circle to face a point. False if it faces it already, or cannot turn. */
export function turnToFace(mind: Mind, point: Readonly<GroundPoint>): boolean {
  const { current, pose, walker } = mind;
  const turn = turnTo(mind, point);
  if (Math.abs(turn) < FACING) return false;
  const isOnCourse = Math.abs(wrapAngle(current.yaw + current.turn - pose.yaw - turn)) < FACING;
  const radius = Math.max(LEAST_FACING_RADIUS, walker.front * FACING_RADIUS_SHARE);
  if (pose.speed > radius * walker.turnRate) return comeToRest(mind);
  if (isOnCourse && current.speed > 0 && !mind.isDue) return true;
  survey(mind, radius * 2 + pose.speed * walker.easeTicks * TICK_SECONDS);
  if (!shuffle(mind, turn, radius)) return false;
  takeLeg(mind, mind.leg.endTick);
  return true;
}
