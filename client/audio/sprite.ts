import { lerp } from '#common/math/scalar.ts';
import {
  LOOP_OVERRUN_SECONDS,
  MARKER_SEARCH_SECONDS,
  MARKER_SECONDS,
  type SoundBank,
  type Take,
} from '#common/space/sound.ts';

export interface Sprite {
  buffer: AudioBuffer;
  /** Seconds by which the decoder moved everything. */
  shift: number;
}

/** A sprite is decoded whole, to some fifty times its size. */
const MAX_SPRITE_BYTES = 1_000_000;

/** The pip's centre of energy: unlike a threshold or a peak, it survives coding and resampling. */
function measureShift(samples: Float32Array, sampleRate: number): number {
  const end = Math.min(samples.length, MARKER_SEARCH_SECONDS * sampleRate);
  let energy = 0;
  let moment = 0;
  for (let index = 0; index < end; index++) {
    energy += samples[index] ** 2;
    moment += samples[index] ** 2 * index;
  }
  return energy > 0 ? moment / energy / sampleRate - MARKER_SECONDS : 0;
}

/** A time in the index, as the nearest sample of the decoded sprite. */
function sampleAt(sprite: Sprite, seconds: number): number {
  return Math.max(0, Math.round((seconds + sprite.shift) * sprite.buffer.sampleRate));
}

export function startOf(sprite: Sprite, take: Take): number {
  return sampleAt(sprite, take.start) / sprite.buffer.sampleRate;
}

export function endOf(sprite: Sprite, take: Take): number {
  return sampleAt(sprite, take.start + take.seconds) / sprite.buffer.sampleRate;
}

/** Coding noise differs at a loop's two ends, which would tick. This makes its start continue its end. */
function blendSeam(sprite: Sprite, take: Take): void {
  const samples = sprite.buffer.getChannelData(0);
  const start = sampleAt(sprite, take.start);
  const end = sampleAt(sprite, take.start + take.seconds);
  const length = Math.min(
    Math.floor((LOOP_OVERRUN_SECONDS / 2) * sprite.buffer.sampleRate),
    samples.length - end,
  );
  for (let index = 0; index < length; index++) {
    samples[start + index] = lerp(samples[end + index], samples[start + index], index / length);
  }
}

export async function decodeSprite(
  context: BaseAudioContext,
  bank: SoundBank,
  bytes: Uint8Array,
): Promise<Sprite> {
  if (bytes.length > MAX_SPRITE_BYTES) throw new Error(`The sounds in ${bank.file} take more than 1 MB.`);
  // Decoding takes the buffer away from its owner, so it gets a copy.
  const buffer = await context.decodeAudioData(bytes.slice().buffer);
  const sprite = { buffer, shift: measureShift(buffer.getChannelData(0), buffer.sampleRate) };
  for (const sound of Object.values(bank.sounds)) {
    if (sound.loops) for (const take of sound.takes) blendSeam(sprite, take);
  }
  return sprite;
}
