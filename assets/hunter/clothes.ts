import type { Tube } from '#common/figures/source.ts';

const HIDE = '#8c6038';
export const LEATHER = '#4e3222';
const FUR = '#947c58';
const FUR_SHADE = '#6a5438';
/** Dyed cloth is written in greys, which each hunter's own dye then colours. */
export const CLOTH = '#c8c8c8';
const CLOTH_SHADE = '#909090';
const UP = [0, 1, 0] as const;

const tunic: Tube = {
  kind: 'tube',
  finish: 'dyed',
  sides: 14,
  axis: UP,
  lastLevel: 2,
  rings: [
    { at: [0, 1.0, 0], size: [0.15, 0.108], colour: CLOTH_SHADE, bones: { hips: 1 } },
    {
      at: [0, 1.09, 0.002],
      size: [0.157, 0.116],
      colour: '#c8b890',
      finish: 'hide',
      bones: { hips: 1, spine: 2 },
      ragged: 0.04,
      lastLevel: 0,
    },
    {
      at: [0, 1.108, 0.003],
      size: [0.158, 0.116],
      colour: CLOTH,
      finish: 'dyed',
      bones: { hips: 1, spine: 3 },
      ragged: 0.04,
      lastLevel: 0,
    },
    { at: [0, 1.2, 0.006], size: [0.167, 0.119], bones: { spine: 3, chest: 1 }, lastLevel: 1 },
    { at: [0, 1.31, 0.008], size: [0.19, 0.13], bones: { chest: 1 } },
    { at: [0, 1.42, -0.004], size: [0.19, 0.112], colour: CLOTH_SHADE, lastLevel: 1 },
    { at: [0, 1.5, -0.014], size: [0.05, 0.05] },
  ],
};

const skirt: Tube = {
  kind: 'tube',
  sides: 16,
  axis: UP,
  lastLevel: 2,
  rings: [
    {
      at: [0, 0.9, 0],
      size: [0.05, 0.04],
      colour: LEATHER,
      finish: 'hair',
      bones: { hips: 1 },
      lastLevel: 0,
    },
    {
      at: [0, 0.735, 0.008],
      size: [0.224, 0.157],
      colour: FUR,
      finish: 'fur',
      bones: { hips: 1, thigh: 5 },
      ragged: -0.045,
    },
    {
      at: [0, 0.775, 0.005],
      size: [0.219, 0.155],
      colour: HIDE,
      finish: 'hide',
      bones: { hips: 1, thigh: 3.5 },
      ragged: -0.02,
      lastLevel: 1,
    },
    { at: [0, 0.91, -0.004], size: [0.194, 0.142], bones: { hips: 3, thigh: 1 }, lastLevel: 1 },
    { at: [0, 1.01, 0], size: [0.158, 0.116], bones: { hips: 1 } },
  ],
};

const belt: Tube = {
  kind: 'tube',
  sides: 14,
  axis: UP,
  lastLevel: 1,
  rings: [
    { at: [0, 0.985, 0], size: [0.174, 0.13], colour: LEATHER },
    { at: [0, 1.04, 0], size: [0.166, 0.125], colour: '#644028' },
    { at: [0, 1.046, 0], size: [0.145, 0.105], colour: LEATHER, lastLevel: 0 },
  ],
};

const mantle: Tube[] = [
  {
    kind: 'tube',
    finish: 'fur',
    bone: 'chest',
    sides: 24,
    axis: UP,
    lastLevel: 1,
    rings: [
      {
        at: [0, 1.43, -0.005],
        size: [0.16, 0.1],
        colour: FUR_SHADE,
        finish: 'hide',
        pitch: 10,
        lastLevel: 0,
      },
      {
        at: [0, 1.385, -0.012],
        size: [0.288, 0.155],
        colour: FUR_SHADE,
        finish: 'fur',
        pitch: 14,
        ragged: -0.05,
      },
      { at: [0, 1.458, -0.014], size: [0.262, 0.144], colour: FUR, pitch: 8 },
      { at: [0, 1.505, -0.018], size: [0.14, 0.1], colour: FUR_SHADE },
    ],
  },
  {
    kind: 'tube',
    finish: 'fur',
    bone: 'chest',
    sides: 18,
    axis: UP,
    rings: [
      { at: [0, 1.492, -0.016], size: [0.195, 0.158], colour: '#a8946c', ragged: -0.02 },
      { at: [0, 1.535, -0.02], size: [0.125, 0.11], pitch: -6, colour: '#b8a888' },
      { at: [0, 1.52, -0.018], size: [0.05, 0.05], pitch: -6, colour: FUR_SHADE },
    ],
  },
];

