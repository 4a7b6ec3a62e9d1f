import type { ModesLayer, NoiseLayer } from '#common/space/sound-source.ts';

// Every instrument is tuned to D, and a layer's notes count semitones from there.
const D3 = 146.83;

export const woodenKeys: ModesLayer = {
  kind: 'modes',
  pitch: D3 * 2,
  ratios: [1, 2.01, 3.98, 6.3, 9.8],
  slope: 7,
  damping: 26,
  seconds: 1.3,
  attack: 0.003,
  decay: 38,
};
export const drum: ModesLayer = {
  kind: 'modes',
  pitch: [D3 * 0.7, D3 * 0.52, D3 * 0.5, D3 * 0.5, D3 * 0.5],
  ratios: [1, 1.59, 2.14, 2.65, 3.6],
  slope: 3,
  seconds: 0.6,
  attack: 0.003,
  decay: 38,
  drive: 1.3,
};
export const lyre: ModesLayer = {
  kind: 'modes',
  pitch: D3,
  ratios: [1, 2.002, 3.006, 4.012, 5.02, 6.035, 7.05, 8.07, 9.1, 11.15, 13.2],
  slope: 2.8,
  damping: 17,
  seconds: 2.2,
  attack: 0.004,
  decay: 32,
};
/** Pairs of modes a hair apart beat slowly against each other, as a section of players does. */
export const strings: ModesLayer = {
  kind: 'modes',
  pitch: D3,
  ratios: [1, 1.003, 1.5, 1.496, 2, 2.007, 3, 2.99, 4, 4.51, 5.99, 8.02],
  slope: 1.7,
  damping: 0,
  swell: [0, 0.8, 1, 0.7, 0],
};
export const flute: ModesLayer = {
  kind: 'modes',
  pitch: D3 * 2,
  ratios: [1, 2, 3, 4, 5],
  slope: 8,
  damping: 3,
  attack: 0.09,
  swell: [0.8, 1, 0.8, 0.3],
  vibrato: { rate: 4.8, semitones: 0.13 },
  flutter: { rate: 14, depth: 1 },
};
/** The air in a flute's note. */
export const fluteBreath: NoiseLayer = { kind: 'noise', pitch: D3 * 4, focus: 9, attack: 0.04, decay: 14 };
export const shaker: NoiseLayer = {
  kind: 'noise',
  pitch: 5500,
  focus: 1.2,
  seconds: 0.09,
  attack: 0.02,
  decay: 20,
};
