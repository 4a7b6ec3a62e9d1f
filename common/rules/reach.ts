import { distanceToBody } from '../creatures/body.ts';
import type { Target } from '../creatures/hits.ts';
import type { Pose } from '../creatures/leg.ts';
import { forwardX, forwardZ } from '../math/angle.ts';
import { type GroundPoint, length2, type Point } from '../math/point.ts';
import { clamp } from '../math/scalar.ts';
import type { Content } from '../space/content.ts';
import type { Weapon } from '../space/arms.ts';
import type { Life } from '../space/life.ts';
import { type Actor, heldItem } from './actor.ts';

/** From the start of a strike to the moment that it lands. */
export const WIND_UP_SECONDS = 0.2;
/** A blow is this thick, and covers knee to chest, so that a small animal needs no exact aim. */
const BLOW_RADIUS = 0.45;
const BLOW_HEIGHTS = [0.3, 0.85, 1.4];
/** Radians by which an arm corrects its aim, which also makes up for a camera over the shoulder. */
const BLOW_STRAYS = [0, -0.25, 0.25];
const BLOW_SAMPLE_METRES = 0.3;

/** A creature, where it stands at one moment. */
export interface Quarry extends Target {
  readonly life: Life;
  readonly pose: Readonly<Pose>;
}

export interface Aim {
  readonly yaw: number;
  readonly pitch: number;
}

export function weaponOf(content: Content, actor: Actor): Weapon {
  const use = heldItem(actor)?.use;
  return use?.kind === 'attack' ? use.weapon : content.space.hunter.fists;
}

function findBlowAlong(from: Readonly<Point>, aim: Aim, reach: number, quarry: Target): Point | null {
  const rise = Math.max(0, Math.sin(aim.pitch));
  for (let along = BLOW_SAMPLE_METRES; along <= reach - BLOW_RADIUS / 2; along += BLOW_SAMPLE_METRES) {
    for (const [level, height] of BLOW_HEIGHTS.entries()) {
      const point = {
        x: from.x + forwardX(aim.yaw) * along,
        y: from.y + height + (level > 0 ? rise * along : 0),
        z: from.z + forwardZ(aim.yaw) * along,
      };
      const gap = distanceToBody(quarry.life, quarry.pose, quarry.groundY, quarry.scale, point);
      if (gap <= BLOW_RADIUS) return point;
    }
  }
  return null;
}

/** Where a blow first meets a creature, or null if it misses. */
export function findBlow(from: Readonly<Point>, aim: Aim, reach: number, quarry: Target): Point | null {
  for (const stray of BLOW_STRAYS) {
    const point = findBlowAlong(from, { yaw: aim.yaw + stray, pitch: aim.pitch }, reach, quarry);
    if (point) return point;
  }
  return null;
}

/** The part of a carcass that is nearest to a hand. */
export function nearestOnCarcass(from: Readonly<GroundPoint>, { life, pose, groundY, scale }: Quarry): Point {
  const { front, back, radius } = life.body;
  const ahead = (from.x - pose.x) * forwardX(pose.yaw) + (from.z - pose.z) * forwardZ(pose.yaw);
  const along = clamp(ahead, -back * scale, front * scale);
  const spineX = pose.x + forwardX(pose.yaw) * along;
  const spineZ = pose.z + forwardZ(pose.yaw) * along;
  const outwards = Math.min(1, (radius * scale) / length2(from.x - spineX, from.z - spineZ));
  return { x: spineX + (from.x - spineX) * outwards, y: groundY, z: spineZ + (from.z - spineZ) * outwards };
}