const boot: Tube[] = [
  {
    kind: 'tube',
    finish: 'fur',
    bone: 'shin',
    sides: 12,
    axis: UP,
    lastLevel: 1,
    rings: [
      { at: [0.107, 0.345, -0.001], size: [0.079, 0.086], colour: FUR_SHADE, ragged: -0.035 },
      { at: [0.107, 0.39, 0.006], size: [0.084, 0.09], colour: FUR },
      { at: [0.106, 0.425, 0.012], size: [0.058, 0.062] },
    ],
  },
  {
    kind: 'tube',
    sides: 8,
    axis: [0, 0, 1],
    lastLevel: 1,
    rings: [
      { at: [0.11, 0.04, -0.082], size: [0, 0], colour: LEATHER, bones: { foot: 1 } },
      { at: [0.11, 0.044, -0.062], size: [0.044, 0.044] },
      { at: [0.111, 0.056, 0.02], size: [0.052, 0.058], lastLevel: 0 },
      { at: [0.115, 0.034, 0.115], size: [0.058, 0.035], colour: '#644028', bones: { foot: 1, toe: 1 } },
      { at: [0.115, 0.026, 0.178], size: [0.042, 0.025], bones: { toe: 1 }, lastLevel: 0 },
      { at: [0.115, 0.024, 0.198], size: [0, 0] },
    ],
  },
];

/** What a hunter carries about: a rolled hide, crossed straps, and a pouch. */
const gear: Tube[] = [
  {
    kind: 'tube',
    bone: 'hips',
    sides: 8,
    across: UP,
    axis: [1, 0, 0],
    lastLevel: 1,
    rings: [
      { at: [-0.165, 1.025, -0.17], size: [0, 0], colour: LEATHER },
      { at: [-0.175, 1.025, -0.17], size: [0.052, 0.05], colour: '#a88458' },
      { at: [-0.1, 1.025, -0.172], size: [0.05, 0.048], colour: LEATHER, finish: 'horn', lastLevel: 0 },
      { at: [-0.078, 1.025, -0.172], size: [0.05, 0.048], colour: '#a88458', finish: 'hide', lastLevel: 0 },
      { at: [0.078, 1.025, -0.172], size: [0.05, 0.048], colour: LEATHER, finish: 'horn', lastLevel: 0 },
      { at: [0.1, 1.025, -0.172], size: [0.05, 0.048], colour: '#a88458', finish: 'hide', lastLevel: 0 },
      { at: [0.175, 1.025, -0.17], size: [0.052, 0.05] },
      { at: [0.165, 1.025, -0.17], size: [0, 0], colour: LEATHER },
    ],
  },
  {
    kind: 'tube',
    sides: 14,
    axis: [-0.72, 0.69, 0],
    across: [0.69, 0.72, 0],
    rings: [
      { at: [0.034, 1.247, 0.006], size: [0.243, 0.137], colour: LEATHER, bones: { spine: 1, chest: 1 } },
      { at: [0.008, 1.272, 0.006], size: [0.245, 0.138] },
    ],
  },
  {
    kind: 'tube',
    single: true,
    sides: 6,
    axis: UP,
    rings: [
      { at: [0.17, 0.865, 0.095], size: [0, 0], colour: LEATHER, bones: { hips: 3, thigh: 1 } },
      { at: [0.168, 0.89, 0.095], size: [0.045, 0.04], colour: '#74492c' },
      { at: [0.152, 0.96, 0.086], size: [0.035, 0.03], bones: { hips: 1 } },
      { at: [0.135, 1, 0.078], size: [0.012, 0.012] },
    ],
  },
];

export const clothes: Tube[] = [tunic, skirt, belt, ...mantle, ...boot, ...gear];
