import { footingOf } from '#common/creatures/body.ts';
import { createLeg, createPose, type Leg, poseOnLeg } from '#common/creatures/leg.ts';

import { forwardX, forwardZ, wrapAngle, yawTowards } from '#common/math/angle.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { randomBetween, randomUnit } from '#common/math/random.ts';
import { toTicks } from '#common/time.ts';
import { createSegment, distanceToSegment, setAlongPose } from '../pathing/segments.ts';
import type { Steering } from '../pathing/steer.ts';
import { NEAR_DISTANCE } from './agenda.ts';
import { NONE } from './buckets.ts';
import type { Kind } from './kind.ts';
import { loadLeg } from './leg-table.ts';
import { presentPose } from './nearby.ts';
import { distanceToPeople, findTrack, PERSON_RADIUS, type Track } from './people.ts';
import type { Creatures } from './state.ts';
import { type Focus, findSlot, focusOnPerson, Mood, NOBODY, type Table } from './table.ts';
import { scaleAt } from './youth.ts';

/** Whoever a creature has in mind, be it a person or another creature. */
export interface Target extends GroundPoint {
  velocityX: number;
  velocityZ: number;
  /** Metres from its middle to its hide, on this side. Head on that includes the snout, but a tail never counts. */
  radius: number;
  alive: boolean;
  /** One of these is set: `person` is null for a creature, and `slot` is `NONE` for a person. */
  person: Track | null;
  slot: number;
}

/** The creature that is deciding. One mind serves them all in turn. */
export interface Mind extends Steering {
  readonly creatures: Creatures;
  readonly table: Table;
  slot: number;
  kind: Kind;

  /** The leg that it is on. */
  readonly current: Leg;
  /** Whether its leg needs a successor. If not, only something new should replace it. */
  isDue: boolean;
  isNearPeople: boolean;
  /** The nearest living person that it senses. */
  noticed: Track | null;
  /** Valid after `locateFocus` succeeds. */
  readonly target: Target;
}

const poseScratch = createPose();
const spine = createSegment();

function createMind(creatures: Creatures, kind: Kind): Mind {
  return {
    creatures,
    table: creatures.table,
    terrain: creatures.terrain,
    traffic: creatures.traffic,
    slot: 0,
    kind,
    walker: kind.walker,

    pose: createPose(),
    tick: 0,
    side: 1,
    failures: 0,
    leg: createLeg(),
    current: createLeg(),
    isDue: false,
    isNearPeople: false,
    noticed: null,
    target: { x: 0, z: 0, velocityX: 0, velocityZ: 0, radius: 0, alive: false, person: null, slot: NONE },
  };
}

/** Turns the one mind to a creature. Whoever it held before must be entered again. */
export function enterMind(creatures: Creatures, slot: number): Mind {
  const { table } = creatures;
  const kind = creatures.kinds[table.species[slot]];
  creatures.mind ??= createMind(creatures, kind);
  const { mind } = creatures;
  mind.slot = slot;
  mind.kind = kind;
  mind.walker = kind.walker;

  mind.tick = creatures.tick;
  const pose = poseOnLeg(loadLeg(creatures.legs, slot, mind.current), mind.tick, mind.pose);
  mind.isDue = mind.tick >= table.planTick[slot];
  mind.isNearPeople = distanceToPeople(creatures.people, pose.x, pose.z) < NEAR_DISTANCE;
  mind.noticed = null;
  return mind;
}

export function moodOf(mind: Mind): number {
  return mind.table.mood[mind.slot];
}

/** A change of mood calls for a new leg, and a new route. */
export function setMood(mind: Mind, mood: Mood, seconds: number): void {
  if (moodOf(mind) !== mood) {
    mind.isDue = true;
    mind.table.waypointUntil[mind.slot] = 0;
    mind.table.routeTick[mind.slot] = 0;
  }
  mind.table.mood[mind.slot] = mood;
  mind.table.moodUntil[mind.slot] = mind.tick + toTicks(seconds);
}

