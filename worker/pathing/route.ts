import { CELL_SIZE, cellAt, cellNorth, cellWest, type Grid } from '#common/grid.ts';
import { type GroundPoint, groundDistance, length2 } from '#common/math/point.ts';
import { type Atlas, BLOCKED, CHART_SIDE, type Chart, chartOf, UNSORTED } from './chart.ts';
import { GOLDEN_ANGLE } from './free-spot.ts';
import { isScreened } from './sight-line.ts';
import { isWithinBorder } from './terrain.ts';

/** Above 1, it gives up a little length for a much smaller search. */
const GREED = 1.2;
/** The most regions that a search opens. Their charts must all fit in the atlas at once. */
const MAX_REGIONS = 300;
const REGION_WORK = 8;
/** An end that is on a blocked tile is sought in a spiral of this many points, this many metres apart. */
const END_POINTS = 24;
const END_STEP = 0.15;
/** East, west, south and north. */
const BORDERS = [
  { x: 1, z: 0 },
  { x: -1, z: 0 },
  { x: 0, z: 1 },
  { x: 0, z: -1 },
];

/** A place in a region: where a route starts, ends, or enters from the cell before. */
export interface Stop extends GroundPoint {
  readonly cell: number;
  readonly chart: Chart;
  readonly region: number;
}

interface Visit extends Stop {
  readonly before: Visit | null;
  readonly cost: number;
  readonly estimate: number;
}

/**
 * `partial` leads towards a goal too far off to search at once. `pending` ran out of work, and gets
 * further when asked again, since the charts that it drew are kept.
 */
export type Route =
  { result: 'complete' | 'partial'; stops: Stop[] } | { result: 'pending' } | { result: 'none' };

export interface RouteLimits {
  /** Metres. It keeps the search for a goal that is shut in from covering the land. */
  readonly longest: number;
  /** The work that may go into drawing charts. */
  readonly allowance: number;
}

function tileAt(grid: Grid, cell: number, { x, z }: Readonly<GroundPoint>): number {
  return Math.floor(z - cellNorth(grid, cell)) * CHART_SIDE + Math.floor(x - cellWest(grid, cell));
}

/** The nearest walkable tile that is on the same side of every wall. */
function findStop(atlas: Atlas, body: number, point: Readonly<GroundPoint>): Stop | null {
  const { terrain } = atlas;
  for (let step = 0; step < END_POINTS; step++) {
    const x = Math.floor(point.x + step * END_STEP * Math.cos(step * GOLDEN_ANGLE)) + 0.5;
    const z = Math.floor(point.z + step * END_STEP * Math.sin(step * GOLDEN_ANGLE)) + 0.5;
    const cell = cellAt(terrain.land.grid, x, z);
    const chart = isWithinBorder(terrain.land, x, z) ? chartOf(atlas, body, cell) : null;
    const region = chart?.[tileAt(terrain.land.grid, cell, { x, z })] ?? BLOCKED;
    if (chart === null || region === BLOCKED) continue;
    if (!isScreened(terrain, point, { x, z }, atlas.walkers[body].stepOver, 'walls'))
      return { x, z, cell, chart, region };
  }
  return null;
}

/** For each region across one border that this region touches, the best tile to enter it by. */
function cross(atlas: Atlas, body: number, from: Visit, border: GroundPoint, goal: Stop): Iterable<Visit> {
  const { grid } = atlas.terrain.land;
  const west = cellWest(grid, from.cell) + border.x * CELL_SIZE;
  const north = cellNorth(grid, from.cell) + border.z * CELL_SIZE;
  if (!isWithinBorder(atlas.terrain.land, west + CELL_SIZE / 2, north + CELL_SIZE / 2)) return [];
  const cell = from.cell + border.z * grid.side + border.x;
  const last = CHART_SIDE - 1;
  const best = new Map<number, Visit>();
  let chart: Chart | null = null;
  for (let along = 0; along < CHART_SIDE; along++) {
    const column = border.x === 0 ? along : border.x > 0 ? 0 : last;
    const row = border.z === 0 ? along : border.z > 0 ? 0 : last;
    if (from.chart[(row + border.z * last) * CHART_SIDE + column + border.x * last] !== from.region) continue;
    chart ??= chartOf(atlas, body, cell);
    if (chart === null) break;
    const region = chart[row * CHART_SIDE + column];
    const x = west + column + 0.5;
    const z = north + row + 0.5;
    const cost = from.cost + length2(x - from.x, z - from.z);
    const estimate = cost + GREED * length2(goal.x - x, goal.z - z);
    if (region === BLOCKED || estimate >= (best.get(region)?.estimate ?? Infinity)) continue;
    best.set(region, { x, z, cell, chart, region, before: from, cost, estimate });
  }
  return best.values();
}

function stopsTo(last: Visit): Stop[] {
  const stops: Stop[] = [];
  for (let visit: Visit | null = last; visit !== null; visit = visit.before) stops.push(visit);
  return stops.reverse();
}

function takeBest(open: Visit[]): Visit {
  let best = 0;
  for (let index = 1; index < open.length; index++)
    if (open[index].estimate < open[best].estimate) best = index;
  return open.splice(best, 1)[0];
}

/** A* over the regions of cells: the upper level of the hierarchy. */
export function findRoute(
  atlas: Atlas,
  body: number,
  from: Readonly<GroundPoint>,
  to: Readonly<GroundPoint>,
  { longest, allowance }: RouteLimits,
): Route {
  const { terrain } = atlas;
  let workLimit = terrain.work + allowance;
  const start = findStop(atlas, body, from);
  const goal = findStop(atlas, body, to);
  if (start === null || goal === null) return { result: 'none' };

  let nearest: Visit = { ...start, before: null, cost: 0, estimate: 0 };
  const open = [nearest];
  const closed = new Set<number>();
  const keyOf = (stop: Stop): number => stop.cell * UNSORTED + stop.region;
  while (open.length > 0) {
    const visit = takeBest(open);
    if (closed.has(keyOf(visit))) continue;
    if (keyOf(visit) === keyOf(goal)) return { result: 'complete', stops: [...stopsTo(visit), goal] };
    if (groundDistance(visit, goal) < groundDistance(nearest, goal)) nearest = visit;
    if (closed.add(keyOf(visit)).size > MAX_REGIONS)
      return { result: 'partial', stops: [...stopsTo(nearest), nearest] };
    if (terrain.work > workLimit) return { result: 'pending' };
    // Only drawing charts uses up the allowance, or a long search could never finish.
    terrain.work += REGION_WORK;
    workLimit += REGION_WORK;
    for (const border of BORDERS) {
      for (const next of cross(atlas, body, visit, border, goal)) {
        if (!closed.has(keyOf(next)) && next.cost + groundDistance(next, goal) < longest) open.push(next);
      }
    }
  }
  return { result: 'none' };
}
