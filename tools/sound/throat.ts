import { TAU } from '#common/math/scalar.ts';
import type { VoiceLayer } from '#common/space/sound-source.ts';
import { Filter } from './filter.ts';
import {
  CONTROL_STEP,
  contourAt,
  createWander,
  type Performance,
  SAMPLE_RATE,
  whiteNoise,
} from './signal.ts';

const DEFAULT_FOCUS = 5;
/** No animal holds a note dead steady: its pitch drifts by this share, this often a second. */
const DRIFT = 0.014;
const DRIFT_RATE = 11;
/** At full roughness, the share by which pitch and strength vary from one cycle to the next. */
const JITTER = 0.2;
const SHIMMER = 0.9;
/** Roughness in a shriek is heard as such only while it beats slower than this. */
const FASTEST_ROUGHNESS_HERTZ = 170;
/** The folds' cycle repeats over this many, so that both undertones fit. */
const UNDERTONE_CYCLES = 6;
const BREATH_STRENGTH = 1.2;
/** The share of the bare source that is heard through the body, below the first formant. */
const CHEST = 0.3;
/** A body gives off little below this share of its first formant, so slow cycles knock instead of thumping. */
const LOWEST_RADIATED = 0.3;
/** Sound above the last formant is damped from this multiple of it. */
const LIP_CUTOFF = 1.3;

/** Rounds off a sawtooth's jump over two samples, which would otherwise alias. */
function roundJump(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 - (1 - phase) / step) ** 2 : 0;
}

/** The buzz of the vocal folds, and the air that escapes each time they open. */
function generateFolds(layer: VoiceLayer, { length, transpose, random }: Performance): Float32Array {
  const samples = new Float32Array(length);
  const drift = createWander(random);
  const jitter = createWander(random);
  const shimmer = createWander(random);
  let cycles = 0;
  let step = 0;
  let breath = 0;
  let roughness = 0;
  let growl = 0;
  for (let index = 0; index < length; index++) {
    if (index % CONTROL_STEP === 0) {
      const progress = index / length;
      const drifted = 1 + DRIFT * drift((DRIFT_RATE * CONTROL_STEP) / SAMPLE_RATE);
      step = (contourAt(layer.pitch, progress) * transpose * drifted) / SAMPLE_RATE;
      breath = Math.min(1, contourAt(layer.breath ?? 0, progress));
      roughness = contourAt(layer.roughness ?? 0, progress);
      growl = contourAt(layer.growl ?? 0, progress);
    }
    const roughStep = Math.min(step, FASTEST_ROUGHNESS_HERTZ / SAMPLE_RATE);
    cycles = (cycles + step * (1 + JITTER * roughness * jitter(roughStep))) % UNDERTONE_CYCLES;
    const phase = cycles % 1;
    const undertones = growl * (0.65 * Math.cos((TAU * cycles) / 2) + 0.35 * Math.cos((TAU * cycles) / 3));
    const strength = (1 + undertones) * (1 + SHIMMER * roughness * shimmer(roughStep));
    const buzz = 2 * phase - 1 - roundJump(phase, step);
    const air = whiteNoise(random) * BREATH_STRENGTH * (0.3 + phase);
    samples[index] = strength * (buzz * (1 - breath) + air * breath);
  }
  return samples;
}

export function generateVoice(layer: VoiceLayer, performance: Performance): Float32Array {
  const samples = generateFolds(layer, performance);
  const formants = layer.formants.map(() => new Filter());
  const chest = new Filter(layer.formants[0]);
  const body = new Filter(layer.formants[0] * LOWEST_RADIATED);
  const lips = new Filter(Math.max(...layer.formants) * LIP_CUTOFF);
  for (let index = 0; index < samples.length; index++) {
    if (index % CONTROL_STEP === 0) {
      const mouth = contourAt(layer.mouth ?? 1, index / samples.length);
      // The jaws move the first formant most. Higher ones are narrower for their pitch.
      for (let order = 0; order < formants.length; order++) {
        const hertz = layer.formants[order] * mouth ** (1 / (order + 1));
        formants[order].tune(hertz, (layer.focus ?? DEFAULT_FOCUS) * Math.sqrt(order + 1));
      }
    }
    let sum = CHEST * chest.feed(samples[index]).low;
    for (let order = 0; order < formants.length; order++) {
      // Alternate signs keep neighbours from cancelling between their peaks.
      sum += formants[order].feed(samples[index]).band * (order % 2 === 0 ? 1 : -1);
    }
    samples[index] = lips.feed(body.feed(sum).high).low;
  }
  return samples;
}
