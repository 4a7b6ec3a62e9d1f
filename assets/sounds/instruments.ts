import type { Layer } from '#common/space/sound-source.ts';

// Every instrument is tuned to D, and a layer's notes count semitones from there.
const D3 = 146.83;

export const woodenKeys: Layer = {
  kind: 'modes',
  pitch: D3 * 2,
  ratios: [1, 2.01, 3.98, 6.3, 9.8],
  slope: 7,
  damping: 26,
  seconds: 1.3,
  attack: 0.003,
  decay: 38,
};
export const drum: Layer = {
  kind: 'modes',
  pitch: [D3 * 0.7, D3 * 0.52, D3 * 0.5, D3 * 0.5, D3 * 0.5],
  ratios: [1, 1.59, 2.14, 2.65, 3.6],
  slope: 3,
  seconds: 0.6,
  attack: 0.003,
  decay: 38,
  drive: 1.3,
};
