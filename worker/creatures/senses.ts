import { footingOf } from '#common/creatures/body.ts';
import type { Leg, Pose } from '#common/creatures/leg.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { WIND } from '#common/weather.ts';
import { isBehindLand, isScreened } from '../pathing/sight-line.ts';
import type { Kind } from './kind.ts';
import type { Creatures } from './state.ts';

/** The cosine of the angle off the wind at which a scent has faded to nothing. */
const SCENT_CONE = 0.8;
/** Shares of a sense's range that are left. */
const CROUCHING_SIGHT = 0.4;
const COVERED_SIGHT = 0.15;
const CROUCHING_HEARING = 0.5;
const HEAD_DOWN_SIGHT = 0.6;
const SLEEPING_SENSES = 0.4;
/** Hours either side of noon between which the light fades. */
const FULL_LIGHT_HOURS = 6;
const DARK_HOURS = 7.5;

/** A creature that may sense something. */
export interface Observer {
  readonly kind: Kind;
  readonly pose: Pose;
  readonly current: Leg;
}

/** A person or a creature that may be sensed, with `y` at its feet. */
export interface Presence extends Point {
  readonly height: number;
  /** From 0, still, to 1, running. */
  readonly noise: number;
  readonly crouching: boolean;
  readonly isCovered?: boolean;
}

const eye: Point = { x: 0, y: 0, z: 0 };
const seen: Point = { x: 0, y: 0, z: 0 };

function sightRange(
  { hour }: Creatures,
  { kind, pose, current }: Observer,
  other: Presence,
  distance: number,
): number {
  const ahead = (other.x - pose.x) * forwardX(pose.yaw) + (other.z - pose.z) * forwardZ(pose.yaw);
  if (current.activity === 'sleep' || ahead < distance * kind.viewCosine) return 0;
  const { sight, nightSight } = kind.life.senses;
  const light = smoothstep(DARK_HOURS, FULL_LIGHT_HOURS, Math.abs(hour - 12));
  const posture = current.activity === 'graze' || current.activity === 'drink' ? HEAD_DOWN_SIGHT : 1;
  const exposure = other.isCovered ? COVERED_SIGHT : other.crouching ? CROUCHING_SIGHT : 1;
  return sight * lerp(nightSight, 1, light) * posture * exposure;
}

function isHidden({ terrain, tick }: Creatures, { kind, pose, current }: Observer, other: Presence): boolean {
  eye.x = pose.x;
  eye.y = footingOf(kind.life, terrain.land, current, tick, pose) + kind.life.body.height;
  eye.z = pose.z;
  seen.x = other.x;
  seen.y = other.y + other.height;
  seen.z = other.z;
  return isBehindLand(terrain, eye, seen) || isScreened(terrain, eye, seen, other.height, 'anything');
}

/**
 * How many times further off it could still hear, smell or see the other: under 1, it senses nothing.
 * The land between the two must be ready.
 */
export function keennessFor(creatures: Creatures, observer: Observer, other: Presence): number {
  const { kind, pose, current } = observer;
  const { hearing, smell } = kind.life.senses;
  const distance = groundDistance(pose, other) || Number.MIN_VALUE;
  const downwind = ((pose.x - other.x) * WIND.x + (pose.z - other.z) * WIND.z) / distance;
  const heard = hearing * other.noise * (other.crouching ? CROUCHING_HEARING : 1);
  const smelt = smell * smoothstep(SCENT_CONE, 1, downwind);
  const unseen = Math.max(heard, smelt) * (current.activity === 'sleep' ? SLEEPING_SENSES : 1);
  const sight = sightRange(creatures, observer, other, distance);
  const sees = sight > Math.max(unseen, distance) && !isHidden(creatures, observer, other);
  return (sees ? sight : unseen) / distance;
}
