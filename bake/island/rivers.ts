import { type GroundPoint, groundDistance, length2 } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Drainage } from './drainage.ts';
import { type Field, placeOfSample } from './field.ts';
import type { Lakes } from './lakes.ts';

/** A river starts where this much ground drains through one spot, and is full size at the second figure. */
const CATCHMENT_SQUARE_METRES = { source: 240_000, full: 4_000_000 };
const HALF_WIDTH = { source: 7, full: 14 };
/** A river grows from nothing to its first width over this many metres. */
const SPRING_METRES = 70;
/** How far below the ground around it a river runs. */
const SUNK_METRES = 1.1;
/** A stream on ground steeper than this is left as a dry gully, unless it is a river already. */
const STEEPEST_SPRING = 0.16;
const SMOOTHING_ROUNDS = 10;
/** Where a river drops `leastMetres` within `reaches`, it drops all at once, into a gorge. */
const WATERFALL = { reaches: 11, leastMetres: 11, metresApart: 520, metresFromLake: 50 };

/** One point on a river. Its water runs on to `next`, which is never higher. */
export interface Reach extends GroundPoint {
  level: number;
  halfWidth: number;
  readonly isInLake: boolean;
  next: Reach | null;
}

function smoothCourses(mainStreams: ReadonlyMap<Reach, Reach>): void {
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    for (const [reach, above] of mainStreams) {
      if (!reach.next) continue;
      reach.x = (above.x + 2 * reach.x + reach.next.x) / 4;
      reach.z = (above.z + 2 * reach.z + reach.next.z) / 4;
    }
  }
}

/** Only lowers levels to one that lies downstream, so no river comes to climb. */
function gatherWaterfalls(reaches: readonly Reach[]): void {
  const falls: Reach[] = [];
  const inLakes = reaches.filter(({ isInLake }) => isInLake);
  for (const lip of reaches) {
    if (lip.halfWidth < HALF_WIDTH.source) continue;
    const below: Reach[] = [];
    for (
      let reach = lip.next;
      reach && !reach.isInLake && below.length < WATERFALL.reaches;
      reach = reach.next
    ) {
      below.push(reach);
    }
    const foot = below.at(-1);
    if (!foot || lip.level - foot.level < WATERFALL.leastMetres) continue;
    if (falls.some((fall) => groundDistance(fall, lip) < WATERFALL.metresApart)) continue;
    if (inLakes.some((reach) => groundDistance(reach, lip) < WATERFALL.metresFromLake)) continue;
    falls.push(lip);
    for (const reach of below) reach.level = foot.level;
  }
}

/** Every reach of every river, each before the one that it runs into. */
export function traceRivers(ground: Field, drainage: Drainage, lakes: Lakes): Reach[] {
  const { upstream, receivers, catchments } = drainage;
  const { values, spacing } = ground;
  const reaches = new Map<number, Reach>();
  const mainStreams = new Map<Reach, Reach>();
  const ordered: Reach[] = [];

  function reachAt(index: number): Reach {
    const level = lakes.levels[index] || Math.max(lakes.floors[index], values[index] - SUNK_METRES);
    const isInLake = lakes.levels[index] > 0;
    const reach = reaches.get(index) ?? {
      ...placeOfSample(ground, index),
      level,
      halfWidth: 0,
      isInLake,
      next: null,
    };
    reaches.set(index, reach);
    return reach;
  }

  for (const index of upstream.toReversed()) {
    const catchment = catchments[index] * spacing * spacing;
    if (catchment < CATCHMENT_SQUARE_METRES.source) continue;
    const isSteep = values[index] - values[receivers[index]] > STEEPEST_SPRING * spacing;
    if (isSteep && !reaches.has(index)) continue;

    const reach = reachAt(index);
    const next = reachAt(receivers[index]);
    const size = Math.sqrt(
      smoothstep(CATCHMENT_SQUARE_METRES.source, CATCHMENT_SQUARE_METRES.full, catchment),
    );
    const run = length2(next.x - reach.x, next.z - reach.z);
    const grown = reach.halfWidth + (HALF_WIDTH.source * run) / SPRING_METRES;
    const halfWidth = Math.min(grown, lerp(HALF_WIDTH.source, HALF_WIDTH.full, size));
    if (halfWidth > next.halfWidth) mainStreams.set(next, reach);
    next.halfWidth = Math.max(next.halfWidth, halfWidth);
    next.level = Math.min(next.level, reach.level);
    reach.next = next;
    ordered.push(reach);
  }
  smoothCourses(mainStreams);
  gatherWaterfalls(ordered);
  return ordered;
}
