import { createLeg, createPose, type Leg, type Pose, poseOnLeg } from '#common/creatures/leg.ts';
import { groundDistance } from '#common/math/point.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { chordOf } from './lane.ts';
import { createSegment, distanceBetweenSegments, type Segment, setAlongPose } from './segments.ts';
import { clearanceOf, createShapes, mayTouch, type Shapes } from './shapes.ts';
import type { Walker } from './walker.ts';

/** Metres that bodies keep between them. */
const COURTESY = 0.1;
const WELL_APART = 1;
/** A walker does not steer round one that is narrower than this share of itself. */
const UNDERFOOT_SHARE = 0.25;

interface Neighbour {
  readonly slot: number;
  readonly walker: Walker;
  readonly leg: Leg;
}

/**
 * The creatures around one that is deciding. Since every leg ends at rest, a leg that meets none of
 * theirs stays clear for good, unless one of them is cut short.
 */
export interface Traffic {
  /** The ground that each one's body may cover on its leg, and its slot. */
  readonly lanes: Shapes;
  readonly slots: number[];
  /** Only those whose lanes cross a leg are ever read. */
  readonly legOf: (slot: number, out: Leg) => Leg;
  readonly walkerOf: (slot: number) => Walker;
}

const pose = createPose();
const otherPose = createPose();
const chord = createSegment();
const ownSpine = createSegment();
const otherSpine = createSegment();
const otherLeg = createLeg();

export function createTraffic(legOf: Traffic['legOf'], walkerOf: Traffic['walkerOf']): Traffic {
  return { lanes: createShapes(), slots: [], legOf, walkerOf };
}

function spineOf(out: Segment, walker: Walker, at: Readonly<Pose>): Segment {
  return setAlongPose(out, at, walker.radius - walker.back, walker.front - walker.radius);
}

/** Metres between two bodies. When they are well apart it is a quick underestimate. */
function gapAt(walker: Walker, leg: Readonly<Leg>, other: Neighbour, tick: number): number {
  poseOnLeg(leg, tick, pose);
  poseOnLeg(other.leg, tick, otherPose);
  const least = groundDistance(pose, otherPose) - walker.reach - other.walker.reach;
  if (least > WELL_APART) return least;
  spineOf(ownSpine, walker, pose);
  spineOf(otherSpine, other.walker, otherPose);
  return distanceBetweenSegments(ownSpine, otherSpine) - walker.radius - other.walker.radius;
}

/** Metres a tick at which any part of the spine may move. */
function fastestPart(walker: Walker, leg: Readonly<Leg>): number {
  const swing = leg.turn === 0 ? 0 : (walker.reach - walker.radius) / leg.turnRadius;
  return Math.max(leg.startSpeed, leg.speed) * (1 + swing) * TICK_SECONDS;
}

/** Whether two bodies meet from `tick` on. Two that overlap already need only end further apart. */
export function meets(walker: Walker, leg: Readonly<Leg>, other: Neighbour, tick: number): boolean {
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

/** Whether `matters` holds for any neighbour on the ground whose lane comes near the leg's. */
export function isAnyNeighbour(
  { lanes, slots, legOf, walkerOf }: Traffic,
  walker: Walker,
  leg: Readonly<Leg>,
  matters: (other: Neighbour) => boolean,
): boolean {
  if (lanes.count === 0) return false;
  const room = chordOf(leg, chord) + walker.reach + COURTESY;
  for (let index = 0; index < lanes.count; index++) {
    if (!mayTouch(lanes, index, chord, room) || clearanceOf(lanes, index, chord) >= room) continue;
    const slot = slots[index];
    if (!legOf(slot, otherLeg).isAloft && matters({ slot, walker: walkerOf(slot), leg: otherLeg }))
      return true;
  }
  return false;
}

export function meetsTraffic(traffic: Traffic, walker: Walker, leg: Readonly<Leg>, tick: number): boolean {
  return isAnyNeighbour(
    traffic,
    walker,
    leg,
    (other) => !isUnderfoot(walker, other.walker) && meets(walker, leg, other, tick),
  );
}
