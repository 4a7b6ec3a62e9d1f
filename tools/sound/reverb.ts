import { SAMPLE_RATE, toGain, toSamples } from './signal.ts';

/** Samples; primes, so that echoes never pile up into a pitch. Long and sparse, as among trees and hills. */
const ECHO_LENGTHS = [1171, 1493, 1847, 2293, 2749, 3259, 3907, 4591];
const DIFFUSER_LENGTHS = [149, 383, 613];
const DIFFUSION = 0.62;
/** The share of the gap to its input that each echo's low-pass closes in a sample: air takes the highs. */
const BRIGHTNESS = 0.5;
const DECAY_DECIBELS = 60;

/** An all-pass filter: it smears each echo without colouring it. */
function diffuse(samples: Float32Array, length: number): void {
  const delay = new Float32Array(length);
  for (let index = 0; index < samples.length; index++) {
    const delayed = delay[index % length];
    const stored = samples[index] + delayed * DIFFUSION;
    delay[index % length] = stored;
    samples[index] = delayed - stored * DIFFUSION;
  }
}

function energyOf(samples: Float32Array): number {
  let energy = 0;
  for (let index = 0; index < samples.length; index++) energy += samples[index] ** 2;
  return energy;
}

/** A feedback delay network. It returns the echoes alone, `seconds` longer than `dry` and equal in energy. */
export function reverberate(dry: Float32Array, seconds: number): Float32Array {
  const samples = new Float32Array(dry.length + toSamples(seconds));
  samples.set(dry);
  for (const length of DIFFUSER_LENGTHS) diffuse(samples, length);

  const lines = ECHO_LENGTHS.map((length) => ({
    delay: new Float32Array(length),
    position: 0,
    heard: 0,
    loss: toGain((-DECAY_DECIBELS * length) / SAMPLE_RATE / seconds),
  }));
  for (let index = 0; index < samples.length; index++) {
    let sum = 0;
    for (const line of lines) {
      line.heard += (line.delay[line.position] * line.loss - line.heard) * BRIGHTNESS;
      sum += line.heard;
    }
    // A Householder reflection feeds every line into all the others, and loses no energy.
    const shared = samples[index] - (2 * sum) / lines.length;
    for (const line of lines) {
      line.delay[line.position] = line.heard + shared;
      if (++line.position === line.delay.length) line.position = 0;
    }
    samples[index] = sum;
  }

  const gain = Math.sqrt(energyOf(dry) / energyOf(samples));
  return samples.map((sample) => sample * gain);
}
