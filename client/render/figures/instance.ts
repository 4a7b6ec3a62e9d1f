import { DYE_COUNT } from '#common/figures/finishes.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { INSTANCE_FLOATS } from './batch.ts';
import { rowAt } from './bone-texture.ts';
import type { FigurePose } from './figure-pose.ts';
import { NOT_LIVE, type Track } from './track.ts';

const FLASH_SECONDS = 0.22;
const BLINK = { every: 4.3, lasts: 0.13 };

const instance = new Float32Array(INSTANCE_FLOATS);

/** `%` on fractions calls out to the C library. */
const fraction = (value: number): number => value - Math.floor(value);

export function flashOf(pose: FigurePose): number {
  return smoothstep(FLASH_SECONDS, 0, pose.hurtSeconds);
}

function hasEyesShut({ clip, phase, seed }: Track, seconds: number): boolean {
  if (clip.shows === 'sleep' || (clip.shows === 'dead' && phase > 0.7)) return true;
  return fraction(seconds / BLINK.every + seed) * BLINK.every < BLINK.lasts;
}

function gearBitsOf({ pose, kit }: Track): number {
  // Bit 0 is the body itself, which is also where gear that the figure lacks ends up.
  let bits = 1;
  for (const name of pose.worn) bits |= 1 << ((kit.spec.gear?.indexOf(name) ?? -1) + 1);
  return bits;
}

function writeFrames(track: Track, liveRow: number): void {
  if (liveRow !== NOT_LIVE) {
    instance[8] = -1 - liveRow;
    instance[10] = 0;
    return;
  }
  const row = rowAt(track.clip, track.phase);
  const isFading = track.fade > 0;
  instance[8] = isFading ? Math.round(row) : Math.floor(row);
  instance[9] = isFading ? Math.round(rowAt(track.fromClip, track.fromPhase)) : Math.ceil(row);
  instance[10] = isFading ? smoothstep(0, 1, track.fade) : fraction(row);
}

/** A track as the attributes that figure.vert.glsl reads. The array is reused by the next call. */
export function instanceOf(track: Track, liveRow: number, seconds: number): Float32Array {
  const { pose, facing } = track;
  instance[0] = pose.x;
  instance[1] = pose.y;
  instance[2] = pose.z;
  instance[3] = pose.scale;
  instance[4] = facing.x;
  instance[5] = facing.y;
  instance[6] = facing.z;
  instance[7] = facing.w;
  writeFrames(track, liveRow);
  instance[11] = pose.youth;
  instance[12] = track.seed;
  instance[13] = track.tint;
  instance[14] = flashOf(pose);
  instance[15] = Number(hasEyesShut(track, seconds));
  instance[16] = pose.dye % DYE_COUNT;
  instance[17] = gearBitsOf(track);
  instance[18] = Number(pose.firstPerson);
  return instance;
}
