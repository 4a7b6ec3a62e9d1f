import { hashUnit } from '#common/math/random.ts';
import type { Field } from './field.ts';

/** How much a sample's choice of downhill neighbour is left to chance, which keeps gullies off the lattice. */
const WANDER = 0.55;
const ROUNDS_PER_CHOICE = 4;

export interface Weathering {
  readonly seed: number;
  readonly rounds: number;
  /** How fast a stream cuts down to the next sample, for each root of the samples that drain through it. */
  readonly cutting: Float32Array;
  /** The share of its difference from its neighbours that a sample loses each round. */
  readonly creep: number;
  /** The steepest slope that each sample stands at. Without a cap, erosion leaves spires like candle wax. */
  readonly steepest: Float32Array;
  /** Metres that each sample rises each round. */
  readonly uplift: Float32Array;
}

export function neighbourSteps(side: number): number[] {
  return [1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side];
}

function findReceivers(ground: Field, salt: number, receivers: Int32Array): void {
  const { side, values } = ground;
  const steps = neighbourSteps(side);
  for (let index = 0; index < values.length; index++) {
    receivers[index] = index;
    if (values[index] <= 0) continue;
    let steepest = 0;
    for (let way = 0; way < steps.length; way++) {
      const drop = values[index] - values[index + steps[way]];
      if (drop <= 0) continue;
      const pull = drop * (way < 4 ? 1 : Math.SQRT1_2) * (WANDER + hashUnit(index, way, salt));
      if (pull <= steepest) continue;
      steepest = pull;
      receivers[index] = index + steps[way];
    }
  }
}

/** Lists each sample before the one that it drains into, and counts the samples that drain through each. */
function orderDownstream(receivers: Int32Array, order: Int32Array, catchments: Float32Array): void {
  const inflows = new Uint8Array(receivers.length);
  for (let index = 0; index < receivers.length; index++) {
    if (receivers[index] !== index) inflows[receivers[index]]++;
  }
  let count = 0;
  for (let index = 0; index < receivers.length; index++) {
    if (inflows[index] === 0) order[count++] = index;
  }
  catchments.fill(1);
  for (let next = 0; next < count; next++) {
    const index = order[next];
    const receiver = receivers[index];
    if (receiver === index) continue;
    catchments[receiver] += catchments[index];
    if (--inflows[receiver] === 0) order[count++] = receiver;
  }
}

function creepDownhill({ side, values }: Field, creep: number): void {
  for (let index = side; index < values.length - side; index++) {
    if (values[index] <= 0) continue;
    const around = values[index - 1] + values[index + 1] + values[index - side] + values[index + side];
    values[index] += creep * (around / 4 - values[index]);
  }
}

/** Stream-power erosion, in place. Ground at or below 0 is the sea, and must surround the rest. */
export function erode(ground: Field, { seed, rounds, cutting, creep, steepest, uplift }: Weathering): void {
  const { side, spacing, values } = ground;
  const receivers = new Int32Array(values.length);
  const order = new Int32Array(values.length);
  const catchments = new Float32Array(values.length);
  for (let round = 0; round < rounds; round++) {
    findReceivers(ground, seed + Math.floor(round / ROUNDS_PER_CHOICE), receivers);
    orderDownstream(receivers, order, catchments);
    for (let next = order.length - 1; next >= 0; next--) {
      const index = order[next];
      const step = Math.abs(receivers[index] - index);
      values[index] += uplift[index];
      if (step === 0) continue;
      const run = step === 1 || step === side ? 1 : Math.SQRT2;
      const below = values[receivers[index]];
      const power = (cutting[index] * Math.sqrt(catchments[index])) / run;
      values[index] = Math.min(
        (values[index] + power * below) / (1 + power),
        below + steepest[index] * spacing * run,
      );
    }
    creepDownhill(ground, creep);
  }
}
