import { type Camera, Vector3 } from 'three';
import type { Point } from '#common/math/point.ts';
import type { Spot } from './party.ts';

/** How far from the middle of the picture, across and up, a mark waits for a point that is out of view. */
const RIM = { x: 0.84, y: 0.5 };

const point = new Vector3();

export function project(camera: Camera, at: Readonly<Point>): Spot {
  const isBehind = point.copy(at).applyMatrix4(camera.matrixWorldInverse).z > 0;
  const side = Math.sign(point.x) || 1;
  const { x, y } = point.applyMatrix4(camera.projectionMatrix);
  if (isBehind) return { x: (1 + side * RIM.x) / 2, y: 0.5, isInView: false };
  const isInView = Math.max(Math.abs(x), Math.abs(y)) < 1;
  const beyond = isInView ? 1 : Math.max(Math.abs(x) / RIM.x, Math.abs(y) / RIM.y);
  return { x: (1 + x / beyond) / 2, y: (1 - y / beyond) / 2, isInView };
}
