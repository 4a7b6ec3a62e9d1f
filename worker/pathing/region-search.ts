import { type GroundPoint, groundDistance, length2 } from '#common/math/point.ts';
import { chartBeside, type Quest, regionOf, type Spot } from './chart.ts';
import { BLOCKED, CHART_SIDE } from './clearings.ts';

/** Above 1, it gives up a little length for a much smaller search. */
const GREED = 1.2;
/** The most regions that a search opens. Their charts must all fit in the atlas at once. */
const MAX_REGIONS = 300;
const REGION_WORK = 8;
/** East, west, south and north. */
const BORDERS = [
  { x: 1, z: 0 },
  { x: -1, z: 0 },
  { x: 0, z: 1 },
  { x: 0, z: -1 },
];

interface Visit extends Spot {
  readonly before: Visit | null;
  readonly cost: number;
  readonly estimate: number;
}

function keyOf({ chart, clearing }: Spot): number {
  return chart.cell * chart.tiles.length + regionOf(chart, clearing);
}

/** For each region across one border that this region touches, the best tile to enter it by. */
function cross(quest: Quest, from: Visit, border: GroundPoint, goal: Spot): Iterable<Visit> {
  const last = CHART_SIDE - 1;
  const own = regionOf(from.chart, from.clearing);
  const best = new Map<number, Visit>();
  let chart = null;
  for (let along = 0; along < CHART_SIDE; along++) {
    const column = border.x === 0 ? along : border.x > 0 ? 0 : last;
    const row = border.z === 0 ? along : border.z > 0 ? 0 : last;
    const inside = from.chart.tiles[(row + border.z * last) * CHART_SIDE + column + border.x * last];
    if (regionOf(from.chart, inside) !== own) continue;
    chart ??= chartBeside(quest, from.chart, border.x, border.z);
    if (chart === null) break;
    const clearing = chart.tiles[row * CHART_SIDE + column];
    const region = regionOf(chart, clearing);
    const x = chart.west + column + 0.5;
    const z = chart.north + row + 0.5;
    const cost = from.cost + length2(x - from.x, z - from.z);
    const estimate = cost + GREED * length2(goal.x - x, goal.z - z);
    if (clearing === BLOCKED || estimate >= (best.get(region)?.estimate ?? Infinity)) continue;
    best.set(region, { x, z, chart, clearing, before: from, cost, estimate });
  }
  return best.values();
}

function stopsTo(last: Visit): Spot[] {
  const stops: Spot[] = [];
  for (let visit: Visit | null = last; visit !== null; visit = visit.before) stops.push(visit);
  return stops.reverse();
}

function takeBest(open: Visit[]): Visit {
  let best = 0;
  for (let index = 1; index < open.length; index++)
    if (open[index].estimate < open[best].estimate) best = index;
  return open.splice(best, 1)[0];
}

/**
 * A* over the regions of cells: the upper level of the hierarchy. Returns where the way enters each cell,
 * and then the goal, unless that is too far off to search at once.
 */
export function searchRegions(quest: Quest, start: Spot, goal: Spot): Spot[] | 'none' | 'pending' {
  let nearest: Visit = { ...start, before: null, cost: 0, estimate: 0 };
  const open = [nearest];
  const closed = new Set<number>();
  while (open.length > 0) {
    const visit = takeBest(open);
    if (closed.has(keyOf(visit))) continue;
    if (keyOf(visit) === keyOf(goal)) return [...stopsTo(visit), goal];
    if (groundDistance(visit, goal) < groundDistance(nearest, goal)) nearest = visit;
    if (closed.add(keyOf(visit)).size > MAX_REGIONS) return stopsTo(nearest);
    if (quest.allowance < 0) return 'pending';
    quest.atlas.terrain.work += REGION_WORK;
    for (const border of BORDERS) {
      for (const next of cross(quest, visit, border, goal)) {
        if (!closed.has(keyOf(next)) && next.cost + groundDistance(next, goal) < quest.longest)
          open.push(next);
      }
    }
  }
  return 'none';
}
