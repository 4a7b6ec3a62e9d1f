import { forwardX, forwardZ } from '../math/angle.ts';
import { length3, type Point } from '../math/point.ts';
import { hashUnit } from '../math/random.ts';
import { clamp, lerp } from '../math/scalar.ts';
import type { Life } from '../space/life.ts';
import type { Pose } from './leg.ts';

const SMALLEST_SCALE = 0.86;
export const LARGEST_SCALE = 1.08;
const SCALE_SALT = 71;

/** Individuals differ in size. It follows from the id, so it is never sent or saved. */
export function scaleOf(id: number): number {
  return lerp(SMALLEST_SCALE, LARGEST_SCALE, hashUnit(id, SCALE_SALT));
}

/** Metres from a point to the creature's skin; negative inside it. */
export function distanceToBody(
  life: Life,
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
