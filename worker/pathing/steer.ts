import { distanceOnLeg, type Leg, type Pose } from '#common/creatures/leg.ts';
import { MAX_LEG_TICKS, quantiseLeg, SPEED_STEP } from '#common/creatures/leg-codec.ts';
import { wrapAngle } from '#common/math/angle.ts';
import { clamp } from '#common/math/scalar.ts';
import { TICK_SECONDS } from '#common/time.ts';
import type { Terrain } from './terrain.ts';
import { clearLength, type Manner } from './trace.ts';
import { meetsTraffic, type Traffic } from './traffic.ts';
import type { Walker } from './walker.ts';

/** Metres. No creature is ever further than this from where its leg started. */
export const MAX_LEG_LENGTH = 20;

/** Radians from the wished heading, in the order tried; positive is to the favoured side. */
const DETOURS = [0, 0.3, -0.3, 0.65, -0.65, 1.1, -1.1, 1.7, -1.7, 2.4, -2.4, 3.1];
/** Seconds of travel: the least that is worth a leg, and the most that is spent on a detour. */
const SHORTEST_SECONDS = 0.5;
const DETOUR_SECONDS = 3;
/** Turns sharper than this many radians are taken slower, by the share below. */
const SHARP_TURN = 1.2;
const SHARP_TURN_SPEED_SHARE = 0.6;
/** Walking turns are this much wider than they need be. */
const STROLL_WIDENING = 1.6;
/** Checking a leg against this many others costs as much as a ground sample. */
const NEIGHBOURS_PER_WORK = 4;
const WEDGED_TURN = 1.1;
const WEDGED_RADIUS = 0.125;

const AT_EASE: Manner = {
  radiusShare: 1,
  margin: 0.25,
  frontShare: 1,
  slopeShare: 1,
  extraDepth: 0,
  keepsToBiomes: true,
};
export const SQUEEZING: Manner = {
  radiusShare: 0.7,
  margin: 0.22,
  frontShare: 0.6,
  slopeShare: 1.25,
  extraDepth: 0,
  keepsToBiomes: true,
};
const WEDGED: Manner = {
  radiusShare: 0,
  margin: 0.08,
  frontShare: 0,
  slopeShare: Infinity,
  extraDepth: Infinity,
  keepsToBiomes: true,
};
/** Each failure in a row lets a creature take steeper ground, so that no ledge holds it for good. */
const SLOPE_SHARE_PER_FAILURE = 0.1;
const desperate = { ...SQUEEZING };

/** One creature's search for a leg. `terrain.shapes` and `traffic` hold what is around it. */
export interface Steering {
  readonly terrain: Terrain;
  readonly traffic: Traffic;
  walker: Walker;
  readonly pose: Pose;
  tick: number;
  /** Which way it goes round things: 1 for left, -1 for right. */
  side: number;
  /** How many of its searches in a row have failed. */
  failures: number;
  /** The result. */
  readonly leg: Leg;
}

/** Starts `steering.leg` from the present pose, with no ending yet. */
export function beginLeg(steering: Steering, turn: number, turnRadius: number, speed: number): Leg {
  const { leg, pose } = steering;
  leg.activity = 'move';
  leg.startTick = steering.tick;
  leg.endTick = steering.tick + 1;
  leg.x = pose.x;
  leg.z = pose.z;
  leg.yaw = pose.yaw;
  leg.turn = turn;
  leg.turnRadius = turnRadius;
  leg.startSpeed = pose.speed;
  leg.speed = speed;
  leg.easeTicks = steering.walker.easeTicks;
  leg.isAloft = false;
  quantiseLeg(leg);
  return leg;
}

/** Metres that a leg covers while it eases and brakes, with no cruising between. */
function leastLength(leg: Readonly<Leg>): number {
  return (leg.startSpeed / 2 + leg.speed) * leg.easeTicks * TICK_SECONDS;
}

export function endAfter(leg: Leg, length: number): void {
  const cruising = Math.floor((length - leastLength(leg)) / (leg.speed * TICK_SECONDS));
  leg.endTick = leg.startTick + Math.min(MAX_LEG_TICKS, 2 * leg.easeTicks + Math.max(0, cruising));
}

function avoidsTraffic({ terrain, traffic, walker, leg, tick }: Steering): boolean {
  terrain.work += Math.ceil(traffic.lanes.count / NEIGHBOURS_PER_WORK);
  return !meetsTraffic(traffic, walker, leg, tick);
}

