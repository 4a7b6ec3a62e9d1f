import type { Ellipsoid, Outline, Profile, Vector } from '#common/figures/source.ts';
import { toRadians } from '#common/math/angle.ts';
import { length3 } from '#common/math/point.ts';
import { clamp, lerp } from '#common/math/scalar.ts';
import { type Placement, placePoint } from './placement.ts';
import type { Segment } from './spline.ts';
import { dot, length, mix, scale, subtract } from './vector.ts';

/** Half the stretch over which a profile's top view is averaged, which softens its corners. */
const TOP_SMOOTHING = 0.08;

/** A simple form as a signed distance, negative inside. */
export interface Primitive {
  distance: (x: number, y: number, z: number) => number;
  bone: string;
  /** Its size across, which sets how softly its bone's pull fades. */
  girth: number;
  /** A sphere that holds it. */
  centre: Vector;
  radius: number;
}

/** The smaller of two distances, with a fillet where they are within `blend` of each other. */
export function smoothMin(a: number, b: number, blend: number): number {
  const overlap = Math.max(blend - Math.abs(a - b), 0) / blend;
  return Math.min(a, b) - (overlap * overlap * blend) / 4;
}

export function capsule({ from, to, bone }: Segment): Primitive {
  const [startX, startY, startZ] = from.at;
  const span = subtract(to.at, from.at);
  const [spanX, spanY, spanZ] = span;
  const perSquaredLength = 1 / dot(span, span);
  return {
    bone,
    girth: from.halfDepth,
    centre: mix(from.at, to.at, 0.5),
    radius: length(span) / 2 + Math.max(from.halfWidth, from.halfDepth, to.halfWidth, to.halfDepth),
    distance(pointX, pointY, pointZ) {
      const x = pointX - startX;
      const y = pointY - startY;
      const z = pointZ - startZ;
      const t = clamp((x * spanX + y * spanY + z * spanZ) * perSquaredLength, 0, 1);
      const width = lerp(from.halfWidth, to.halfWidth, t);
      const depth = lerp(from.halfDepth, to.halfDepth, t);
      const stretched = length3(((x - spanX * t) * depth) / width, y - spanY * t, z - spanZ * t) - depth;
      // Stretching x overstates the distance beside a narrow section.
      return width < depth ? stretched * (0.5 + (0.5 * width) / depth) : stretched;
    },
  };
}

export function ellipsoid(shape: Ellipsoid, placement: Placement): Primitive {
  const centre = placePoint(placement, shape.at);
  const radii = scale(shape.radii, placement.scale);
  const [centreX, centreY, centreZ] = centre;
  const [radiusX, radiusY, radiusZ] = radii;
  const pitch = placement.pitch + toRadians(shape.pitch ?? 0);
  const cos = Math.cos(pitch);
  const sin = Math.sin(pitch);
  const girth = Math.min(...radii);
  return {
    bone: shape.bone ?? placement.bone,
    girth,
    centre,
    radius: Math.max(...radii),
    distance(pointX, pointY, pointZ) {
      const x = (pointX - centreX) / radiusX;
      const y = ((pointY - centreY) * cos - (pointZ - centreZ) * sin) / radiusY;
      const z = ((pointZ - centreZ) * cos + (pointY - centreY) * sin) / radiusZ;
      const level = length3(x, y, z);
      const slope = length3(x / radiusX, y / radiusY, z / radiusZ);
      return slope > 0 ? (level * (level - 1)) / slope : -girth;
    },
  };
}

function valueAlong(outline: Outline, z: number): number {
  let index = 0;
  while (index < outline.length - 2 && z > outline[index + 1][0]) index++;
  const from = outline[index];
  const to = outline[index + 1];
  return lerp(from[1], to[1], clamp((z - from[0]) / (to[0] - from[0]), 0, 1));
}

function distanceToPolygon(corners: Outline, z: number, y: number): number {
  let nearest = Infinity;
  let sign = 1;
  let previous = corners[corners.length - 1];
  for (const corner of corners) {
    const edgeZ = previous[0] - corner[0];
    const edgeY = previous[1] - corner[1];
    const offsetZ = z - corner[0];
    const offsetY = y - corner[1];
    const t = clamp((offsetZ * edgeZ + offsetY * edgeY) / (edgeZ * edgeZ + edgeY * edgeY), 0, 1);
    nearest = Math.min(nearest, (offsetZ - edgeZ * t) ** 2 + (offsetY - edgeY * t) ** 2);
    const crossesEdge = corner[1] > y !== previous[1] > y && offsetZ < (edgeZ * offsetY) / edgeY;
    if (crossesEdge) sign = -sign;
    previous = corner;
  }
  return sign * Math.sqrt(nearest);
}

export function extrusion(shape: Profile, placement: Placement): Primitive {
  const { side, top, round, lean, widestAt = 0 } = shape;
  const { origin, scale: size } = placement;
  const cos = Math.cos(placement.pitch);
  const sin = Math.sin(placement.pitch);
  const middle = (top[0][0] + top[top.length - 1][0]) / 2;
  const widest = Math.max(...top.map(([, halfWidth]) => halfWidth));
  return {
    bone: shape.bone ?? placement.bone,
    girth: 0.6 * widest * size,
    centre: placePoint(placement, [0, 0, middle]),
    radius: Math.max(...side.map(([z, y]) => length3(widest, y, z - middle))) * size,
    distance(pointX, pointY, pointZ) {
      const y = ((pointY - origin[1]) * cos - (pointZ - origin[2]) * sin) / size;
      const z = ((pointZ - origin[2]) * cos + (pointY - origin[1]) * sin) / size;
      const halfWidth = (valueAlong(top, z - TOP_SMOOTHING) + valueAlong(top, z + TOP_SMOOTHING)) / 2;
      const outsideWall = pointX / size - halfWidth * (1 - lean * clamp(y - widestAt, -1, 1));
      return -smoothMin(-distanceToPolygon(side, z, y), -outsideWall, round) * size;
    },
  };
}
