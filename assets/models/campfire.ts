import type { ModelSource } from '#common/space/model.ts';
import { BARK, CUT_WOOD } from './parts.ts';

/** Its origin is on the ground. Stones and posts reach below that, so that it stands on a slope. */
export const campfire: ModelSource = [
  {
    shape: 'stone',
    colour: '#6c6a68',
    at: [0.5, 0.03, 0.17],
    size: [0.14, 0.15, 0.18],
    around: 10,
    faceted: true,
  },
  // Ash, with embers at its heart.
  {
    shape: 'sweep',
    colour: '#2c2624',
    stations: [
      [0, -0.14, 0, 0.52],
      [0, 0.03, 0, 0.46],
      [0, 0.05, 0, 0],
    ],
    sides: 8,
  },
  {
    shape: 'sweep',
    colour: '#30201c',
    stations: [
      [0, 0.03, 0, 0.3],
      [0, 0.11, 0, 0],
    ],
    sides: 7,
    rough: 0.2,
    glow: 1,
  },
  // Logs lean together, burning from the top.
  {
    shape: 'sweep',
    colour: BARK,
    stations: [
      [0.38, 0.06, -0.04, 0.05],
      [0.2, 0.18, 0.01, 0.048, '#38281e'],
    ],
    sides: 5,
    ends: CUT_WOOD,
    grain: 0.9,
    around: 5,
  },
  {
    shape: 'sweep',
    colour: '#30221c',
    stations: [
      [0.205, 0.177, 0.009, 0.048],
      [0.02, 0.32, 0.05, 0.028, '#1c1614'],
    ],
    sides: 5,
    glow: 0.7,
    around: 5,
  },
  // Two forked posts.
  {
    shape: 'sweep',
    colour: BARK,
    stations: [
      [0.72, -0.25, 0.01, 0.026],
      [0.69, 0.56, 0, 0.022],
      [0.68, 0.74, -0.065, 0.014],
    ],
    sides: 5,
    ends: CUT_WOOD,
    grain: 0.8,
    around: 2,
  },
  {
    shape: 'sweep',
    colour: BARK,
    stations: [
      [0.69, 0.54, 0, 0.018],
      [0.7, 0.72, 0.075, 0.013],
    ],
    sides: 4,
    ends: CUT_WOOD,
    around: 2,
    trim: true,
  },
  // The spit, where meat hangs.
  {
    shape: 'sweep',
    colour: '#b08c58',
    stations: [
      [-0.86, 0.62, 0, 0.016],
      [0, 0.62, 0, 0.015, '#48321f'],
      [0.8, 0.62, 0, 0.013, '#b08c58'],
      [0.9, 0.62, 0, 0, CUT_WOOD],
    ],
    sides: 5,
    grain: 0.6,
  },
];
