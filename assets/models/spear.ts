import type { ModelPart, ModelSource } from '#common/space/model.ts';
import { BONE, FLINT, IRON, type Mineral, OBSIDIAN, RAWHIDE, rod, turned } from './parts.ts';

const SHAFT: ModelSource = [
  // A peeled sapling, never quite straight.
  {
    shape: 'sweep',
    colour: '#4c3422',
    stations: [
      [0.004, -0.82, 0, 0.013],
      [-0.005, -0.55, 0.003, 0.018, '#86603a'],
      [0, 0, 0, 0.019],
      [0.007, 0.55, -0.003, 0.017, '#9a7244'],
      [0, 1.03, 0, 0.016, '#6c4a2c'],
    ],
    sides: 6,
    grain: 0.7,
    gloss: 0.15,
  },
  // Pitch under the lashing.
  {
    shape: 'sweep',
    colour: '#3c2a1c',
    stations: [
      [0, 0.89, 0, 0.018],
      [0, 1.035, 0, 0.023],
    ],
    sides: 6,
    trim: true,
  },
  { shape: 'coil', colour: RAWHIDE, from: [0.9, 0.02], to: [1.03, 0.025], turns: 5, cord: 0.008, trim: true },
  // The grip.
  {
    shape: 'sweep',
    colour: '#7c2c20',
    stations: [
      [0, -0.13, 0, 0.022],
      [0, 0.15, 0, 0.022],
    ],
    sides: 6,
    trim: true,
  },
  {
    shape: 'coil',
    colour: RAWHIDE,
    from: [-0.13, 0.024],
    to: [0.15, 0.024],
    turns: -3,
    cord: 0.004,
    trim: true,
  },
  // Two feathers, tied below the head.
  {
    shape: 'sweep',
    colour: '#f0e4c8',
    stations: [
      [0.022, 0.91, 0, 0.002],
      [0.05, 0.83, 0.004, 0.019, '#d8482c'],
      [0.062, 0.76, 0.008, 0.017],
      [0.066, 0.69, 0.012, 0, '#401c18'],
    ],
    sides: 4,
    flatten: 0.15,
  },
  {
    shape: 'sweep',
    colour: '#f0e4c8',
    stations: [
      [0.012, 0.91, 0.018, 0.002],
      [0.022, 0.84, 0.042, 0.016, '#28a0b0'],
      [0.026, 0.73, 0.056, 0, '#184050'],
    ],
    sides: 4,
    flatten: 0.15,
    trim: true,
  },
];

function knappedHead({ dark, middle, edge, gloss }: Mineral): ModelPart {
  return {
    shape: 'sweep',
    colour: dark,
    stations: [
      [0, 1, 0, 0.018],
      [0, 1.055, 0, 0.05, middle],
      [0, 1.11, 0, 0.052, dark],
      [0, 1.175, 0, 0.04, middle],
      [0, 1.24, 0, 0.022],
      [0, 1.3, 0, 0, edge],
    ],
    sides: 6,
    flatten: 0.36,
    rough: 0.16,
    faceted: true,
    grain: 0.3,
    gloss,
  };
}

const spear: ModelSource = [...SHAFT, knappedHead(FLINT)];
const obsidianSpear: ModelSource = [...SHAFT, knappedHead(OBSIDIAN)];
const boneSpear: ModelSource = [
  ...SHAFT,
  {
    shape: 'sweep',
    colour: '#b8a480',
    stations: [
      [0, 1, 0, 0.02],
      [0, 1.08, 0, 0.03, BONE],
      [0, 1.22, 0, 0.02],
      [0, 1.36, 0, 0],
    ],
    sides: 6,
    flatten: 0.6,
    grain: 0.2,
    gloss: 0.4,
  },
  // Barbs.
  { ...rod([0.012, 1.24, 0], [0.052, 1.15, 0], [0.012, 0], BONE, 4), around: 2, trim: true },
  { ...rod([0.018, 1.15, 0], [0.064, 1.06, 0], [0.014, 0], BONE, 4), around: 2, trim: true },
];

const ironSpear: ModelSource = [
  ...SHAFT,
  turned(
    IRON.dark,
    [
      [1, 0.026],
      [1.09, 0.018],
      [1.18, 0.052, IRON.middle],
      [1.32, 0.034],
      [1.46, 0, IRON.edge],
    ],
    { sides: 4, flatten: 0.3, faceted: true, gloss: IRON.gloss, grain: 0.1 },
  ),
  // Wings, to stop a charge.
  { ...rod([0, 1.05, 0], [0.1, 1.08, 0], [0.018, 0], IRON.middle, 4), around: 2 },
];

export const spears: Record<string, ModelSource> = {
  spear,
  'bone-spear': boneSpear,
  'obsidian-spear': obsidianSpear,
  'iron-spear': ironSpear,
};
