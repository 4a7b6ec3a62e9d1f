import { turnToFace } from '#common/math/angle.ts';
import { distance, groundDistance, type Point } from '#common/math/point.ts';
import { smoothstep } from '#common/math/scalar.ts';

export interface Listener extends Point {
  yaw: number;
  /** How much of a sound from there is shut out, from 0 to 1. */
  coverOf?(source: Readonly<Point>): number;
}

/** What the way from a source to the listener does to a sound. */
export interface Hearing {
  gain: number;
  /** From -1 (left) to 1 (right). */
  pan: number;
  cutoffHertz: number;
}

/** A sound is at full volume within this share of its range. */
const FULL_VOLUME_SHARE = 0.08;
const FADE_FROM_SHARE = 0.5;
const CLEAR_HERTZ = 16000;
const FARTHEST_HERTZ = 900;
/** The cutoff is multiplied by this straight behind, which is how two speakers tell back from front. */
const BEHIND_DULLING = 0.45;
/** What is left behind a wall. */
const WALLED = { gain: 0.45, hertz: 700 };
const WIDEST_PAN = 0.85;
/** Metres within which a source drifts to the centre, instead of flipping sides as it passes. */
const CENTRED_RADIUS = 2;

/** Radians from straight ahead to a point; positive is to the left. */
export function bearingOf(listener: Readonly<Listener>, at: Readonly<Point>): number {
  return turnToFace(listener, listener.yaw, at);
}

export function createHearing(): Hearing {
  return { gain: 1, pan: 0, cutoffHertz: CLEAR_HERTZ };
}

export function muffle(hearing: Hearing, cover: number): Hearing {
  hearing.gain *= WALLED.gain ** cover;
  hearing.cutoffHertz *= Math.min(1, WALLED.hertz / hearing.cutoffHertz) ** cover;
  return hearing;
}

export function hear(
  listener: Readonly<Listener>,
  at: Readonly<Point>,
  range: number,
  out: Hearing,
): Hearing {
  const share = Math.min(distance(listener, at) / range, 1);
  const bearing = bearingOf(listener, at);
  const directness = smoothstep(0, CENTRED_RADIUS, groundDistance(listener, at));
  const behind = Math.max(0, -Math.cos(bearing)) * directness;
  out.gain = (FULL_VOLUME_SHARE / Math.max(share, FULL_VOLUME_SHARE)) * smoothstep(1, FADE_FROM_SHARE, share);
  out.pan = -Math.sin(bearing) * directness * WIDEST_PAN;
  out.cutoffHertz = CLEAR_HERTZ * (FARTHEST_HERTZ / CLEAR_HERTZ) ** share * BEHIND_DULLING ** behind;
  return out.gain > 0 && listener.coverOf ? muffle(out, listener.coverOf(at)) : out;
}
