import { type GroundPoint, groundDistance, type Point } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import { gatherObstacles } from './obstacles.ts';
import { createSegment, setSegment } from './segments.ts';
import { clearanceOf, isWall } from './shapes.ts';
import { isOpenAt, type Terrain } from './terrain.ts';

/** Metres between the ground samples under a line of sight. */
const SIGHT_STEP = 4;

const line = createSegment();
const farEnd = createSegment();

/** Whether land rises between two points. All of the land between them must be ready. */
export function isBehindLand(terrain: Terrain, from: Readonly<Point>, to: Readonly<Point>): boolean {
  const steps = Math.ceil(groundDistance(from, to) / SIGHT_STEP);
  terrain.work += steps;
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    const ground = terrain.land.heightAt(lerp(from.x, to.x, share), lerp(from.z, to.z, share));
    if (ground > lerp(from.y, to.y, share)) return true;
  }
  return false;
}

/** Whether something taller than `height` stands between two points, other than what `to` is standing on. */
export function isScreened(
  terrain: Terrain,
  from: Readonly<GroundPoint>,
  to: Readonly<GroundPoint>,
  height: number,
  by: 'walls' | 'anything',
): boolean {
  const { shapes } = terrain;
  const middleX = (from.x + to.x) / 2;
  const middleZ = (from.z + to.z) / 2;
  if (!isOpenAt(terrain, middleX, middleZ)) return false;
  gatherObstacles(terrain.obstacles, middleX, middleZ, groundDistance(from, to) / 2, height, shapes, height);
  setSegment(line, from.x, from.z, to.x - from.x, to.z - from.z);
  setSegment(farEnd, to.x, to.z, 0, 0);
  for (let index = 0; index < shapes.count; index++) {
    if (by === 'walls' && !isWall(shapes, index)) continue;
    if (clearanceOf(shapes, index, line) < 0 && clearanceOf(shapes, index, farEnd) >= 0) return true;
  }
  return false;
}
