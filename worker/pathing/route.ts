import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { type Atlas, type Quest, type Spot, spotAt } from './chart.ts';
import { searchClearings } from './clearing-search.ts';
import { GOLDEN_ANGLE } from './free-spot.ts';
import { searchRegions } from './region-search.ts';
import { isScreened } from './sight-line.ts';

/** Clearings are searched alone for a goal within this many metres, until this many have been opened. */
const DIRECT = { metres: 800, clearings: 700 };
/** Otherwise regions show the way, and clearings are searched for this many cells of it. */
const GUIDED = { stops: 3, clearings: 4000 };
/** An end that is on a blocked tile is sought in a spiral of this many points, this many metres apart. */
const END_POINTS = 24;
const END_STEP = 0.15;

/**
 * A path is the corners of a taut line. A `partial` one is the first stretch of a long or winding way.
 * `pending` ran out of work, and gets further when asked again, since the charts that it drew are kept.
 */
export type Route =
  { result: 'complete' | 'partial'; path: GroundPoint[] } | { result: 'pending' } | { result: 'none' };

/** The nearest walkable tile that is on the same side of every wall. */
function findEnd(atlas: Atlas, body: number, point: Readonly<GroundPoint>): Spot | null {
  for (let step = 0; step < END_POINTS; step++) {
    const x = point.x + step * END_STEP * Math.cos(step * GOLDEN_ANGLE);
    const z = point.z + step * END_STEP * Math.sin(step * GOLDEN_ANGLE);
    const spot = spotAt(atlas, body, x, z);
    if (spot !== null && !isScreened(atlas.terrain, point, spot, atlas.walkers[body].stepOver, 'walls'))
      return spot;
  }
  return null;
}

function toRoute(path: GroundPoint[] | 'none' | 'pending' | 'lost', isWhole: boolean): Route {
  if (typeof path !== 'string') return { result: isWhole ? 'complete' : 'partial', path };
  return { result: path === 'pending' ? 'pending' : 'none' };
}

export function findRoute(
  atlas: Atlas,
  body: number,
  from: Readonly<GroundPoint>,
  to: Readonly<GroundPoint>,
  { longest, allowance }: Pick<Quest, 'longest' | 'allowance'>,
): Route {
  const quest = { atlas, body, longest, allowance };
  const start = findEnd(atlas, body, from);
  const goal = findEnd(atlas, body, to);
  if (start === null || goal === null) return { result: 'none' };
  if (groundDistance(start, goal) < DIRECT.metres) {
    const path = searchClearings(quest, start, goal, DIRECT.clearings);
    if (path !== 'lost') return toRoute(path, true);
  }
  const stops = searchRegions(quest, start, goal);
  if (typeof stops === 'string') return { result: stops };
  const aim = stops[Math.min(GUIDED.stops, stops.length - 1)];
  return toRoute(searchClearings(quest, start, aim, GUIDED.clearings), aim === goal);
}
