import { Ray, Vector3 } from 'three';
import type { Terrain } from '#common/collision/terrain.ts';
import { TRIANGLE_STRIDE } from '#common/collision/triangle.ts';
import type { Point } from '#common/math/point.ts';
import { hashBits } from '#common/math/random.ts';
import { smoothstep } from '#common/math/scalar.ts';

/** Footsteps lie on the ground, which must not hide them. */
const SOURCE_LIFT_METRES = 0.5;
/** Sound goes round a wall that is further off than this. */
const WALLS_METRES = 24;
const HILL_SAMPLES = 8;
/** A ridge this far above the line muffles all that a hill can. */
const RIDGE_METRES = 6;
const HILL_COVER = 0.7;
const FRESH_MS = 200;

const ray = new Ray();
const end = new Vector3();
const probe = new Vector3();
const corners = [new Vector3(), new Vector3(), new Vector3()] as const;

function crosses(triangles: Float64Array, metres: number): boolean {
  for (let at = 0; at < triangles.length; at += TRIANGLE_STRIDE) {
    for (let corner = 0; corner < corners.length; corner++)
      corners[corner].fromArray(triangles, at + corner * 3);
    if (ray.intersectTriangle(...corners, false, probe) && probe.distanceTo(ray.origin) < metres) return true;
  }
  return false;
}

/** Trunks have no triangles, and are too thin to matter. */
function meetsWall(terrain: Terrain, metres: number): boolean {
  ray.at(metres / 2, probe);
  return terrain.solidsNear(probe.x, probe.z, metres / 2).some(({ x, z, radius, bottom, top, triangles }) => {
    const reach = Math.hypot(radius, (top - bottom) / 2);
    return (
      triangles &&
      ray.distanceToPoint(probe.set(x, (top + bottom) / 2, z)) < reach &&
      crosses(triangles, metres)
    );
  });
}

/** How much of a sound is shut out on its way: 1 behind a wall or a rock, less behind a hill, 0 in the open. */
export function coverBetween(terrain: Terrain, listener: Readonly<Point>, source: Readonly<Point>): number {
  end.copy(source).y += SOURCE_LIFT_METRES;
  ray.origin.copy(listener);
  ray.lookAt(end);
  const metres = ray.origin.distanceTo(end);
  if (meetsWall(terrain, Math.min(metres, WALLS_METRES))) return 1;
  let ridge = 0;
  for (let sample = 1; sample < HILL_SAMPLES; sample++) {
    ray.at((metres * sample) / HILL_SAMPLES, probe);
    ridge = Math.max(ridge, terrain.land.heightAt(probe.x, probe.z) - probe.y);
  }
  return HILL_COVER * smoothstep(0, RIDGE_METRES, ridge);
}

/** Every playing sound asks at every frame, so answers are kept for a moment. */
export function createCoverMemory(
  terrain: Terrain,
  listener: Readonly<Point>,
): (source: Readonly<Point>) => number {
  const answers = new Map<number, number>();
  let staleAt = 0;
  return (source) => {
    if (performance.now() > staleAt) {
      answers.clear();
      staleAt = performance.now() + FRESH_MS;
    }
    const key = hashBits(hashBits(Math.round(source.x), Math.round(source.y)), Math.round(source.z));
    const cover = answers.get(key) ?? coverBetween(terrain, listener, source);
    answers.set(key, cover);
    return cover;
  };
}
