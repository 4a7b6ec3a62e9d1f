import type { GroundPoint } from '#common/math/point.ts';
import { gatherObstacles } from './obstacles.ts';
import { createSegment, setSegment } from './segments.ts';
import { clearanceOf } from './shapes.ts';
import { isScreened } from './sight-line.ts';
import { isOpenAt, isWalkable, type Terrain } from './terrain.ts';
import type { Walker } from './walker.ts';

export const GOLDEN_ANGLE = 2.399963;
const SEARCH_POINTS_PER_METRE = 4;
/** Metres of room beyond the body, enough to turn in. */
const ELBOW_ROOM = 0.5;

const point = createSegment();

/** Whether anything in the walker's way comes within `room` of a spot. */
export function isObstructed(
  { obstacles, shapes }: Terrain,
  walker: Walker,
  x: number,
  z: number,
  room: number,
): boolean {
  gatherObstacles(obstacles, x, z, room, walker.stepOver, shapes, walker.height);
  setSegment(point, x, z, 0, 0);
  for (let index = 0; index < shapes.count; index++)
    if (clearanceOf(shapes, index, point) < room) return true;
  return false;
}

/** Moves `spot` outwards in a spiral, but through no wall, to where the walker can stand and `isTaken` has no objection. */
export function findFreeSpot(
  terrain: Terrain,
  walker: Walker,
  spot: GroundPoint,
  within: number,
  isTaken: (x: number, z: number) => boolean,
): boolean {
  const room = Math.max(walker.radius, walker.front / 2) + ELBOW_ROOM;
  for (let step = 0; step < within * SEARCH_POINTS_PER_METRE; step++) {
    const distance = step / SEARCH_POINTS_PER_METRE;
    const x = spot.x + distance * Math.cos(step * GOLDEN_ANGLE);
    const z = spot.z + distance * Math.sin(step * GOLDEN_ANGLE);
    if (
      !isOpenAt(terrain, x, z) ||
      !isWalkable(terrain, walker, x, z) ||
      isObstructed(terrain, walker, x, z, room)
    )
      continue;
    if (isTaken(x, z) || (step > 0 && isScreened(terrain, { x, z }, spot, walker.stepOver, 'walls')))
      continue;
    spot.x = x;
    spot.z = z;
    return true;
  }
  return false;
}
