import type { GroundPoint, Point } from './point.ts';
import { TAU } from './scalar.ts';

// Angles are radians in code and degrees in data and public interfaces.
// Yaw 0 faces -z and grows to the left; positive pitch looks up.

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

/** The same direction, between -π and π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

export function lerpAngle(from: number, to: number, amount: number): number {
  return from + wrapAngle(to - from) * amount;
}

export function yawTowards(dx: number, dz: number): number {
  return Math.atan2(-dx, -dz);
}

/** How far someone at `from`, facing `yaw`, must turn to face `to`. Positive is to the left. */
export function turnToFace(from: Readonly<GroundPoint>, yaw: number, to: Readonly<GroundPoint>): number {
  return wrapAngle(yawTowards(to.x - from.x, to.z - from.z) - yaw);
}

export function forwardX(yaw: number): number {
  return -Math.sin(yaw);
}

/** The unit vector of a gaze. */
export function directionOf(yaw: number, pitch: number): Point {
  return { x: forwardX(yaw) * Math.cos(pitch), y: Math.sin(pitch), z: forwardZ(yaw) * Math.cos(pitch) };
}

export function forwardZ(yaw: number): number {
  return -Math.cos(yaw);
}
