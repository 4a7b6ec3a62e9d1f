import { createMp3Encoder } from 'wasm-media-encoders';
import type { BankSource } from '#common/space/sound-source.ts';
import { SAMPLE_RATE } from './signal.ts';

/** Constant rates: the encoder writes no length header, and without one a variable rate hides the length. */
const FORMATS = {
  low: { outputSampleRate: 16000, bitrate: 16 },
  deep: { outputSampleRate: 16000, bitrate: 24 },
  middle: { outputSampleRate: 24000, bitrate: 32 },
  bright: { outputSampleRate: 32000, bitrate: 48 },
} as const;

export async function encodeMp3(
  samples: Float32Array,
  fidelity: BankSource['fidelity'],
): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: SAMPLE_RATE, channels: 1, ...FORMATS[fidelity] });
  // The encoder reuses its output buffer, so the body is copied before the end is asked for.
  const body = encoder.encode([samples]).slice();
  return Buffer.concat([body, encoder.finalize()]);
}
