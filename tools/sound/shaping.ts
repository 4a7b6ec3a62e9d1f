import type { Random } from '#common/math/random.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Layer } from '#common/space/sound-source.ts';
import { loudestStretch } from './levels.ts';
import { CONTROL_STEP, contourAt, createWander, SAMPLE_RATE, scale, toGain } from './signal.ts';

const DEFAULT_ATTACK_SECONDS = 0.002;
/** Every layer fades out over the end of its length, so that none stops with a click. */
const RELEASE_SHARE = 0.2;
const LONGEST_RELEASE_SECONDS = 0.4;
/** A layer that fills a loop runs on by this much, and fades across its own beginning. */
export const LOOP_OVERLAP_SECONDS = 0.5;
/** Layers are levelled by their loudest stretch of this length. */
const MOMENT_SECONDS = 0.03;
/** A living pulse hurries and drags by this share. */
const PULSE_UNSTEADINESS = 0.12;
/** The level of a layer as it enters saturation, before `drive` multiplies it. */
const DRIVE_LEVEL = 0.4;

function edgeGain(layer: Layer, time: number, seconds: number): number {
  if (layer.seconds === undefined) {
    // Equal power, since the two ends that overlap are unrelated.
    return Math.sin(
      (Math.PI / 2) * Math.min(1, Math.max(0, Math.min(time, seconds - time)) / LOOP_OVERLAP_SECONDS),
    );
  }
  const release = Math.min(seconds * RELEASE_SHARE, LONGEST_RELEASE_SECONDS);
  return (
    smoothstep(0, layer.attack ?? DEFAULT_ATTACK_SECONDS, time) * smoothstep(seconds, seconds - release, time)
  );
}

/** Returns a function that gives the layer's gain at each control step in turn. */
function createEnvelope(layer: Layer, length: number, random: Random): (index: number) => number {
  const { pulse, flutter } = layer;
  const stepSeconds = CONTROL_STEP / SAMPLE_RATE;
  const fluttering = createWander(random);
  const hurrying = createWander(random);
  let beats = 0;
  return (index) => {
    const progress = index / length;
    let gain =
      edgeGain(layer, index / SAMPLE_RATE, length / SAMPLE_RATE) * contourAt(layer.swell ?? 1, progress);
    if (layer.decay) gain *= toGain(-layer.decay * progress);
    if (flutter) gain *= toGain(flutter.depth * fluttering(flutter.rate * stepSeconds));
    if (pulse) {
      const advance = contourAt(pulse.rate, progress) * stepSeconds;
      beats += advance * (1 + PULSE_UNSTEADINESS * hurrying(advance));
      gain *= lerp(1, Math.abs(Math.cos(Math.PI * beats)) ** (2 * (pulse.sharpness ?? 1)), pulse.depth);
    }
    return gain;
  };
}

function levelTo(samples: Float32Array, amplitude: number): void {
  scale(samples, amplitude / loudestStretch(samples, MOMENT_SECONDS));
}

/** Gives a generator's raw samples the layer's saturation, envelope and level. */
export function shape(samples: Float32Array, layer: Layer, random: Random): void {
  if (layer.drive) {
    levelTo(samples, DRIVE_LEVEL * layer.drive);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.tanh(samples[index]);
  }
  const envelope = createEnvelope(layer, samples.length, random);
  let from = envelope(0);
  for (let start = 0; start < samples.length; start += CONTROL_STEP) {
    const end = Math.min(start + CONTROL_STEP, samples.length);
    const to = envelope(end);
    for (let index = start; index < end; index++)
      samples[index] *= lerp(from, to, (index - start) / CONTROL_STEP);
    from = to;
  }
  levelTo(samples, toGain(layer.level ?? 0));
}
