import { createLeg, createPose, type Leg, poseOnLeg } from '#common/creatures/leg.ts';
import { length2 } from '#common/math/point.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { createSegment, distanceBetweenSegments, type Segment, setAlongPose } from './segments.ts';
import type { Walker } from './walker.ts';

const MAX_NEIGHBOURS = 24;
/** Metres that bodies keep between them. */
const COURTESY = 0.1;
/** A walker does not steer round one that is narrower than this share of itself. */
const UNDERFOOT_SHARE = 0.25;

interface Neighbour {
  slot: number;
  walker: Walker;
  readonly leg: Leg;
}

/**
 * The legs of the creatures around one that is deciding. Since every leg ends at rest, a leg that meets
 * none of them stays clear for good, unless one of them is cut short.
 */
export interface Traffic {
  count: number;
  readonly neighbours: Neighbour[];
}

const pose = createPose();
const ownSpine = createSegment();
const otherSpine = createSegment();

export function createTraffic(): Traffic {
  return { count: 0, neighbours: [] };
}

/** Returns the leg for the caller to fill in, or null when there is no more room. */
export function addNeighbour(traffic: Traffic, slot: number, walker: Walker): Leg | null {
  if (traffic.count === MAX_NEIGHBOURS) return null;
  traffic.neighbours[traffic.count] ??= { slot, walker, leg: createLeg() };
  const neighbour = traffic.neighbours[traffic.count++];
  neighbour.slot = slot;
  neighbour.walker = walker;
  return neighbour.leg;
}

function spineAt(out: Segment, walker: Walker, leg: Readonly<Leg>, tick: number): Segment {
  return setAlongPose(
    out,
    poseOnLeg(leg, tick, pose),
    walker.radius - walker.back,
    walker.front - walker.radius,
  );
}

function gapAt(walker: Walker, leg: Readonly<Leg>, other: Neighbour, tick: number): number {
  spineAt(ownSpine, walker, leg, tick);
  spineAt(otherSpine, other.walker, other.leg, tick);
  return distanceBetweenSegments(ownSpine, otherSpine) - walker.radius - other.walker.radius;
}

/** Metres a tick at which any part of the body may move. */
function fastestPart(walker: Walker, leg: Readonly<Leg>): number {
  const swing = leg.turn === 0 ? 0 : Math.max(walker.front, walker.back) / leg.turnRadius;
  return Math.max(leg.startSpeed, leg.speed) * (1 + swing) * TICK_SECONDS;
}

/** Metres from a leg's start that any part of the body can get. */
export function reachOfLeg(walker: Walker, leg: Readonly<Leg>): number {
  const path = Math.max(leg.startSpeed, leg.speed) * (leg.endTick - leg.startTick) * TICK_SECONDS;
  return path + Math.max(walker.front, walker.back) + walker.radius;
}

/** Whether two bodies meet from `tick` on. Two that overlap already need only end further apart. */
export function meets(walker: Walker, leg: Readonly<Leg>, other: Neighbour, tick: number): boolean {
  const apart = length2(leg.x - other.leg.x, leg.z - other.leg.z);
  if (apart > reachOfLeg(walker, leg) + reachOfLeg(other.walker, other.leg)) return false;
  const lastTick = Math.max(leg.endTick, other.leg.endTick, tick);
  const startGap = gapAt(walker, leg, other, tick);
  if (startGap < -COURTESY) return gapAt(walker, leg, other, lastTick) <= startGap + COURTESY;
  const least = Math.max(-COURTESY, Math.min(COURTESY, startGap - COURTESY / 2));
  const closing = fastestPart(walker, leg) + fastestPart(other.walker, other.leg);
  for (let time = tick, gap = startGap; time < lastTick; ) {
    time = Math.min(lastTick, time + Math.max(1, (gap - least) / closing));
    gap = gapAt(walker, leg, other, time);
    if (gap < least) return true;
  }
  return false;
}

export function isUnderfoot(walker: Walker, other: Walker): boolean {
  return other.radius < walker.radius * UNDERFOOT_SHARE;
}

export function meetsTraffic(traffic: Traffic, walker: Walker, leg: Readonly<Leg>, tick: number): boolean {
  for (let index = 0; index < traffic.count; index++) {
    const other = traffic.neighbours[index];
    if (!isUnderfoot(walker, other.walker) && meets(walker, leg, other, tick)) return true;
  }
  return false;
}
