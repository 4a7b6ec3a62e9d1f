import type { Land } from '../land/land.ts';
import { forwardX, forwardZ } from '../math/angle.ts';
import { type GroundPoint, length3, type Point } from '../math/point.ts';
import { hashUnit } from '../math/random.ts';
import { clamp, lerp } from '../math/scalar.ts';
import type { Life } from '../space/life.ts';
import { heightOnLeg, type Leg, type Pose } from './leg.ts';

const SMALLEST_SCALE = 0.86;
export const LARGEST_SCALE = 1.08;
const SCALE_SALT = 71;

/** Youth is sent and saved in whole steps. */
export const YOUTH_BITS = 4;
export const YOUTH_STEPS: number = (1 << YOUTH_BITS) - 1;
const NEWBORN_SCALE = 0.4;

/** Individuals differ in size, which follows from the id. `youth` runs from 0, grown, to 1, newborn. */
export function scaleOf(id: number, youth = 0): number {
  return lerp(SMALLEST_SCALE, LARGEST_SCALE, hashUnit(id, SCALE_SALT)) * lerp(1, NEWBORN_SCALE, youth);
}

/** The height of a creature's feet, or of a swimmer's belly, when its leg has brought it to `at`. */
export function footingOf(
  life: Life,
  land: Land,
  leg: Readonly<Leg>,
  tick: number,
  at: Readonly<GroundPoint>,
): number {
  const ground = land.heightAt(at.x, at.z);
  if (leg.isAloft) return Math.max(ground, heightOnLeg(leg, tick));
  const { draught } = life.motion;
  return draught === undefined ? ground : Math.max(ground, land.waterAt(at.x, at.z) - draught);
}

/** As much of a life as a weapon can meet. */
export interface Skin {
  readonly body: Pick<Life['body'], 'capsules'>;
}

/** Metres from a point to the creature's skin; negative inside it. */
export function distanceToBody(
  life: Skin,
  pose: Readonly<Omit<Pose, 'speed'>>,
  groundY: number,
  scale: number,
  point: Readonly<Point>,
): number {
  const headingX = forwardX(pose.yaw);
  const headingZ = forwardZ(pose.yaw);
  const dx = (point.x - pose.x) / scale;
  const dz = (point.z - pose.z) / scale;
  const ahead = dx * headingX + dz * headingZ;
  const aside = dx * headingZ - dz * headingX;
  const up = (point.y - groundY) / scale;
  let nearest = Infinity;
  for (const { from, to, radius } of life.body.capsules) {
    const spanAhead = to[0] - from[0];
    const spanUp = to[1] - from[1];
    const along = (ahead - from[0]) * spanAhead + (up - from[1]) * spanUp;
    const amount = clamp(along / (spanAhead * spanAhead + spanUp * spanUp || 1), 0, 1);
    const gap = length3(ahead - from[0] - spanAhead * amount, up - from[1] - spanUp * amount, aside);
    nearest = Math.min(nearest, gap - radius);
  }
  return nearest * scale;
}
