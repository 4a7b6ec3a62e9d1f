import { neighbourSteps } from './erosion.ts';
import type { Field } from './field.ts';

const BUCKETS_PER_METRE = 16;
const HIGHEST_METRES = 2048;

/** The way that water takes from every sample to sea level, through hollows and over their lowest rims. */
export interface Drainage {
  /** The samples above sea level, each after the one that it drains into. */
  readonly upstream: Int32Array;
  /** The sample that each drains into, or -1 at sea level. */
  readonly receivers: Int32Array;
  /** How high water would stand at each sample before it ran off. */
  readonly brims: Float32Array;
  /** How many samples drain through each. */
  readonly catchments: Int32Array;
}

/** Gives back the lowest sample first, and of those about as low, the one that came first. */
function createLowestFirst(heights: Float32Array): { add(index: number): void; take(): number } {
  const heads = new Int32Array(HIGHEST_METRES * BUCKETS_PER_METRE).fill(-1);
  const tails = new Int32Array(heads.length);
  const nexts = new Int32Array(heights.length).fill(-1);
  let lowest = 0;
  return {
    add(index) {
      const bucket = Math.floor(Math.max(0, heights[index]) * BUCKETS_PER_METRE);
      if (heads[bucket] < 0) heads[bucket] = index;
      else nexts[tails[bucket]] = index;
      tails[bucket] = index;
      lowest = Math.min(lowest, bucket);
    },
    take() {
      while (lowest < heads.length && heads[lowest] < 0) lowest++;
      if (lowest === heads.length) return -1;
      const index = heads[lowest];
      heads[lowest] = nexts[index];
      return index;
    },
  };
}

/** Floods the land from sea level, always by the lowest way open. */
export function drain({ side, values }: Field): Drainage {
  const steps = neighbourSteps(side);
  const receivers = new Int32Array(values.length).fill(-1);
  const brims = new Float32Array(values.length);
  const reached: number[] = [];
  const shore = createLowestFirst(values);
  for (let index = side + 1; index < values.length - side - 1; index++) {
    if (values[index] <= 0) shore.add(index);
  }
  for (let index = shore.take(); index >= 0; index = shore.take()) {
    for (const step of steps) {
      const next = index + step;
      if (values[next] <= 0 || receivers[next] >= 0) continue;
      receivers[next] = index;
      brims[next] = Math.max(brims[index], values[next]);
      reached.push(next);
      shore.add(next);
    }
  }

  const upstream = Int32Array.from(reached);
  const catchments = new Int32Array(values.length).fill(1);
  for (const index of upstream.toReversed()) catchments[receivers[index]] += catchments[index];
  return { upstream, receivers, brims, catchments };
}
