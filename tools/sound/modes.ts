import { TAU } from '#common/math/scalar.ts';
import type { ModesLayer } from '#common/space/sound-source.ts';
import {
  CONTROL_STEP,
  contourAt,
  HIGHEST_HERTZ,
  type Performance,
  SAMPLE_RATE,
  toGain,
  toRatio,
} from './signal.ts';

const DEFAULT_SLOPE = 4;
const DEFAULT_DAMPING = 15;

/** Radians that the lowest mode turns in a sample, for each control step. */
function pitchSteps(layer: ModesLayer, { length, transpose }: Performance): Float64Array {
  const { rate, semitones } = layer.vibrato ?? { rate: 0, semitones: 0 };
  return new Float64Array(Math.ceil(length / CONTROL_STEP)).map((_, step) => {
    const index = step * CONTROL_STEP;
    const vibrato = toRatio(semitones * Math.sin((TAU * rate * index) / SAMPLE_RATE));
    return (TAU * contourAt(layer.pitch, index / length) * transpose * vibrato) / SAMPLE_RATE;
  });
}

/** Each mode is a point that turns and shrinks, which costs no sine for each sample. */
function addMode(
  samples: Float32Array,
  steps: Float64Array,
  ratio: number,
  gain: number,
  shrink: number,
): void {
  let real = gain;
  let imaginary = 0;
  for (let step = 0; step < steps.length; step++) {
    const angle = steps[step] * ratio;
    const cosine = Math.cos(angle) * shrink;
    const sine = Math.sin(angle) * shrink;
    const end = Math.min((step + 1) * CONTROL_STEP, samples.length);
    for (let index = step * CONTROL_STEP; index < end; index++) {
      samples[index] += imaginary;
      const turned = real * cosine - imaginary * sine;
      imaginary = real * sine + imaginary * cosine;
      real = turned;
    }
  }
}

export function generateModes(layer: ModesLayer, performance: Performance): Float32Array {
  const samples = new Float32Array(performance.length);
  const steps = pitchSteps(layer, performance);
  const highestPitch = (steps.reduce((most, step) => Math.max(most, step)) * SAMPLE_RATE) / TAU;
  for (const [order, ratio] of layer.ratios.entries()) {
    if (highestPitch * ratio > HIGHEST_HERTZ) continue;
    const lost = (layer.damping ?? DEFAULT_DAMPING) * Math.max(0, Math.log2(ratio));
    addMode(
      samples,
      steps,
      ratio,
      toGain(-order * (layer.slope ?? DEFAULT_SLOPE)),
      toGain(-lost / samples.length),
    );
  }
  return samples;
}
