import { packFlow } from '#common/land/tile.ts';
import { length2 } from '#common/math/point.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';
import { drain } from './drainage.ts';
import { neighbourSteps } from './erosion.ts';
import { type Field, forEachSampleNear, placeOfSample } from './field.ts';
import { fillLakes } from './lakes.ts';
import { type Disc, depthIn } from './layout.ts';
import { type Reach, traceRivers } from './rivers.ts';

/** Shallow enough to wade. */
const RIVER_DEPTH = 1.05;
const BANK_HEIGHT = 0.9;
/** A bank meets the ground around it within this distance, or sooner where it has little to climb. */
const VALLEY_METRES = 90;
const VALLEY_METRES_PER_RISE = 5;
/** Queries blend samples, so a water level is carried this many samples under its banks. */
const CARRIED_SAMPLES = 2;
const BANK_CLEARANCE = 0.3;
/** Water is led round ground that must stay dry by a make-believe hill, which starts this far out. */
const DETOUR_METRES = 50;
const LEAST_SPEED = 0.5;
const SPEED_PER_ROOT_SLOPE = 4;

export interface Waterways {
  readonly waters: Float32Array;
  /** As `packFlow` makes them. */
  readonly flows: Uint8Array;
  /** Metres from each sample to the edge of a river, up to the width of a valley. */
  readonly toRiver: Float32Array;
}

interface Nearest {
  readonly toRiver: Float32Array;
  readonly levels: Float32Array;
  readonly halfWidths: Float32Array;
  readonly flows: Uint8Array;
}

function markReach(ground: Field, reach: Reach, next: Reach, nearest: Nearest): void {
  const dx = next.x - reach.x;
  const dz = next.z - reach.z;
  const run = length2(dx, dz) || 1;
  const speed = LEAST_SPEED + SPEED_PER_ROOT_SLOPE * Math.sqrt((reach.level - next.level) / run);
  const flow = packFlow((speed * dx) / run, (speed * dz) / run);
  forEachSampleNear(ground, reach, VALLEY_METRES + next.halfWidth, (index, x, z) => {
    const along = clamp(((x - reach.x) * dx + (z - reach.z) * dz) / (run * run), 0, 1);
    const halfWidth = lerp(reach.halfWidth, next.halfWidth, along);
    const toEdge = length2(x - reach.x - dx * along, z - reach.z - dz * along) - halfWidth;
    if (toEdge >= nearest.toRiver[index]) return;
    nearest.toRiver[index] = toEdge;
    nearest.levels[index] = lerp(reach.level, next.level, along);
    nearest.halfWidths[index] = halfWidth;
    nearest.flows[index] = flow;
  });
}

/** The ground once a river has cut its bed, or built its bank, `toEdge` metres from the water's edge. */
function carved(height: number, level: number, toEdge: number, halfWidth: number): number {
  if (toEdge < 0) return level - RIVER_DEPTH * smoothstep(0, -5, toEdge / 2 - 1.5);
  const bank = level + BANK_HEIGHT * smoothstep(-4, 9, toEdge);
  const valley = Math.min(VALLEY_METRES, 22 + VALLEY_METRES_PER_RISE * Math.abs(height - bank));
  return lerp(height, bank, smoothstep(valley, 2, toEdge) * smoothstep(0, 5, halfWidth));
}

function carryUnderBanks({ side, values }: Field, waters: Float32Array): void {
  const steps = neighbourSteps(side);
  let edge = [...waters.keys()].filter((index) => waters[index] > 0);
  for (let round = 0; round < CARRIED_SAMPLES; round++) {
    const carried = new Map<number, number>();
    for (const step of steps) {
      for (const index of edge) {
        const next = index + step;
        if (waters[next] === 0 && !carried.has(next)) carried.set(next, waters[index]);
      }
    }
    for (const [index, level] of carried) waters[index] = clamp(values[index] - BANK_CLEARANCE, 0, level);
    edge = [...carried.keys()];
  }
}

/** Fills lakes, and cuts rivers into `ground` from them and the hills down to sea level, clear of `dryGround`. */
export function runWater(ground: Field, dryGround: Disc): Waterways {
  const { values } = ground;
  const barred = { ...ground, values: values.slice() };
  forEachSampleNear(ground, dryGround, dryGround.radius + DETOUR_METRES, (index, x, z) => {
    if (values[index] > 0) barred.values[index] += Math.max(0, depthIn(dryGround, x, z) + DETOUR_METRES) / 2;
  });
  const drainage = drain(barred);
  const lakes = fillLakes(barred, drainage, (index) => {
    const { x, z } = placeOfSample(ground, index);
    return depthIn(dryGround, x, z) + DETOUR_METRES + 2 * ground.spacing > 0;
  });
  const nearest: Nearest = {
    toRiver: new Float32Array(values.length).fill(VALLEY_METRES),
    levels: new Float32Array(values.length),
    halfWidths: new Float32Array(values.length),
    flows: new Uint8Array(values.length),
  };
  for (const reach of traceRivers(ground, drainage, lakes)) {
    if (reach.next) markReach(ground, reach, reach.next, nearest);
  }

  const { toRiver, levels, halfWidths, flows } = nearest;
  const waters = lakes.levels.slice();
  const rims = lakes.levels.slice();
  carryUnderBanks(ground, rims);
  for (let index = 0; index < values.length; index++) {
    const isStill = waters[index] > 0 || values[index] <= 0;
    if (isStill || toRiver[index] > ground.spacing) flows[index] = 0;
    if (toRiver[index] === VALLEY_METRES || (isStill && toRiver[index] >= 0)) continue;
    let height = carved(values[index], levels[index], toRiver[index], halfWidths[index]);
    // A lake spills only through its river's channel.
    if (toRiver[index] >= 0) height = Math.max(height, rims[index] + BANK_CLEARANCE);
    values[index] = isStill ? Math.min(values[index], height) : height;
    if (!isStill && toRiver[index] < 0) waters[index] = levels[index];
  }
  carryUnderBanks(ground, waters);
  return { waters, flows, toRiver };
}
