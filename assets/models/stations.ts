import type { ModelSource } from '#common/space/model.ts';
import { asTrim, BARK, block, LEATHER, PEELED_WOOD, RAWHIDE, rod } from './parts.ts';

const CLAY = '#a86a42';
const SOIL = '#3c2a1c';
const FIELDSTONE = '#74706c';

/** Two crossed trestles, with a pole to hang things from. */
export const dryingRack: ModelSource = [
  { ...rod([0.88, -0.2, 0.45], [0.88, 1.78, -0.08], 0.04, BARK, 5), around: 2 },
  { ...rod([0.88, -0.2, -0.45], [0.88, 1.78, 0.08], 0.04, BARK, 5), around: 2 },
  rod([-1.05, 1.58, 0], [1.05, 1.58, 0], 0.032, PEELED_WOOD, 5),
  ...asTrim(
    { ...rod([-0.95, 0.5, 0.29], [0.95, 0.5, 0.29], 0.025, PEELED_WOOD, 4), around: 2 },
    { shape: 'stone', colour: RAWHIDE, at: [0.88, 1.52, 0], size: [0.07, 0.08, 0.08], around: 2 },
    ...[-0.6, -0.2, 0.2, 0.6].map((x) => rod([x, 1.6, 0], [x, 1.32, 0], 0.009, RAWHIDE, 3)),
  ),
];

/** A clay furnace with its mouth towards +z, bellows to the left and an anvil stone to the right. */
export const forge: ModelSource = [
  {
    shape: 'sweep',
    colour: CLAY,
    stations: [
      [0, -0.2, -0.1, 0.6],
      [0, 0.45, -0.1, 0.56],
      [0, 0.95, -0.1, 0.36, '#84502f'],
      [0, 1.4, -0.1, 0.25, '#3a2a24'],
      [0, 1.5, -0.1, 0.29],
    ],
    sides: 9,
    rough: 0.06,
    grain: 0.8,
    ends: '#1c1412',
  },
  { shape: 'stone', colour: '#30201c', at: [0, 0.36, 0.34], size: [0.24, 0.2, 0.16], glow: 1 },
  ...[-0.4, 0.22].map((x) =>
    block([x, 0.16, 0.25], [x + 0.18, 0.56, 0.56], FIELDSTONE, { length: 0.3, width: 0.14 }),
  ),
  { shape: 'stone', colour: FIELDSTONE, at: [0, 0.62, 0.38], size: [0.4, 0.09, 0.18], faceted: true },
  block([-0.42, -0.2, 0.3], [0.42, 0.16, 0.78], FIELDSTONE, { length: 0.3, width: 0.18 }),
  rod([0.85, -0.2, 0.2], [0.85, 0.5, 0.2], [0.24, 0.2], BARK, 7),
  {
    shape: 'stone',
    colour: '#3c3c48',
    at: [0.85, 0.6, 0.2],
    size: [0.24, 0.13, 0.16],
    faceted: true,
    gloss: 0.6,
  },
  ...asTrim(
    rod([-0.5, 0.26, 0.04], [-1.15, 0.28, 0.12], [0.06, 0.22], LEATHER, 5),
    rod([-0.5, 0.36, 0.05], [-1.2, 0.52, 0.12], 0.028, PEELED_WOOD, 4),
    rod([-0.4, 0.2, 0.02], [-1.2, 0.05, 0.12], 0.035, PEELED_WOOD, 4),
  ),
];

/** Furrows of dark soil in a frame of logs. */
export const gardenPlot: ModelSource = [
  block([-0.9, -0.25, -0.6], [0.9, 0.16, 0.6], SOIL),
  { ...rod([-0.9, 0.15, 0.28], [0.9, 0.15, 0.28], 0.11, '#4a3422', 5), around: 2 },
  { ...rod([-1.05, 0.1, 0.65], [1.05, 0.1, 0.65], 0.11, BARK), around: 2 },
  { ...rod([0.95, 0.14, -0.75], [0.95, 0.14, 0.75], 0.1, BARK), around: 2 },
];

/** Whatever is sown comes up as this. */
export const sprout: ModelSource = [0.2, 0.36].map((reach) => ({
  shape: 'sweep',
  colour: '#3f7a2c',
  stations: [
    [0, 0, 0, 0.012],
    [reach * 0.3, 0.62 - reach, reach * 0.1, 0.06, '#5ea23a'],
    [reach * 0.7, 0.74 - reach, reach * 0.2, 0.065, '#7cbc48'],
    [reach, 0.66 - reach, reach * 0.3, 0],
  ],
  sides: 4,
  flatten: 0.25,
  around: reach > 0.3 ? 6 : 4,
}));

/** Whatever is dropped lies tied up in this. */
export const bundle: ModelSource = [
  { shape: 'stone', colour: '#b08454', at: [0, 0.13, 0], size: [0.24, 0.18, 0.22], grain: 0.4 },
  rod([0, 0.26, 0], [0.02, 0.44, 0], [0.04, 0.1], '#c89c68'),
  { shape: 'coil', colour: '#c83828', from: [0.28, 0.06], to: [0.34, 0.06], turns: 2, cord: 0.018 },
];
