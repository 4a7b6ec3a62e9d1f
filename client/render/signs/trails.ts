import { Color } from 'three';
import type { Land } from '#common/land/land.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance, length2 } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { clamp, lerp, smoothstep, TAU } from '#common/math/scalar.ts';
import { toTicks } from '#common/time.ts';
import type { SeenCreature } from '../../replica/herd.ts';
import { addSign, SHAPES, type SignList } from './sign-list.ts';

const MAX_MARKS = 4096;
const LASTING_TICKS = toTicks(240);
const BLEEDING_TICKS = toTicks(60);
/** Metres from the eye within which marks are left, so that they are there when a hunter comes, and shown. */
const LEAVING_RANGE = 150;
const SHOWING_RANGE = [24, 34] as const;
/** Against a creature's height and width. */
const STRIDE_SHARE = 0.36;
const PRINT_SHARE = 0.4;
const STANCE_SHARE = 0.5;
/** Metres. */
const STRIDE = [0.55, 2.6] as const;
const LEAST_PRINT = 0.09;
const DRIP_SPACING = 1.1;
const DRIP_SIZE = [0.16, 0.32] as const;
const SPLASH_SIZE = 0.42;
const PRINT_OPACITY = 0.62;
const BLOOD_OPACITY = 0.85;
const EARTH = new Color('#2a1c10');
const BLOOD = new Color('#650f0b');

interface Mark extends GroundPoint {
  y: number;
  slopeX: number;
  slopeZ: number;
  yaw: number;
  size: number;
  shape: number;
  tick: number;
}

interface Spoor {
  readonly lastPrint: GroundPoint;
  readonly lastDrip: GroundPoint;
  foot: 1 | -1;
  health: number;
  bleedsUntil: number;
}

/** The footprints and blood that this player's creatures have left. The oldest make way for new ones. */
export interface Trails {
  readonly marks: Mark[];
  next: number;
  readonly spoors: WeakMap<SeenCreature, Spoor>;
}

export function createTrails(): Trails {
  return { marks: [], next: 0, spoors: new WeakMap() };
}

function leaveMark(
  trails: Trails,
  land: Land,
  creature: SeenCreature,
  aside: number,
  tick: number,
): Mark | null {
  const { yaw } = creature.pose;
  const x = creature.pose.x - forwardZ(yaw) * aside;
  const z = creature.pose.z + forwardX(yaw) * aside;
  const y = land.heightAt(x, z);
  if (land.waterAt(x, z) > y) return null;
  const slopeX = land.heightAt(x + 0.5, z) - land.heightAt(x - 0.5, z);
  const slopeZ = land.heightAt(x, z + 0.5) - land.heightAt(x, z - 0.5);
  const mark = { x, y, z, slopeX, slopeZ, yaw, size: 0, shape: SHAPES.BLOOD, tick };
  trails.marks[trails.next] = mark;
  trails.next = (trails.next + 1) % MAX_MARKS;
  return mark;
}

/** Moves `last` to the creature if it has gone `spacing` metres from there. */
function hasGone(last: GroundPoint, { pose }: SeenCreature, spacing: number): boolean {
  if (groundDistance(last, pose) < spacing) return false;
  last.x = pose.x;
  last.z = pose.z;
  return true;
}

function bleed(trails: Trails, land: Land, creature: SeenCreature, spoor: Spoor, tick: number): void {
  const isStruck = creature.health < spoor.health;
  spoor.health = creature.health;
  if (isStruck) spoor.bleedsUntil = tick + BLEEDING_TICKS;
  if (!isStruck && (tick > spoor.bleedsUntil || !hasGone(spoor.lastDrip, creature, DRIP_SPACING))) return;
  const chance = hashUnit(creature.id, trails.next);
  const mark = leaveMark(trails, land, creature, (chance - 0.5) * creature.life.body.radius, tick);
  if (mark === null) return;
  mark.yaw = chance * TAU * MAX_MARKS;
  mark.size = isStruck ? SPLASH_SIZE : lerp(DRIP_SIZE[0], DRIP_SIZE[1], chance);
}

export function followCreature(
  trails: Trails,
  land: Land,
  creature: SeenCreature,
  eye: Readonly<GroundPoint>,
  tick: number,
): void {
  const { pose, scale, health, life } = creature;
  if (length2(pose.x - eye.x, pose.z - eye.z) > LEAVING_RANGE) return;
  let spoor = trails.spoors.get(creature);
  if (spoor === undefined) {
    const { x, z } = pose;
    spoor = { lastPrint: { x, z }, lastDrip: { x, z }, foot: 1, health, bleedsUntil: -1 };
    trails.spoors.set(creature, spoor);
  }
  bleed(trails, land, creature, spoor, tick);
  const stride = clamp(life.body.height * STRIDE_SHARE, STRIDE[0], STRIDE[1]) * scale;
  if (life.track === undefined || creature.leg.isAloft || !hasGone(spoor.lastPrint, creature, stride)) return;
  spoor.foot = spoor.foot === 1 ? -1 : 1;
  const mark = leaveMark(trails, land, creature, spoor.foot * life.body.radius * STANCE_SHARE * scale, tick);
  if (mark === null) return;
  mark.shape = life.track === 'toes' ? SHAPES.TOES : SHAPES.PAD;
  mark.size = Math.max(LEAST_PRINT, life.body.radius * PRINT_SHARE * scale);
}

/** Fresh marks are the darkest, which tells a hunter how far ahead the animal is. */
export function addTrails(list: SignList, { marks }: Trails, eye: Readonly<GroundPoint>, tick: number): void {
  for (const mark of marks) {
    const distance = length2(mark.x - eye.x, mark.z - eye.z);
    const freshness = 1 - (tick - mark.tick) / LASTING_TICKS;
    if (distance > SHOWING_RANGE[1] || freshness <= 0) continue;
    const aheadX = forwardX(mark.yaw) * mark.size;
    const aheadZ = forwardZ(mark.yaw) * mark.size;
    list.origin.copy(mark);
    list.along.set(aheadX, aheadX * mark.slopeX + aheadZ * mark.slopeZ, aheadZ);
    list.across.set(-aheadZ, aheadX * mark.slopeZ - aheadZ * mark.slopeX, aheadX);
    const opacity = Math.sqrt(freshness) * smoothstep(SHOWING_RANGE[1], SHOWING_RANGE[0], distance);
    if (mark.shape === SHAPES.BLOOD)
      addSign(list, mark.shape, BLOOD, opacity * BLOOD_OPACITY, mark.yaw % TAU);
    else addSign(list, mark.shape, EARTH, opacity * PRINT_OPACITY);
  }
}
