export interface Point {
  x: number;
  y: number;
  z: number;
}

export interface GroundPoint {
  x: number;
  z: number;
}

/** Several times faster than `Math.hypot`, and the same in every engine. */
export function length2(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function length3(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function groundDistance(a: Readonly<GroundPoint>, b: Readonly<GroundPoint>): number {
  return length2(a.x - b.x, a.z - b.z);
}

export function distance(a: Readonly<Point>, b: Readonly<Point>): number {
  return length3(a.x - b.x, a.y - b.y, a.z - b.z);
}
