import { distance, type Point } from '../math/point.ts';
import { lerp } from '../math/scalar.ts';
import { createContact, findContact, solidFloorAt } from './queries.ts';
import type { Solid } from './solid.ts';
import type { Terrain } from './terrain.ts';

/** A ray is a small sphere that advances by its own radius, so it passes through nothing. */
const RAY_RADIUS = 0.08;

export interface RayEnd extends Point {
  /** What stopped it, if anything did. */
  met: Solid | 'land' | null;
}

const contact = createContact();

/** Goes from one point towards another, until it meets the land or a solid. */
export function castRay(terrain: Terrain, from: Readonly<Point>, to: Readonly<Point>): RayEnd {
  const metres = distance(from, to);
  const samples = Math.ceil(metres / RAY_RADIUS);
  const solids = terrain.solidsNear((from.x + to.x) / 2, (from.z + to.z) / 2, metres / 2 + RAY_RADIUS);
  const end: RayEnd = { x: from.x, y: from.y, z: from.z, met: null };
  for (let sample = 1; sample <= samples && !end.met; sample++) {
    end.x = lerp(from.x, to.x, sample / samples);
    end.y = lerp(from.y, to.y, sample / samples);
    end.z = lerp(from.z, to.z, sample / samples);
    if (end.y < terrain.land.heightAt(end.x, end.z)) end.met = 'land';
    else if (findContact(solids, end, RAY_RADIUS, contact)) end.met = contact.solid;
  }
  return end;
}

/** The highest ground or floor at a spot that is no higher than `ceiling`. */
export function floorAt(terrain: Terrain, x: number, z: number, ceiling: number): number {
  return Math.max(terrain.land.heightAt(x, z), solidFloorAt(terrain.solidsNear(x, z, 0), x, z, ceiling));
}

/** Whether there is anything solid above a point. */
export function isSheltered(terrain: Terrain, { x, y, z }: Readonly<Point>): boolean {
  return solidFloorAt(terrain.solidsNear(x, z, 0), x, z, Infinity, Number.EPSILON) > y;
}
