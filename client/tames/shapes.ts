import { Matrix4, Vector3 } from 'three';
import type { Point } from '#common/math/point.ts';

const matrix = new Matrix4();
const size = new Vector3();

/** A model's matrix: at a place, turned and stretched. It is reused by the next call. */
export function standAt(
  { x, y, z }: Readonly<Point>,
  yaw = 0,
  width = 1,
  height = width,
  length = width,
): Matrix4 {
  return matrix
    .makeRotationY(yaw)
    .scale(size.set(width, height, length))
    .setPosition(x, y, z);
}

export function tintOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}
