import { type GroundPoint, length2 } from '#common/math/point.ts';
import { clamp } from '#common/math/scalar.ts';
import { type Chart, chartBeside, type Quest, type Spot } from './chart.ts';
import { BLOCKED, CHART_SIDE, EDGES } from './clearings.ts';
import { type Gate, pullTaut } from './funnel.ts';

/** Above 1, it gives up a little length for a much smaller search. */
const GREED = 1.25;
const CLEARING_WORK = 3;
/** A gate runs between the middles of its end tiles. */
const HALF_TILE = 0.5;
/** A path passes a gate from this many metres before it to as many after, which keeps it off the edges of tiles. */
const GATE_DEPTH = 0.45;
/** The estimate noted for a clearing whose best way in is settled. */
const SETTLED = -1;

/** A way into a clearing: through a gate, at `x` and `z`. */
interface Entry extends Gate, GroundPoint {
  readonly chart: Chart;
  readonly clearing: number;
  /** The way through the gate. */
  readonly dx: number;
  readonly dz: number;
  readonly before: Entry | null;
  readonly cost: number;
  readonly estimate: number;
}

interface Search {
  readonly quest: Quest;
  readonly goal: Spot;
  readonly number: number;
  /** Sorted, with the best last. A greedy search adds most entries near that end. */
  readonly open: Entry[];
}

/** The one that is on offer. */
const gate = { leftX: 0, leftZ: 0, rightX: 0, rightZ: 0 };

/** For each clearing of a chart, the least estimate for entering it so far in this search. */
function estimatesOf(chart: Chart, search: Search): Float32Array {
  if (chart.lastSearch !== search.number) {
    chart.lastSearch = search.number;
    chart.estimates.fill(Infinity);
  }
  return chart.estimates;
}

/** Where the line from (along, off) to the goal's meets the line off = 0, if it does, and otherwise the nearest spot. */
function crossing(along: number, off: number, goalAlong: number, goalOff: number): number {
  return off * goalOff < 0 ? along + ((goalAlong - along) * off) / (off - goalOff) : along;
}

function offer(search: Search, before: Entry, chart: Chart, clearing: number, dx: number, dz: number): void {
  const { leftX, leftZ, rightX, rightZ } = gate;
  const { goal, open } = search;
  let x = leftX;
  let z = leftZ;
  if (dx === 0) {
    const wanted = crossing(before.x, before.z - z, goal.x, goal.z - z);
    x = clamp(wanted, Math.min(leftX, rightX), Math.max(leftX, rightX));
  } else {
    const wanted = crossing(before.z, before.x - x, goal.z, goal.x - x);
    z = clamp(wanted, Math.min(leftZ, rightZ), Math.max(leftZ, rightZ));
  }
  const cost = before.cost + length2(x - before.x, z - before.z);
  const left = length2(goal.x - x, goal.z - z);
  const estimate = cost + GREED * left;
  if (estimate >= chart.estimates[clearing] || cost + left > search.quest.longest) return;
  chart.estimates[clearing] = estimate;
  let place = open.length;
  for (; place > 0 && open[place - 1].estimate < estimate; place--) open[place] = open[place - 1];
  open[place] = { x, z, leftX, leftZ, rightX, rightZ, chart, clearing, dx, dz, before, cost, estimate };
}

/** Offers every clearing that lies across one side of the entry's: east or west by `dx`, or south or north by `dz`. */
function crossSide(search: Search, from: Entry, dx: number, dz: number): void {
  const runsEastWest = dx === 0;
  const outwards = dx + dz;
  // Edges come as west, north, east, south.
  const along = runsEastWest ? 0 : 1;
  const { edges } = from.chart;
  const first = from.clearing * EDGES;
  const edge = edges[first + 1 - along + (outwards > 0 ? 2 : 0)];
  const beyond = outwards > 0 ? edge : edge - 1;
  const chart =
    beyond >= 0 && beyond < CHART_SIDE ? from.chart : chartBeside(search.quest, from.chart, dx, dz);
  if (chart === null) return;
  const estimates = estimatesOf(chart, search);
  const origin = ((beyond + CHART_SIDE) % CHART_SIDE) * (runsEastWest ? CHART_SIDE : 1);
  const step = runsEastWest ? 1 : CHART_SIDE;
  const end = edges[first + along + 2];
  for (let at = edges[first + along]; at < end; at++) {
    const clearing = chart.tiles[origin + at * step];
    if (clearing === BLOCKED) continue;
    const low = at + HALF_TILE;
    at = Math.min(end, chart.edges[clearing * EDGES + along + 2]) - 1;
    if (estimates[clearing] === SETTLED) continue;
    // Facing east or north, the lower end is on the left.
    const left = dx > 0 || dz < 0 ? low : at + HALF_TILE;
    const right = low + at + HALF_TILE - left;
    gate.leftX = from.chart.west + (runsEastWest ? left : edge);
    gate.leftZ = from.chart.north + (runsEastWest ? edge : left);
    gate.rightX = from.chart.west + (runsEastWest ? right : edge);
    gate.rightZ = from.chart.north + (runsEastWest ? edge : right);
    offer(search, from, chart, clearing, dx, dz);
  }
}

function shifted({ leftX, leftZ, rightX, rightZ, dx, dz }: Entry, metres: number): Gate {
  const x = dx * metres;
  const z = dz * metres;
  return { leftX: leftX + x, leftZ: leftZ + z, rightX: rightX + x, rightZ: rightZ + z };
}

function pathTo(last: Entry, start: Spot, goal: Spot): GroundPoint[] {
  const gates: Gate[] = [];
  for (let entry = last; entry.before !== null; entry = entry.before)
    gates.push(shifted(entry, GATE_DEPTH), shifted(entry, -GATE_DEPTH));
  return pullTaut(start, gates.reverse(), goal);
}

/** A* over clearings: the lower level of the hierarchy. It is `lost` once it has opened `most` of them. */
export function searchClearings(
  quest: Quest,
  start: Spot,
  goal: Spot,
  most: number,
): GroundPoint[] | 'none' | 'pending' | 'lost' {
  const { atlas } = quest;
  const { x, z, chart, clearing } = start;
  const open: Entry[] = [
    {
      x,
      z,
      leftX: x,
      leftZ: z,
      rightX: x,
      rightZ: z,
      chart,
      clearing,
      dx: 0,
      dz: 0,
      before: null,
      cost: 0,
      estimate: 0,
    },
  ];
  const search = { quest, goal, number: ++atlas.searches, open };
  let opened = 0;
  for (let entry = open.pop(); entry !== undefined; entry = open.pop()) {
    if (entry.chart.cell === goal.chart.cell && entry.clearing === goal.clearing)
      return pathTo(entry, start, goal);
    const estimates = estimatesOf(entry.chart, search);
    if (estimates[entry.clearing] === SETTLED) continue;
    estimates[entry.clearing] = SETTLED;
    if (quest.allowance < 0) return 'pending';
    if (++opened > most) return 'lost';
    atlas.terrain.work += CLEARING_WORK;
    crossSide(search, entry, 1, 0);
    crossSide(search, entry, -1, 0);
    crossSide(search, entry, 0, 1);
    crossSide(search, entry, 0, -1);
  }
  return 'none';
}
