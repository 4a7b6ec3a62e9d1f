import type { Land } from '../land/land.ts';
import { length2, length3, type Point } from '../math/point.ts';
import type { Solid } from './solid.ts';
import {
  heightOnTriangle,
  heightOverPlane,
  NORMAL_OFFSET,
  nearestOnTriangle,
  TRIANGLE_STRIDE,
} from './triangle.ts';

/** The upward part of the normal of the steepest ground that holds a foot: 50 degrees. */
export const WALKABLE_NORMAL_Y = 0.64;
const SLOPE_SAMPLE_METRES = 0.25;

/** Where a sphere overlaps a solid: the way out, and how far. */
export interface Contact {
  readonly normal: Point;
  depth: number;
  solid: Solid | null;
}

export function createContact(): Contact {
  return { normal: { x: 0, y: 1, z: 0 }, depth: 0, solid: null };
}

const nearest: Point = { x: 0, y: 0, z: 0 };

function touchTrunk(trunk: Solid, centre: Point, radius: number, contact: Contact): void {
  const distance = length2(centre.x - trunk.x, centre.z - trunk.z);
  const depth = trunk.radius + radius - distance;
  if (depth <= contact.depth) return;
  contact.depth = depth;
  contact.normal.x = distance > 0 ? (centre.x - trunk.x) / distance : 1;
  contact.normal.y = 0;
  contact.normal.z = distance > 0 ? (centre.z - trunk.z) / distance : 0;
}

function touchMesh(triangles: Float64Array, centre: Point, radius: number, contact: Contact): void {
  for (let at = 0; at < triangles.length; at += TRIANGLE_STRIDE) {
    // Faces are one-sided, so that a body which somehow starts inside can walk out.
    const height = heightOverPlane(triangles, at, centre);
    if (height <= 0 || height >= radius) continue;
    nearestOnTriangle(triangles, at, centre, nearest);
    const distance = length3(centre.x - nearest.x, centre.y - nearest.y, centre.z - nearest.z);
    if (radius - distance <= contact.depth) continue;
    contact.depth = radius - distance;
    contact.normal.x = (centre.x - nearest.x) / distance;
    contact.normal.y = (centre.y - nearest.y) / distance;
    contact.normal.z = (centre.z - nearest.z) / distance;
  }
}

/** Finds a sphere's deepest overlap with any of the solids, if it has one. */
export function findContact(
  solids: readonly Solid[],
  centre: Point,
  radius: number,
  contact: Contact,
): boolean {
  contact.depth = 0;
  for (const solid of solids) {
    if (centre.y - radius > solid.top || centre.y + radius < solid.bottom) continue;
    const { depth } = contact;
    if (solid.triangles) touchMesh(solid.triangles, centre, radius, contact);
    else touchTrunk(solid, centre, radius, contact);
    if (contact.depth > depth) contact.solid = solid;
  }
  return contact.depth > 0;
}

/** The highest face at a spot that is no higher than `ceiling` and no steeper than `minNormalY`, or -Infinity. */
export function solidFloorAt(
  solids: readonly Solid[],
  x: number,
  z: number,
  ceiling: number,
  minNormalY: number = WALKABLE_NORMAL_Y,
): number {
  let floor = Number.NEGATIVE_INFINITY;
  for (const { triangles } of solids) {
    if (!triangles) continue;
    for (let at = 0; at < triangles.length; at += TRIANGLE_STRIDE) {
      if (triangles[at + NORMAL_OFFSET + 1] < minNormalY) continue;
      const height = heightOnTriangle(triangles, at, x, z);
      if (height > floor && height <= ceiling) floor = height;
    }
  }
  return floor;
}

export function landNormalAt(land: Land, x: number, z: number, normal: Point): Point {
  const fallX = land.heightAt(x - SLOPE_SAMPLE_METRES, z) - land.heightAt(x + SLOPE_SAMPLE_METRES, z);
  const fallZ = land.heightAt(x, z - SLOPE_SAMPLE_METRES) - land.heightAt(x, z + SLOPE_SAMPLE_METRES);
  const length = length3(fallX, 2 * SLOPE_SAMPLE_METRES, fallZ);
  normal.x = fallX / length;
  normal.y = (2 * SLOPE_SAMPLE_METRES) / length;
  normal.z = fallZ / length;
  return normal;
}
