import { Filter } from './filter.ts';
import { toSamples } from './signal.ts';

/** The ear sums energy over about this long. */
const LOUDNESS_SECONDS = 0.2;
/** It hears less below the first of these and more above the second, which this weighting follows roughly. */
const BASS_HERTZ = 90;
const PRESENCE_HERTZ = 1700;
const PRESENCE_BOOST = 0.6;

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}

/** The root mean square of the loudest stretch of that length. */
export function loudestStretch(samples: Float32Array, seconds: number): number {
  const width = toSamples(seconds);
  let energy = 0;
  let most = 0;
  for (let index = 0; index < samples.length; index++) {
    energy += samples[index] ** 2 - (index >= width ? samples[index - width] ** 2 : 0);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / width);
}

/** How loud a sound seems at its loudest, as an amplitude. */
export function loudnessOf(samples: Float32Array): number {
  const bass = new Filter(BASS_HERTZ, 0.5);
  const presence = new Filter(PRESENCE_HERTZ, 0.5);
  const weighted = new Float32Array(samples.length);
  for (let index = 0; index < samples.length; index++) {
    const sample = bass.feed(samples[index]).high;
    weighted[index] = sample + PRESENCE_BOOST * (sample - presence.feed(sample).low);
  }
  return loudestStretch(weighted, LOUDNESS_SECONDS);
}
