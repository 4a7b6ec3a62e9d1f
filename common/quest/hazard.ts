import { forwardX, forwardZ } from '../math/angle.ts';
import { type GroundPoint, groundDistance, length2, type Point } from '../math/point.ts';
import { clamp } from '../math/scalar.ts';
import { TICKS_PER_SECOND } from '../time.ts';

/** Metres a second at which a shock wave spreads. */
export const WAVE_SPEED = 13;

/** Ground that an alpha is about to strike: all within `radius` of a line that runs `length` along `yaw`. */
export interface Hazard extends Readonly<Point> {
  readonly yaw: number;
  readonly length: number;
  readonly radius: number;
  /** A wave reaches each spot in turn, and passes under whoever is in the air. */
  readonly isWave: boolean;
  /** It shows from the first of these, strikes at the second, and may burn on until the third. */
  readonly shownTick: number;
  readonly strikeTick: number;
  readonly endTick: number;
}

export function covers({ x, z, yaw, length, radius }: Hazard, point: Readonly<GroundPoint>): boolean {
  const dx = point.x - x;
  const dz = point.z - z;
  const along = clamp(dx * forwardX(yaw) + dz * forwardZ(yaw), 0, length);
  return length2(dx - forwardX(yaw) * along, dz - forwardZ(yaw) * along) <= radius;
}

export function arrivalTick(hazard: Hazard, point: Readonly<GroundPoint>): number {
  const delay = hazard.isWave ? (groundDistance(hazard, point) / WAVE_SPEED) * TICKS_PER_SECOND : 0;
  return hazard.strikeTick + delay;
}
