import { wrapAngle } from '../math/angle.ts';
import { createAngle, solveAngle } from '../math/quick-trig.ts';
import { clamp } from '../math/scalar.ts';
import { TICK_SECONDS } from '../time.ts';

/** What a creature is doing during a leg. It picks the animation and the sound. */
export const ACTIVITIES = [
  'idle',
  'move',
  'graze',
  'drink',
  'alert',
  'call',
  'attack',
  'flinch',
  'sleep',
  'dead',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/**
 * A stretch of a creature's life: an arc, then a straight line. It eases from `startSpeed` to `speed`
 * and always brakes to rest at its end, so a creature whose next leg is late stops on checked ground.
 * The next leg usually takes over before the braking begins.
 */
export interface Leg {
  activity: Activity;
  startTick: number;
  endTick: number;
  x: number;
  z: number;
  yaw: number;
  /** Radians that the arc turns; positive is to the left. */
  turn: number;
  turnRadius: number;
  /** Metres a second. */
  startSpeed: number;
  speed: number;
  /** How long the change of speed takes, and the braking too. */
  easeTicks: number;
  /** A leg in the air starts at height `y`, and has risen by `climb` at its end. Otherwise both are 0. */
  isAloft: boolean;
  y: number;
  climb: number;
}

export interface Pose {
  x: number;
  z: number;
  yaw: number;
  /** Metres a second. */
  speed: number;
}

/** Before its start a leg is traced backwards in a straight line, but no further than this. */
const MAX_REWIND_TICKS = 10;

const start = createAngle();
const heading = createAngle();

export function createLeg(): Leg {
  return {
    activity: 'idle',
    startTick: 0,
    endTick: 1,
    x: 0,
    z: 0,
    yaw: 0,
    turn: 0,
    turnRadius: 1,
    startSpeed: 0,
    speed: 0,
    easeTicks: 1,
    isAloft: false,
    y: 0,
    climb: 0,
  };
}

/** A class, so that its numbers stay unboxed: see docs/contributing.md. */
class UnboxedPose implements Pose {
  x = 0;
  z = 0;
  yaw = 0;
  speed = 0;
}

export function createPose(): Pose {
  return new UnboxedPose();
}

/** Metres covered by `tick`. */
export function distanceOnLeg(leg: Readonly<Leg>, tick: number): number {
  const elapsed = Math.min(tick, leg.endTick) - leg.startTick;
  if (elapsed <= 0) return Math.max(elapsed, -MAX_REWIND_TICKS) * leg.startSpeed * TICK_SECONDS;
  const easing = Math.min(elapsed, leg.easeTicks);
  const braking = Math.max(0, elapsed - (leg.endTick - leg.startTick - leg.easeTicks));
  const gainedByEasing = (leg.startSpeed - leg.speed) * (easing - (easing * easing) / (2 * leg.easeTicks));
  const lostByBraking = (leg.speed * braking * braking) / (2 * leg.easeTicks);
  return (leg.speed * elapsed + gainedByEasing - lostByBraking) * TICK_SECONDS;
}

function speedOnLeg(leg: Readonly<Leg>, tick: number): number {
  if (tick >= leg.endTick) return 0;
  const eased = clamp((tick - leg.startTick) / leg.easeTicks, 0, 1);
  const unbraked = Math.min(1, (leg.endTick - tick) / leg.easeTicks);
  return (leg.startSpeed - leg.speed) * (1 - eased) + leg.speed * unbraked;
}

/** `tick` may be fractional. After its end a leg rests where it stopped. */
export function poseOnLeg(leg: Readonly<Leg>, tick: number, out: Pose): Pose {
  const distance = distanceOnLeg(leg, tick);
  out.speed = speedOnLeg(leg, tick);
  if (distance === 0) {
    out.x = leg.x;
    out.z = leg.z;
    out.yaw = leg.yaw;
    return out;
  }
  const arc = Math.max(0, Math.min(distance, Math.abs(leg.turn) * leg.turnRadius));
  const radius = leg.turn < 0 ? -leg.turnRadius : leg.turnRadius;
  start.radians = leg.yaw;
  heading.radians = leg.yaw + arc / radius;
  solveAngle(start);
  solveAngle(heading);
  out.x = leg.x + radius * (heading.cosine - start.cosine) - (distance - arc) * heading.sine;
  out.z = leg.z - radius * (heading.sine - start.sine) - (distance - arc) * heading.cosine;
  out.yaw = wrapAngle(heading.radians);
  return out;
}

/** The height of a leg in the air. The living climb steadily, and the dead fall. */
export function heightOnLeg(leg: Readonly<Leg>, tick: number): number {
  const share = clamp((tick - leg.startTick) / (leg.endTick - leg.startTick), 0, 1);
  return leg.y + leg.climb * (leg.activity === 'dead' ? share * share : share);
}
