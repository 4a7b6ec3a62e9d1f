import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import { type Atlas, spotAt } from './chart.ts';

/** Metres past a path's first corner within which a waypoint is chosen, and between the points tried. */
const LOOK_PAST = 24;
const LOOK_STEP = 1.5;
const TILES_PER_WORK = 2;

/** Walks the tiles under a straight line, never cutting a corner. */
function isLineClear(atlas: Atlas, body: number, from: GroundPoint, to: GroundPoint): boolean {
  let x = Math.floor(from.x);
  let z = Math.floor(from.z);
  const columns = Math.floor(to.x) - x;
  const rows = Math.floor(to.z) - z;
  const tiles = Math.abs(columns) + Math.abs(rows);
  atlas.terrain.work += Math.ceil(tiles / TILES_PER_WORK);
  for (let left = tiles, lean = Math.abs(columns) - Math.abs(rows); left > 0; left--) {
    if (lean > 0) x += Math.sign(columns);
    else z += Math.sign(rows);
    lean += lean > 0 ? -2 * Math.abs(rows) : 2 * Math.abs(columns);
    if (spotAt(atlas, body, x, z) === null) return false;
  }
  return true;
}

/**
 * Sets `out` to a point of the path that can be walked to in a straight line, and says whether that is its
 * end. It looks past the first corner, which may be a slight one.
 */
export function findWaypoint(
  atlas: Atlas,
  body: number,
  path: readonly GroundPoint[],
  out: GroundPoint,
): boolean {
  let reached = path[1];
  let next = 2;
  for (let looked = 0; next < path.length && looked < LOOK_PAST; looked += LOOK_STEP) {
    const share = Math.min(1, LOOK_STEP / groundDistance(reached, path[next]));
    const further = { x: lerp(reached.x, path[next].x, share), z: lerp(reached.z, path[next].z, share) };
    // One who stands at a corner needs a point beyond it.
    if (groundDistance(path[0], reached) > 1 && !isLineClear(atlas, body, path[0], further)) break;
    reached = further;
    if (share === 1) next++;
  }
  out.x = reached.x;
  out.z = reached.z;
  return next === path.length;
}
