import type { GrainsLayer, ModesLayer, NoiseLayer } from '#common/space/sound-source.ts';

export const stick: ModesLayer = {
  kind: 'modes',
  pitch: 430,
  ratios: [1, 1.42, 2.7, 3.9, 5.3],
  slope: 2.5,
  seconds: 0.085,
  attack: 0.001,
  decay: 44,
};
export const pebble: ModesLayer = {
  kind: 'modes',
  pitch: 1450,
  ratios: [1, 1.13, 1.37, 1.62, 1.93, 2.2, 2.61, 3.05, 3.3, 4.2],
  slope: 0.8,
  seconds: 0.028,
  attack: 0.001,
  decay: 44,
};
export const knock: NoiseLayer = {
  kind: 'noise',
  pitch: 1500,
  focus: 0.5,
  seconds: 0.02,
  attack: 0.001,
  decay: 30,
};
export const rustle: GrainsLayer = {
  kind: 'grains',
  grain: 'crack',
  rate: 500,
  pitches: [1200, 6000],
  ring: 9,
  attack: 0.03,
};
export const thud: ModesLayer = {
  kind: 'modes',
  pitch: [170, 88, 66, 60],
  ratios: [1, 1.58, 2.4],
  seconds: 0.2,
  decay: 38,
  drive: 2.2,
};
export const wet: NoiseLayer = {
  kind: 'noise',
  pitch: [1900, 800, 500],
  focus: 3,
  attack: 0.008,
  flutter: { rate: 150, depth: 10 },
};
