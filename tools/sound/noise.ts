import type { NoiseLayer } from '#common/space/sound-source.ts';
import { Filter } from './filter.ts';
import { CONTROL_STEP, contourAt, type Performance, whiteNoise } from './signal.ts';

const DEFAULT_FOCUS = 0.7;
/** A band-pass alone leaves a hiss above a low band, so a low-pass follows at this multiple of the pitch. */
const HISS_CUTOFF = 2.5;

export function generateNoise(layer: NoiseLayer, { length, transpose, random }: Performance): Float32Array {
  const samples = new Float32Array(length);
  const band = new Filter();
  const hiss = new Filter();
  const firstPitch = contourAt(layer.pitch, 0);
  let gain = 1;
  for (let index = 0; index < length; index++) {
    if (index % CONTROL_STEP === 0) {
      const pitch = contourAt(layer.pitch, index / length);
      band.tune(pitch * transpose, layer.focus ?? DEFAULT_FOCUS);
      hiss.tune(pitch * transpose * HISS_CUTOFF, Math.SQRT1_2);
      // A higher band is wider, and would otherwise be louder.
      gain = Math.sqrt(firstPitch / Math.max(pitch, 1));
    }
    samples[index] = hiss.feed(band.feed(whiteNoise(random)).band).low * gain;
  }
  return samples;
}
