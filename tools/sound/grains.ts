import { type Random, randomUnit } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import type { GrainsLayer } from '#common/space/sound-source.ts';
import { Filter } from './filter.ts';
import { contourAt, HIGHEST_HERTZ, type Performance, SAMPLE_RATE, toGain, whiteNoise } from './signal.ts';

const DEFAULT_SPREAD = 18;
/** A grain has fallen to this share of its strength when its cycles are up. */
const LAST_STRENGTH = 0.004;
const CRACK_FOCUS = 2.5;
/** A bubble's pitch climbs by this share as it nears the surface; that climb is what sounds wet. */
const BUBBLE_RISE = 0.7;

/** A grain lasts as long as the stretch that it is added to. */
type AddGrain = (out: Float32Array, hertz: number, gain: number, random: Random) => void;

const addCrack: AddGrain = (out, hertz, gain, random) => {
  const filter = new Filter(hertz, CRACK_FOCUS);
  const shrink = LAST_STRENGTH ** (1 / out.length);
  let strength = gain * Math.sqrt(HIGHEST_HERTZ / hertz);
  for (let index = 0; index < out.length; index++) {
    out[index] += filter.feed(whiteNoise(random) * strength).band;
    strength *= shrink;
  }
};

const addBubble: AddGrain = (out, hertz, gain) => {
  const shrink = LAST_STRENGTH ** (1 / out.length);
  let strength = gain;
  let phase = 0;
  for (let index = 0; index < out.length; index++) {
    out[index] += Math.sin(phase) * strength * Math.min(1, phase / TAU);
    phase += (TAU * Math.min(hertz * (1 + (BUBBLE_RISE * index) / out.length), HIGHEST_HERTZ)) / SAMPLE_RATE;
    strength *= shrink;
  }
};

const GRAINS = { crack: addCrack, bubble: addBubble };

export function generateGrains(layer: GrainsLayer, { length, transpose, random }: Performance): Float32Array {
  const samples = new Float32Array(length);
  const [lowest, highest] = layer.pitches;
  // Grains arrive as a Poisson process. The first comes at once, so a sparse layer is never empty.
  let wait = 0;
  for (let index = 0; index < length; index++) {
    wait -= contourAt(layer.rate, index / length) / SAMPLE_RATE;
    if (wait > 0) continue;
    wait = -Math.log(1 - randomUnit(random));
    const hertz = lowest * (highest / lowest) ** randomUnit(random) * transpose;
    const gain = toGain(-(layer.spread ?? DEFAULT_SPREAD) * Math.sqrt(randomUnit(random)));
    const end = index + Math.ceil((layer.ring / hertz) * SAMPLE_RATE);
    GRAINS[layer.grain](samples.subarray(index, end), hertz, gain, random);
  }
  return samples;
}
