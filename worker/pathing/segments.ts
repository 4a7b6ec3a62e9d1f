import type { Pose } from '#common/creatures/leg.ts';
import { length2 } from '#common/math/point.ts';
import { createAngle, solveAngle } from '#common/math/quick-trig.ts';
import { clamp } from '#common/math/scalar.ts';

/** A line on the ground, from (x, z) to (x + dx, z + dz). */
export class Segment {
  x = 0;
  z = 0;
  dx = 0;
  dz = 0;
}

const heading = createAngle();

export function createSegment(): Segment {
  return new Segment();
}

export function setSegment(out: Segment, x: number, z: number, dx: number, dz: number): Segment {
  out.x = x;
  out.z = z;
  out.dx = dx;
  out.dz = dz;
  return out;
}

/** The line through a pose, from `from` metres ahead of it to `to`. */
export function setAlongPose(out: Segment, pose: Readonly<Pose>, from: number, to: number): Segment {
  heading.radians = pose.yaw;
  solveAngle(heading);
  const headingX = -heading.sine;
  const headingZ = -heading.cosine;
  out.x = pose.x + headingX * from;
  out.z = pose.z + headingZ * from;
  out.dx = headingX * (to - from);
  out.dz = headingZ * (to - from);
  return out;
}

/** The share of the segment, from 0 to 1, at which it passes closest to a point. */
export function closestShare(segment: Readonly<Segment>, x: number, z: number): number {
  const { dx, dz } = segment;
  return clamp(((x - segment.x) * dx + (z - segment.z) * dz) / (dx * dx + dz * dz || 1), 0, 1);
}

export function distanceToSegment(segment: Readonly<Segment>, x: number, z: number): number {
  const share = closestShare(segment, x, z);
  return length2(segment.x + segment.dx * share - x, segment.z + segment.dz * share - z);
}

function straddles(line: Readonly<Segment>, other: Readonly<Segment>): boolean {
  const startSide = line.dx * (other.z - line.z) - line.dz * (other.x - line.x);
  const endSide = startSide + line.dx * other.dz - line.dz * other.dx;
  return startSide * endSide < 0;
}

export function distanceBetweenSegments(a: Readonly<Segment>, b: Readonly<Segment>): number {
  if (straddles(a, b) && straddles(b, a)) return 0;
  return Math.min(
    distanceToSegment(a, b.x, b.z),
    distanceToSegment(a, b.x + b.dx, b.z + b.dz),
    distanceToSegment(b, a.x, a.z),
    distanceToSegment(b, a.x + a.dx, a.z + a.dz),
  );
}