export function moodTicksLeft(mind: Mind): number {
  return mind.table.moodUntil[mind.slot] - mind.tick;
}

export function calmDown(mind: Mind): void {
  setMood(mind, Mood.calm, 0);
  mind.table.focus[mind.slot] = NOBODY;
  mind.table.grievanceTick[mind.slot] = 0;
}

export function setFocus(table: Table, slot: number, focus: Focus, at: Readonly<GroundPoint>): void {
  table.focus[slot] = focus;
  table.focusX[slot] = at.x;
  table.focusZ[slot] = at.z;
}

export function attendTo(mind: Mind, person: Track): void {
  setFocus(mind.table, mind.slot, focusOnPerson(person.id), person);
}

/** Fills in `mind.target`. If the focus has gone, it holds the last known place, and the result is false. */
export function locateFocus(mind: Mind): boolean {
  const { creatures, table, slot, target } = mind;
  const focus = table.focus[slot];
  target.person = focus < NOBODY ? findTrack(creatures.people, focusOnPerson(focus)) : null;
  target.slot = focus > NOBODY ? findSlot(table, focus) : NONE;
  if (target.person !== null) {
    setFocus(table, slot, focus, target.person);
    target.velocityX = target.person.velocityX;
    target.velocityZ = target.person.velocityZ;
    target.radius = PERSON_RADIUS;
    target.alive = target.person.alive;
  } else if (target.slot !== NONE) {
    const pose = presentPose(creatures, target.slot, poseScratch);
    setFocus(table, slot, focus, pose);
    target.velocityX = forwardX(pose.yaw) * pose.speed;
    target.velocityZ = forwardZ(pose.yaw) * pose.speed;
    const { front, radius } = creatures.kinds[table.species[target.slot]].walker;
    setAlongPose(spine, pose, 0, Math.max(0, front - radius));
    target.radius = radius + distanceTo(mind, pose) - distanceToSegment(spine, mind.pose.x, mind.pose.z);
    target.alive = table.health[target.slot] > 0;
  }
  target.x = table.focusX[slot];
  target.z = table.focusZ[slot];
  return target.person !== null || target.slot !== NONE;
}

export function distanceTo({ pose }: Mind, point: Readonly<GroundPoint>): number {
  return length2(point.x - pose.x, point.z - pose.z);
}

/** Metres a second at which its target moves away from where it stands. */
export function recedingSpeed(mind: Mind): number {
  const { target, pose } = mind;
  const away = target.velocityX * (target.x - pose.x) + target.velocityZ * (target.z - pose.z);
  return away / (distanceTo(mind, target) || 1);
}

export function bearingTo({ pose }: Mind, point: Readonly<GroundPoint>): number {
  return yawTowards(point.x - pose.x, point.z - pose.z);
}

/** Radians that it would have to turn to face a point. */
export function turnTo(mind: Mind, point: Readonly<GroundPoint>): number {
  return wrapAngle(bearingTo(mind, point) - mind.pose.yaw);
}

export function footingOfMind({ kind, terrain, current, tick, pose }: Mind): number {
  return footingOf(kind.life, terrain.land, current, tick, pose);
}

export function distanceFromHome({ table, slot, pose }: Mind): number {
  return length2(table.homeX[slot] - pose.x, table.homeZ[slot] - pose.z);
}

/** Metres from the edge of its footprint to a point. */
export function gapTo({ creatures, slot, kind, pose }: Mind, point: Readonly<GroundPoint>): number {
  const scale = scaleAt(creatures, slot);
  const { front, back, radius } = kind.life.body;
  setAlongPose(spine, pose, (radius - back) * scale, (front - radius) * scale);
  return distanceToSegment(spine, point.x, point.z) - radius * scale;
}

export function chance(mind: Mind, probability: number): boolean {
  return randomUnit(mind.creatures.random) < probability;
}

export function pick(mind: Mind, range: readonly [number, number]): number {
  return randomBetween(mind.creatures.random, range[0], range[1]);
}
