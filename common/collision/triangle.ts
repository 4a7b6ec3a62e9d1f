import type { Point } from '../math/point.ts';
import { clamp } from '../math/scalar.ts';

/** Triangles are stored flat: three corners, counter-clockwise from outside, then the unit normal. */
export const TRIANGLE_STRIDE = 12;
export const NORMAL_OFFSET = 9;

const onEdge: Point = { x: 0, y: 0, z: 0 };

/** Positive when `point` is on the inner side of the edge between two corners. */
function sideOfEdge(data: Float64Array, from: number, to: number, normal: number, point: Point): number {
  const edgeX = data[to] - data[from];
  const edgeY = data[to + 1] - data[from + 1];
  const edgeZ = data[to + 2] - data[from + 2];
  const x = point.x - data[from];
  const y = point.y - data[from + 1];
  const z = point.z - data[from + 2];
  return (
    (edgeY * z - edgeZ * y) * data[normal] +
    (edgeZ * x - edgeX * z) * data[normal + 1] +
    (edgeX * y - edgeY * x) * data[normal + 2]
  );
}

/** Puts the edge's nearest point in `onEdge`, and returns its squared distance. */
function nearestOnEdge(data: Float64Array, from: number, to: number, point: Point): number {
  const edgeX = data[to] - data[from];
  const edgeY = data[to + 1] - data[from + 1];
  const edgeZ = data[to + 2] - data[from + 2];
  const along =
    (point.x - data[from]) * edgeX + (point.y - data[from + 1]) * edgeY + (point.z - data[from + 2]) * edgeZ;
  const amount = clamp(along / (edgeX * edgeX + edgeY * edgeY + edgeZ * edgeZ), 0, 1);
  onEdge.x = data[from] + edgeX * amount;
  onEdge.y = data[from + 1] + edgeY * amount;
  onEdge.z = data[from + 2] + edgeZ * amount;
  const dx = point.x - onEdge.x;
  const dy = point.y - onEdge.y;
  const dz = point.z - onEdge.z;
  return dx * dx + dy * dy + dz * dz;
}

/** How far `point` is in front of the plane of the triangle that starts at `at`. */
export function heightOverPlane(data: Float64Array, at: number, point: Point): number {
  const normal = at + NORMAL_OFFSET;
  return (
    (point.x - data[at]) * data[normal] +
    (point.y - data[at + 1]) * data[normal + 1] +
    (point.z - data[at + 2]) * data[normal + 2]
  );
}

export function nearestOnTriangle(data: Float64Array, at: number, point: Point, nearest: Point): void {
  const normal = at + NORMAL_OFFSET;
  let best = Number.POSITIVE_INFINITY;
  for (let corner = 0; corner < 3; corner++) {
    const from = at + corner * 3;
    const to = at + ((corner + 1) % 3) * 3;
    if (sideOfEdge(data, from, to, normal, point) >= 0) continue;
    const squaredDistance = nearestOnEdge(data, from, to, point);
    if (squaredDistance >= best) continue;
    best = squaredDistance;
    nearest.x = onEdge.x;
    nearest.y = onEdge.y;
    nearest.z = onEdge.z;
  }
  if (best !== Number.POSITIVE_INFINITY) return;

  const height = heightOverPlane(data, at, point);
  nearest.x = point.x - data[normal] * height;
  nearest.y = point.y - data[normal + 1] * height;
  nearest.z = point.z - data[normal + 2] * height;
}

/** The y at which a vertical line meets an upward-facing triangle, or -Infinity if it misses. */
export function heightOnTriangle(data: Float64Array, at: number, x: number, z: number): number {
  for (let corner = 0; corner < 3; corner++) {
    const from = at + corner * 3;
    const to = at + ((corner + 1) % 3) * 3;
    const side =
      (data[to + 2] - data[from + 2]) * (x - data[from]) - (data[to] - data[from]) * (z - data[from + 2]);
    if (side < 0) return Number.NEGATIVE_INFINITY;
  }
  const normal = at + NORMAL_OFFSET;
  return (
    data[at + 1] - ((x - data[at]) * data[normal] + (z - data[at + 2]) * data[normal + 2]) / data[normal + 1]
  );
}
