import type { GroundPoint } from '#common/math/point.ts';
import { gatherObstacles } from './obstacles.ts';
import { isWalkable, type Terrain } from './terrain.ts';
import type { Walker } from './walker.ts';

export const GOLDEN_ANGLE = 2.399963;
const SEARCH_POINTS_PER_METRE = 4;
/** Metres of room beyond the body, enough to turn in. */
const ELBOW_ROOM = 0.5;

/** Moves `spot` outwards in a spiral to where the walker can stand and `isTaken` has no objection. */
export function findFreeSpot(
  terrain: Terrain,
  walker: Walker,
  spot: GroundPoint,
  within: number,
  isTaken: (x: number, z: number) => boolean,
): boolean {
  const room = Math.max(walker.radius, walker.front / 2) + ELBOW_ROOM;
  for (let point = 0; point < within * SEARCH_POINTS_PER_METRE; point++) {
    const distance = point / SEARCH_POINTS_PER_METRE;
    const x = spot.x + distance * Math.cos(point * GOLDEN_ANGLE);
    const z = spot.z + distance * Math.sin(point * GOLDEN_ANGLE);
    if (!isWalkable(terrain, walker, x, z)) continue;
    gatherObstacles(terrain.obstacles, x, z, room, walker.stepOver, terrain.shapes);
    if (terrain.shapes.count > 0 || isTaken(x, z)) continue;
    spot.x = x;
    spot.z = z;
    return true;
  }
  return false;
}
