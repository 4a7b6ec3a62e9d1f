import {
  createSegment,
  distanceBetweenSegments,
  distanceToSegment,
  type Segment,
  setSegment,
} from './segments.ts';

/** A reusable list of things in the way. Each is a line with a radius: a wall, or with no length a circle. */
export interface Shapes {
  count: number;
  /** The middle, and the way from there to one end. */
  readonly x: number[];
  readonly z: number[];
  readonly halfX: number[];
  readonly halfZ: number[];
  readonly radius: number[];
}

const line = createSegment();

export function createShapes(): Shapes {
  return { count: 0, x: [], z: [], halfX: [], halfZ: [], radius: [] };
}

export function addShape(shapes: Shapes, x: number, z: number, radius: number, halfX = 0, halfZ = 0): void {
  const index = shapes.count++;
  shapes.x[index] = x;
  shapes.z[index] = z;
  shapes.halfX[index] = halfX;
  shapes.halfZ[index] = halfZ;
  shapes.radius[index] = radius;
}

export function isWall(shapes: Shapes, index: number): boolean {
  return shapes.halfX[index] !== 0 || shapes.halfZ[index] !== 0;
}

/** A quick test, by their boxes, of whether a segment may come within `room` of a shape. */
export function mayTouch(
  shapes: Shapes,
  index: number,
  { x, z, dx, dz }: Readonly<Segment>,
  room: number,
): boolean {
  const reach = shapes.radius[index] + room;
  return (
    Math.abs(shapes.x[index] - x - dx / 2) <= Math.abs(dx) / 2 + Math.abs(shapes.halfX[index]) + reach &&
    Math.abs(shapes.z[index] - z - dz / 2) <= Math.abs(dz) / 2 + Math.abs(shapes.halfZ[index]) + reach
  );
}

/** Metres between a segment and a shape's surface; negative if it cuts the shape. */
export function clearanceOf(shapes: Shapes, index: number, segment: Readonly<Segment>): number {
  const { x, z, halfX, halfZ, radius } = shapes;
  if (!isWall(shapes, index)) return distanceToSegment(segment, x[index], z[index]) - radius[index];
  setSegment(line, x[index] - halfX[index], z[index] - halfZ[index], 2 * halfX[index], 2 * halfZ[index]);
  const isPoint = segment.dx === 0 && segment.dz === 0;
  return (
    (isPoint ? distanceToSegment(line, segment.x, segment.z) : distanceBetweenSegments(segment, line)) -
    radius[index]
  );
}