function tryHeading(steering: Steering, manner: Manner, yaw: number, speed: number, length: number): boolean {
  const { walker, pose } = steering;
  const turn = wrapAngle(yaw - pose.yaw);
  const runs = speed > walker.walkSpeed;
  const pace =
    runs && Math.abs(turn) > SHARP_TURN ? Math.max(walker.walkSpeed, speed * SHARP_TURN_SPEED_SHARE) : speed;
  const widening = manner === AT_EASE && !runs ? STROLL_WIDENING : 1;
  const leg = beginLeg(steering, turn, (widening * Math.max(pace, pose.speed)) / walker.turnRate, pace);
  const arc = Math.abs(leg.turn) * leg.turnRadius;
  // A walker must be able to finish its turn, or it would stop facing the same obstacle as before.
  const least = Math.max(leastLength(leg) + pace * SHORTEST_SECONDS, runs ? 0 : arc);
  // A runner that slows for a turn plans again straight after it, to get back up to speed.
  const wanted = Math.min(
    MAX_LEG_LENGTH,
    Math.max(least, pace < speed ? arc + leastLength(leg) : length + arc / 2),
  );
  const clear = clearLength(steering.terrain, walker, manner, leg, wanted);
  if (clear < Math.max(leastLength(leg), Math.min(least, wanted))) return false;
  endAfter(leg, clear);
  return avoidsTraffic(steering);
}

function tryDetours(steering: Steering, manner: Manner, yaw: number, speed: number, length: number): boolean {
  for (const detour of DETOURS) {
    const reach = detour === 0 ? length : Math.min(length, speed * DETOUR_SECONDS);
    if (!tryHeading(steering, manner, yaw + detour * steering.side, speed, reach)) continue;
    if (detour < 0) steering.side = -steering.side;
    return true;
  }
  return false;
}

/** Seeks a leg of about `length` metres, as near to `yaw` as the way allows. */
export function steer(steering: Steering, yaw: number, speed: number, length: number): boolean {
  const { walkSpeed } = steering.walker;
  if (tryDetours(steering, AT_EASE, yaw, speed, length)) return true;
  desperate.slopeShare = SQUEEZING.slopeShare + steering.failures * SLOPE_SHARE_PER_FAILURE;
  return tryDetours(
    steering,
    desperate,
    yaw,
    Math.min(speed, walkSpeed),
    Math.min(length, walkSpeed * DETOUR_SECONDS),
  );
}

/** Whether the whole of `steering.leg`, which already has its end, can be walked. */
export function isLegClear(steering: Steering, manner: Manner): boolean {
  const { leg, walker } = steering;
  const length = distanceOnLeg(leg, leg.endTick);
  if (length > MAX_LEG_LENGTH || clearLength(steering.terrain, walker, manner, leg, length) < length)
    return false;
  return avoidsTraffic(steering);
}

/** Seeks a leg that turns a creature at rest by `turn`, in short steps round a circle of `radius`. */
export function shuffle(steering: Steering, turn: number, radius: number, manner = SQUEEZING): boolean {
  const { walker } = steering;
  const speed = clamp(radius * walker.turnRate, SPEED_STEP, walker.walkSpeed);
  const leg = beginLeg(steering, turn, radius, Math.floor(speed / SPEED_STEP) * SPEED_STEP);
  const arc = Math.abs(turn) * leg.turnRadius;
  // Short steps start and stop quickly, or easing alone would carry it past its turn.
  leg.easeTicks = clamp(
    Math.floor(arc / ((leg.startSpeed / 2 + leg.speed) * TICK_SECONDS)),
    1,
    Math.ceil(leg.easeTicks / 2),
  );
  endAfter(leg, arc);
  return isLegClear(steering, manner);
}

/** The last resort of a creature at rest with no way on. Repeated, it faces every way in turn. */
export function turnWhileWedged(steering: Steering): boolean {
  if (shuffle(steering, WEDGED_TURN * steering.side, WEDGED_RADIUS, WEDGED)) return true;
  steering.side = -steering.side;
  return shuffle(steering, WEDGED_TURN * steering.side, WEDGED_RADIUS, WEDGED);
}

/** Makes `steering.leg` brake along the path of `current`, within `limit` metres, and stand. */
export function brake(steering: Steering, current: Readonly<Leg>, limit = Infinity): Leg {
  const done = distanceOnLeg(current, steering.tick);
  const turnLeft = Math.max(0, Math.abs(current.turn) - done / current.turnRadius);
  const leg = beginLeg(steering, Math.sign(current.turn) * turnLeft, current.turnRadius, 0);
  if (leg.startSpeed === 0) return leg;
  const room = Math.min(limit, distanceOnLeg(current, current.endTick) - done);
  leg.easeTicks = clamp(Math.floor((2 * room) / (leg.startSpeed * TICK_SECONDS)), 1, leg.easeTicks);
  leg.endTick = leg.startTick + leg.easeTicks;
  return leg;
}

/** Metres from its start that any leg found by `steer` can get. */
export function longestLeg({ walker, pose }: Steering, speed: number, length: number): number {
  const fastest = Math.max(speed, pose.speed);
  const arc = (Math.PI * STROLL_WIDENING * fastest) / walker.turnRate;
  const least = fastest * (1.5 * walker.easeTicks * TICK_SECONDS + SHORTEST_SECONDS);
  return Math.min(MAX_LEG_LENGTH, Math.max(least + arc, length + arc / 2) + 1);
}
