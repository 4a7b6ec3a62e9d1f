import { distance, type Point } from '../math/point.ts';
import { lerp } from '../math/scalar.ts';
import { distanceToBody, type Skin } from './body.ts';
import type { Pose } from './leg.ts';

/** A sweep ends this near to the skin, so that one which only grazes takes a bounded number of steps. */
const TOUCH_METRES = 0.01;

/** A creature or a hunter, where it stands at one moment. */
export interface Target {
  readonly life: Skin;
  readonly pose: Readonly<Omit<Pose, 'speed'>>;
  readonly groundY: number;
  readonly scale: number;
}

export function pointBetween(from: Readonly<Point>, to: Readonly<Point>, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) };
}

/**
 * The share of the way at which a ball first touches a body, or null if it never does.
 * Each step is as long as the gap that is left, so nothing is too thin or too fast to be met.
 */
export function sweepBall(
  { life, pose, groundY, scale }: Target,
  from: Readonly<Point>,
  to: Readonly<Point>,
  radius: number,
): number | null {
  const metres = Math.max(distance(from, to), TOUCH_METRES);
  for (let along = 0; along <= metres; ) {
    const gap = distanceToBody(life, pose, groundY, scale, pointBetween(from, to, along / metres)) - radius;
    if (gap <= TOUCH_METRES) return along / metres;
    along += gap;
  }
  return null;
}

/** What the part nearest to a point multiplies damage by. */
export function harmAt({ life, pose, groundY, scale }: Target, point: Readonly<Point>): number {
  const { capsules } = life.body;
  const gaps = capsules.map((capsule) =>
    distanceToBody({ body: { capsules: [capsule] } }, pose, groundY, scale, point),
  );
  return capsules[gaps.indexOf(Math.min(...gaps))].harm ?? 1;
}
