import { smoothstep } from '#common/math/scalar.ts';
import { peakOf } from './levels.ts';
import { HIGHEST_HERTZ, mixInto, SAMPLE_RATE, toGain, toSamples } from './signal.ts';
import type { Recording } from './wav.ts';

/** Zero crossings of the resampling filter on each side. */
const FILTER_LOBES = 12;
/** Channels that cancel to less than this share of the loudest are out of phase. */
const CANCELLED_SHARE = 0.25;
/** Below its peak by this much, the start and end of a take count as silence. */
const SILENCE_DECIBELS = -50;
const FADE_SECONDS = { in: 0.001, out: 0.005 };
const SHORTEST_SECONDS = 0.02;

function toMono(channels: readonly Float32Array[]): Float32Array {
  const mixed = new Float32Array(channels[0].length);
  for (const channel of channels) mixInto(mixed, channel, 0, 1 / channels.length);
  const loudest = channels.reduce((best, channel) => (peakOf(channel) > peakOf(best) ? channel : best));
  return peakOf(mixed) < peakOf(loudest) * CANCELLED_SHARE ? loudest : mixed;
}

function sinc(x: number): number {
  return x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x);
}

/** A windowed sinc, so that what lies above the sprite's range is dropped and does not fold back into it. */
function resample(samples: Float32Array, fromRate: number, loops: boolean): Float32Array {
  const stride = fromRate / SAMPLE_RATE;
  const band = Math.min(1, (2 * HIGHEST_HERTZ) / fromRate);
  const reach = FILTER_LOBES / band;
  const sampleAt = (index: number): number =>
    (loops ? samples.at(index % samples.length) : samples[index]) ?? 0;
  return new Float32Array(Math.round(samples.length / stride)).map((_, index) => {
    const centre = index * stride;
    let sum = 0;
    for (let source = Math.ceil(centre - reach); source < centre + reach; source++) {
      sum += sampleAt(source) * sinc((source - centre) * band) * sinc((source - centre) / reach);
    }
    return sum * band;
  });
}

/** Cuts the silence from both ends, so that it starts on time, and rounds them off, so that neither clicks. */
function trim(samples: Float32Array): Float32Array {
  const floor = peakOf(samples) * toGain(SILENCE_DECIBELS);
  const isHeard = (sample: number): boolean => Math.abs(sample) > floor;
  const [fadeIn, fadeOut] = [toSamples(FADE_SECONDS.in), toSamples(FADE_SECONDS.out)];
  const heard = samples.subarray(
    Math.max(0, samples.findIndex(isHeard) - fadeIn),
    samples.findLastIndex(isHeard) + fadeOut,
  );
  const take = new Float32Array(Math.max(heard.length, toSamples(SHORTEST_SECONDS)));
  take.set(
    heard.map(
      (sample, index) =>
        sample * smoothstep(0, fadeIn, index) * smoothstep(0, fadeOut, heard.length - 1 - index),
    ),
  );
  return take;
}

/** A recording as one take of a sprite: mono, at the sprite's rate, and as loud as it was. */
export function toTake({ channels, sampleRate }: Recording, loops: boolean): Float32Array {
  const mono = toMono(channels);
  const offset = mono.reduce((sum, sample) => sum + sample, 0) / mono.length;
  const centred = mono.map((sample) => sample - offset);
  if (!(peakOf(centred) > 0)) throw new Error('it is silent');
  const samples = resample(centred, sampleRate, loops);
  return loops ? samples : trim(samples);
}
