import { type Random, randomBetween } from '#common/math/random.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';
import type { Contour } from '#common/space/sound-source.ts';

export const SAMPLE_RATE = 32000;
/** Slow controls (contours, filter settings) are worked out once in this many samples. */
export const CONTROL_STEP = 16;
/** Nothing is synthesised above this, to stay clear of aliasing. */
export const HIGHEST_HERTZ: number = SAMPLE_RATE * 0.45;

/** What a generator needs to know beside its layer. */
export interface Performance {
  /** In samples. */
  length: number;
  /** A factor on every pitch. */
  transpose: number;
  random: Random;
}

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function toGain(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function toRatio(semitones: number): number {
  return 2 ** (semitones / 12);
}

export function whiteNoise(random: Random): number {
  return randomBetween(random, -1, 1);
}

/** A Catmull-Rom curve through the values, which never dips below zero. `progress` runs from 0 to 1. */
export function contourAt(contour: Contour, progress: number): number {
  if (typeof contour === 'number') return contour;
  const last = contour.length - 1;
  const position = clamp(progress, 0, 1) * last;
  const index = Math.floor(position);
  const amount = position - index;
  const from = contour[index];
  const to = contour[Math.min(index + 1, last)];
  const leaving = (to - contour[Math.max(index - 1, 0)]) / 2 - (to - from);
  const arriving = to - from - (contour[Math.min(index + 2, last)] - from) / 2;
  return Math.max(0, lerp(from, to, amount) + amount * (1 - amount) * lerp(leaving, arriving, amount));
}

/** A smooth random wander between -1 and 1. Each call moves it on by a share of the way to its next turn. */
export function createWander(random: Random): (advance: number) => number {
  let from = whiteNoise(random);
  let to = whiteNoise(random);
  let progress = 0;
  return (advance) => {
    progress += advance;
    if (progress >= 1) {
      progress %= 1;
      from = to;
      to = whiteNoise(random);
    }
    return lerp(from, to, smoothstep(0, 1, progress));
  };
}

export function scale(samples: Float32Array, gain: number): void {
  for (let index = 0; index < samples.length; index++) samples[index] *= gain;
}

/** Adds `source` to `target` from `start` on. What runs past the end wraps round to the beginning. */
export function mixInto(target: Float32Array, source: Float32Array, start: number, gain: number): void {
  let position = start % target.length;
  for (let index = 0; index < source.length; index++) {
    target[position] += source[index] * gain;
    if (++position === target.length) position = 0;
  }
}
