import type { ModelPart, ModelSource } from '#common/space/model.ts';
import {
  asTrim,
  BARK,
  BONE,
  CUT_WOOD,
  FLINT,
  lashing,
  LEATHER,
  type Mineral,
  OBSIDIAN,
  PEELED_WOOD,
  RAWHIDE,
  rod,
} from './parts.ts';

// An edge faces +z.

function handle(length: number): ModelSource {
  return [
    {
      shape: 'sweep',
      colour: BARK,
      stations: [
        [0, -0.16, 0.008, 0.023],
        [0, -0.1, 0, 0.018, PEELED_WOOD],
        [0, length / 2, -0.012, 0.018],
        [0, length, 0, 0.023, BARK],
      ],
      sides: 6,
      ends: CUT_WOOD,
      grain: 0.7,
    },
    ...asTrim(rod([0, -0.08, 0], [0, 0.08, -0.004], 0.023, LEATHER)),
  ];
}

/** Two straps that cross over a head at this height. */
function binding(height: number, radius: number): ModelPart[] {
  return asTrim(
    rod([0, height - 0.018, -0.014], [0, height + 0.018, 0.014], radius, RAWHIDE),
    rod([0, height - 0.018, 0.014], [0, height + 0.018, -0.014], radius, RAWHIDE),
    lashing(height - 0.11, height - 0.05, 0.025, 3),
  );
}

function axe({ dark, middle, edge, gloss }: Mineral): ModelSource {
  return [
    ...handle(0.56),
    {
      shape: 'sweep',
      colour: dark,
      stations: [
        [0, 0.48, -0.08, 0.024],
        [0, 0.48, -0.03, 0.048],
        [0, 0.478, 0.07, 0.058, middle],
        [0, 0.47, 0.16, 0.088],
        [0, 0.47, 0.2, 0.05, edge],
        [0, 0.47, 0.212, 0],
      ],
      sides: 6,
      flatten: 0.36,
      roll: 90,
      rough: 0.1,
      faceted: true,
      gloss,
    },
    ...binding(0.48, 0.046),
  ];
}

export const stoneAxe: ModelSource = axe(FLINT);
export const obsidianAxe: ModelSource = axe(OBSIDIAN);

export const stonePick: ModelSource = [
  ...handle(0.58),
  {
    shape: 'sweep',
    colour: FLINT.edge,
    stations: [
      [0, 0.46, -0.19, 0],
      [0, 0.5, -0.09, 0.032, FLINT.middle],
      [0, 0.51, 0, 0.04, FLINT.dark],
      [0, 0.495, 0.13, 0.032, FLINT.middle],
      [0, 0.42, 0.29, 0, FLINT.edge],
    ],
    sides: 5,
    rough: 0.12,
    faceted: true,
    gloss: FLINT.gloss,
  },
  ...binding(0.51, 0.048),
];

export const hammer: ModelSource = [
  ...handle(0.4),
  {
    shape: 'sweep',
    colour: '#9c7848',
    stations: [
      [0, 0.33, -0.1, 0.05],
      [0, 0.33, -0.06, 0.06, BARK],
      [0, 0.33, 0.06, 0.06],
      [0, 0.33, 0.1, 0.05, '#9c7848'],
    ],
    sides: 8,
    ends: CUT_WOOD,
    grain: 0.9,
  },
  ...asTrim(
    rod([0, 0.33, -0.055], [0, 0.33, -0.035], 0.064, RAWHIDE, 8),
    rod([0, 0.33, 0.035], [0, 0.33, 0.055], 0.064, RAWHIDE, 8),
  ),
];

export const club: ModelSource = [
  {
    shape: 'sweep',
    colour: BARK,
    stations: [
      [0, -0.15, 0, 0.028],
      [0, -0.1, 0, 0.019, PEELED_WOOD],
      [0, 0.18, 0, 0.024],
      [0, 0.4, 0.006, 0.048, BARK],
      [0, 0.55, 0, 0.072],
      [0, 0.64, 0, 0.06],
      [0, 0.68, 0, 0.02],
    ],
    sides: 7,
    rough: 0.12,
    grain: 1,
  },
  { ...rod([0.04, 0.55, 0], [0.105, 0.575, 0], [0.024, 0.008], PEELED_WOOD, 4), around: 5, trim: true },
  lashing(-0.08, 0.1, 0.024, 5),
];

/** Pitch-soaked wrapping, with its top at this height. */
export function torchHead(top: number, radius: number): ModelSource {
  return [
    {
      shape: 'sweep',
      colour: '#54402c',
      stations: [
        [0, top - 0.13, 0, radius * 0.6],
        [0, top - 0.06, 0, radius, '#2c201a'],
      ],
      sides: 6,
    },
    {
      shape: 'sweep',
      colour: '#2c201a',
      stations: [
        [0, top - 0.06, 0, radius],
        [0, top + 0.03, 0, radius * 0.7],
      ],
      sides: 6,
      rough: 0.1,
      glow: 1,
    },
    lashing(top - 0.17, top - 0.11, radius * 0.7, 3),
  ];
}

export const torch: ModelSource = [
  rod([0, -0.16, 0], [0, 0.42, 0], [0.015, 0.022], PEELED_WOOD),
  ...torchHead(0.5, 0.04),
];

/** It shoots towards +z. */
export const bow: ModelSource = [
  {
    shape: 'sweep',
    colour: BONE,
    stations: [
      [0, -0.7, -0.15, 0.007],
      [0, -0.62, -0.155, 0.013, '#8c5430'],
      [0, -0.42, -0.06, 0.021, '#a87040'],
      [0, -0.18, 0.005, 0.022],
      [0, 0, 0, 0.018],
      [0, 0.18, 0.005, 0.022],
      [0, 0.42, -0.06, 0.021],
      [0, 0.62, -0.155, 0.013, '#8c5430'],
      [0, 0.7, -0.15, 0.007, BONE],
    ],
    sides: 6,
    flatten: 0.65,
    grain: 0.6,
    gloss: 0.3,
  },
  rod([0, -0.64, -0.162], [0, 0.64, -0.162], 0.003, RAWHIDE, 3),
  ...asTrim(rod([0, -0.07, 0], [0, 0.07, 0], 0.023, '#7c2c20')),
  lashing(0.07, 0.11, 0.021, 2),
  lashing(-0.11, -0.07, 0.021, 2),
];

/** Its origin is its middle, and its tip is at y = 0.42. */
export const arrow: ModelSource = [
  rod([0, -0.38, 0], [0, 0.35, 0], 0.006, '#c09c64', 4),
  {
    shape: 'sweep',
    colour: FLINT.dark,
    stations: [
      [0, 0.335, 0, 0.006],
      [0, 0.35, 0, 0.02, FLINT.middle],
      [0, 0.42, 0, 0, FLINT.edge],
    ],
    sides: 4,
    flatten: 0.35,
    faceted: true,
    gloss: FLINT.gloss,
  },
  {
    shape: 'slab',
    colour: '#d8482c',
    outline: [
      [0.004, -0.35],
      [0.03, -0.365],
      [0.026, -0.28],
      [0.004, -0.22],
    ],
    thickness: 0.002,
    around: 3,
  },
];
