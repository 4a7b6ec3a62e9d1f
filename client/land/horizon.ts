// What the drawn ground hides from every eye within one patch. Each triangle is widened by the patch's
// radius and counts only as high as its lowest corner, so the patch's middle speaks for all of it.
import { groundDistance, length2, type Point } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';

const BEARINGS = 256;
const RINGS = 88;
const FIRST_RING_METRES = 30;
const RINGS_PER_LOG = 1 / Math.log(1.06);
/** The patch reaches this far above the eye that it was made for. */
export const HEADROOM_METRES = 3;

/** x, y and z for each vertex, then the least and greatest height that each can be drawn at. */
export interface Vertices {
  readonly positions: Float32Array;
  readonly lows: Float32Array;
  readonly highs: Float32Array;
}

/** An upright cylinder. */
export interface Bounds {
  x: number;
  z: number;
  radius: number;
  bottom: number;
  top: number;
}

export interface Horizon {
  /** The middle of the patch's top. */
  readonly eye: Point;
  readonly radius: number;
  /** By ring and bearing: a sight line that climbs less than this meets the ground at or before that ring. */
  readonly slopes: Float32Array;
}

/** Fills `out` for the triangle whose corners start at `first`. */
export function boundTriangle(
  { positions, lows, highs }: Vertices,
  corners: Uint32Array,
  first: number,
  out: Bounds,
): Bounds {
  const a = corners[first];
  const b = corners[first + 1];
  const c = corners[first + 2];
  // The first side is the long one, so this is the smallest circle round a right triangle.
  out.x = (positions[3 * a] + positions[3 * b]) / 2;
  out.z = (positions[3 * a + 2] + positions[3 * b + 2]) / 2;
  out.radius = Math.max(
    length2(positions[3 * a] - out.x, positions[3 * a + 2] - out.z),
    length2(positions[3 * c] - out.x, positions[3 * c + 2] - out.z),
  );
  out.bottom = Math.min(lows[a], lows[b], lows[c]);
  out.top = Math.max(highs[a], highs[b], highs[c]);
  return out;
}

function ringAt(metres: number): number {
  return Math.log(metres / FIRST_RING_METRES) * RINGS_PER_LOG;
}

/** Between one and two turns, so that a spread either side stays positive. */
function bearingOf(dx: number, dz: number): number {
  return (Math.atan2(dz, dx) / TAU + 1.5) * BEARINGS;
}

/** At least the bearings that a circle spans to each side of its middle. */
function spreadOf(radius: number, metres: number): number {
  if (radius >= metres) return BEARINGS / 2;
  return BEARINGS * Math.min(0.25, radius / Math.sqrt(metres * metres - radius * radius) / TAU);
}

function lowerFloors(floors: Float32Array, eye: Point, { x, z, bottom }: Bounds, radius: number): void {
  const metres = length2(x - eye.x, z - eye.z);
  const firstRing = Math.ceil(ringAt(Math.max(FIRST_RING_METRES, metres - radius)));
  const lastRing = Math.min(RINGS - 1, ringAt(metres + radius));
  if (firstRing > lastRing) return;
  const bearing = bearingOf(x - eye.x, z - eye.z);
  const spread = spreadOf(radius, metres);
  for (let ring = firstRing; ring <= lastRing; ring++) {
    for (let each = Math.floor(bearing - spread); each <= bearing + spread; each++) {
      const at = ring * BEARINGS + (each % BEARINGS);
      if (bottom < floors[at]) floors[at] = bottom;
    }
  }
}

/** A horizon that hides nothing. */
export function openHorizon(eye: Point, radius: number): Horizon {
  const slopes = new Float32Array(RINGS * BEARINGS).fill(-Infinity);
  return { eye: { ...eye, y: eye.y + HEADROOM_METRES }, radius, slopes };
}

/** Raises an open horizon to the ground that these triangles draw. */
export function traceHorizon(
  { eye, radius, slopes }: Horizon,
  vertices: Vertices,
  corners: Uint32Array,
): void {
  const floors = new Float32Array(slopes.length).fill(Infinity);
  const bounds: Bounds = { x: 0, z: 0, radius: 0, bottom: 0, top: 0 };
  for (let first = 0; first < corners.length; first += 3) {
    boundTriangle(vertices, corners, first, bounds);
    lowerFloors(floors, eye, bounds, bounds.radius + radius);
  }
  for (let ring = 0; ring < RINGS; ring++) {
    const metres = FIRST_RING_METRES * Math.exp(ring / RINGS_PER_LOG);
    for (let at = ring * BEARINGS; at < (ring + 1) * BEARINGS; at++) {
      const own = floors[at] === Infinity ? -Infinity : (floors[at] - eye.y) / metres;
      slopes[at] = ring > 0 ? Math.max(own, slopes[at - BEARINGS]) : own;
    }
  }
}

/** Whether an eye is in the patch. If not, the horizon says nothing about what it sees. */
export function holdsFor(horizon: Horizon, eye: Readonly<Point>): boolean {
  return eye.y <= horizon.eye.y && groundDistance(eye, horizon.eye) <= horizon.radius;
}

/** Whether the ground hides all of an upright cylinder, up to the height `top`, from the whole patch. */
export function isBelowHorizon(
  { eye, slopes }: Horizon,
  x: number,
  z: number,
  radius: number,
  top: number,
): boolean {
  const metres = length2(x - eye.x, z - eye.z);
  if (metres - radius <= FIRST_RING_METRES) return false;
  const ring = Math.min(RINGS - 1, Math.floor(ringAt(metres - radius)));
  const slope = (top - eye.y) / (top > eye.y ? metres - radius : metres + radius);
  const bearing = bearingOf(x - eye.x, z - eye.z);
  const spread = spreadOf(radius, metres);
  for (let each = Math.floor(bearing - spread); each <= bearing + spread; each++) {
    if (slope >= slopes[ring * BEARINGS + (each % BEARINGS)]) return false;
  }
  return true;
}
