import type { NoiseLayer } from '#common/space/sound-source.ts';

/** An attack lands 0.6 s in, and its sound must not stray far from that. */
export const IN_TIME = { variety: 0.4, detune: 0.7 } as const;

const CLOSE = { level: -18, seconds: 0.6 };
export const ATTACK = { ...IN_TIME, loudness: -15, range: 120, priority: 9, space: CLOSE };
export const HURT = { loudness: -17, range: 120, priority: 7, detune: 2.5, space: CLOSE };
export const DIE = { loudness: -17, range: 160, priority: 8, detune: 2, space: CLOSE };

export const snap: NoiseLayer = {
  kind: 'noise',
  pitch: [2000, 700],
  at: 0.6,
  seconds: 0.07,
  attack: 0.001,
  decay: 32,
  drive: 1.5,
};
export const thump: NoiseLayer = {
  kind: 'noise',
  pitch: [380, 110, 70],
  at: 0.6,
  seconds: 0.4,
  attack: 0.005,
  decay: 34,
  drive: 1.5,
};
export const tailSweep: NoiseLayer = {
  kind: 'noise',
  pitch: [160, 320, 800, 380],
  focus: 2.2,
  at: 0.25,
  seconds: 0.42,
  swell: [0.1, 0.4, 1, 0.2],
};
