import type { FigureSource, Tube } from '#common/figures/source.ts';
import { FLESH, head } from './hunter-head.ts';

const HIDE = '#a06c40';
const LEATHER = '#4e3222';
const LEGGINGS = '#6a5440';
const FUR = '#cbb894';
const FUR_SHADE = '#8a7454';
const BONE = '#eee0bc';
/** Dyed cloth is written in greys, which each hunter's own dye then colours. */
const CLOTH = '#c8c8c8';
const CLOTH_SHADE = '#909090';
const UP = [0, 1, 0] as const;

function finger(z: number, length: number): Tube {
  return {
    kind: 'tube',
    finish: 'flesh',
    sides: 4,
    rings: [
      { at: [0.26, 0.825, z], size: [0.0125, 0.013], colour: FLESH, bones: { hand: 1 } },
      { at: [0.262, 0.805, z], size: [0.014, 0.0135], bones: { hand: 1, fingers: 2 } },
      { at: [0.261, 0.765, z], size: [0.013, 0.0125], bones: { fingers: 1, fingertips: 1 } },
      { at: [0.26, 0.772 - length, z], size: [0.01, 0.0105], bones: { fingertips: 1 } },
      { at: [0.259, 0.765 - length, z], size: [0, 0] },
    ],
  };
}

const tunic: Tube = {
  kind: 'tube',
  finish: 'dyed',
  sides: 14,
  axis: UP,
  lastLevel: 2,
  rings: [
    { at: [0, 1.0, 0], size: [0.15, 0.108], colour: CLOTH_SHADE, bones: { hips: 1 } },
    { at: [0, 1.08, 0.002], size: [0.157, 0.116], colour: CLOTH, bones: { hips: 1, spine: 2 }, lastLevel: 0 },
    { at: [0, 1.19, 0.006], size: [0.165, 0.118], bones: { spine: 3, chest: 1 }, lastLevel: 1 },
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
    { at: [0, 0.9, 0], size: [0.05, 0.04], colour: LEATHER, bones: { hips: 1 }, lastLevel: 0 },
    {
      at: [0, 0.735, 0.008],
      size: [0.222, 0.155],
      colour: '#7c5030',
      bones: { hips: 1, thigh: 5 },
      ragged: -0.05,
    },
    { at: [0, 0.8, 0.004], size: [0.215, 0.152], colour: HIDE, bones: { hips: 1, thigh: 2.5 }, lastLevel: 0 },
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
      { at: [0, 1.39, -0.005], size: [0.16, 0.1], colour: LEATHER, pitch: 10, lastLevel: 0 },
      { at: [0, 1.385, -0.012], size: [0.272, 0.15], colour: FUR_SHADE, pitch: 14, ragged: -0.05 },
      { at: [0, 1.455, -0.014], size: [0.252, 0.142], colour: FUR, pitch: 8 },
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
      { at: [0, 1.485, -0.016], size: [0.185, 0.138], colour: '#e6d8b8', ragged: -0.022 },
      { at: [0, 1.528, -0.022], size: [0.125, 0.108], pitch: -14, colour: '#f0e6cc' },
      { at: [0, 1.515, -0.018], size: [0.05, 0.05], pitch: -14, colour: FUR_SHADE },
    ],
  },
];

const leg: Tube = {
  kind: 'tube',
  sides: 8,
  lastLevel: 2,
  rings: [
    { at: [0.09, 0.93, 0], size: [0.085, 0.1], colour: LEGGINGS, bones: { hips: 1, thigh: 2 } },
    { at: [0.1, 0.74, 0.014], size: [0.088, 0.098], bones: { thigh: 1 }, lastLevel: 1 },
    { at: [0.104, 0.58, 0.026], size: [0.069, 0.075], bones: { thigh: 6, shin: 1 }, lastLevel: 0 },
    { at: [0.105, 0.51, 0.032], size: [0.064, 0.07], bones: { thigh: 1, shin: 1 } },
    { at: [0.106, 0.43, 0.014], size: [0.063, 0.068], bones: { shin: 1 }, lastLevel: 0 },
    { at: [0.107, 0.34, -0.002], size: [0.066, 0.073], colour: LEATHER, lastLevel: 1 },
    { at: [0.108, 0.26, -0.008], size: [0.059, 0.064], colour: '#b89868', finish: 'horn', lastLevel: 0 },
    { at: [0.108, 0.242, -0.009], size: [0.057, 0.061], colour: LEATHER, finish: 'hide', lastLevel: 0 },
    { at: [0.109, 0.17, -0.013], size: [0.048, 0.053], colour: '#b89868', finish: 'horn', lastLevel: 0 },
    { at: [0.109, 0.152, -0.014], size: [0.047, 0.052], colour: LEATHER, finish: 'hide', lastLevel: 0 },
    { at: [0.11, 0.05, -0.015], size: [0.048, 0.058], bones: { shin: 1, foot: 3 } },
  ],
};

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

const arm: Tube = {
  kind: 'tube',
  finish: 'flesh',
  sides: 8,
  lastLevel: 2,
  rings: [
    { at: [0.185, 1.465, -0.01], size: [0, 0], colour: FLESH, bones: { arm: 1 }, lastLevel: 0 },
    { at: [0.196, 1.425, -0.01], size: [0.055, 0.062] },
    { at: [0.212, 1.35, -0.014], size: [0.057, 0.065], lastLevel: 0 },
    { at: [0.22, 1.29, -0.018], size: [0.053, 0.063], colour: CLOTH, finish: 'dyed', lastLevel: 0 },
    { at: [0.223, 1.262, -0.021], size: [0.052, 0.062], colour: FLESH, finish: 'flesh', lastLevel: 1 },
    { at: [0.231, 1.19, -0.03], size: [0.043, 0.047], bones: { arm: 6, forearm: 1 }, lastLevel: 0 },
    { at: [0.235, 1.15, -0.036], size: [0.043, 0.046], bones: { arm: 1, forearm: 1 } },
    { at: [0.24, 1.09, -0.027], size: [0.047, 0.049], bones: { forearm: 1 }, lastLevel: 0 },
    { at: [0.244, 1.04, -0.02], size: [0.043, 0.046], colour: '#644028', finish: 'hide', lastLevel: 1 },
    { at: [0.244, 1.036, -0.02], size: [0.049, 0.052], lastLevel: 0 },
    { at: [0.252, 0.935, -0.005], size: [0.034, 0.04], colour: LEATHER, lastLevel: 0 },
    { at: [0.252, 0.93, -0.004], size: [0.026, 0.032], colour: FLESH, finish: 'flesh', lastLevel: 1 },
    { at: [0.255, 0.9, 0], size: [0.023, 0.031], bones: { forearm: 1, hand: 1 }, lastLevel: 0 },
    { at: [0.257, 0.865, 0.002], size: [0.023, 0.047], bones: { hand: 1 }, lastLevel: 1 },
    { at: [0.261, 0.815, 0.002], size: [0.017, 0.052] },
    { at: [0.261, 0.803, 0.002], size: [0, 0], lastLevel: 1 },
  ],
};

const thumb: Tube = {
  kind: 'tube',
  finish: 'flesh',
  bone: 'hand',
  sides: 5,
  rings: [
    { at: [0.25, 0.89, 0.014], size: [0.016, 0.018], colour: FLESH },
    { at: [0.232, 0.862, 0.042], size: [0.016, 0.016] },
    { at: [0.21, 0.838, 0.05], size: [0.012, 0.013] },
    { at: [0.2, 0.815, 0.048], size: [0.01, 0.011] },
    { at: [0.198, 0.808, 0.047], size: [0, 0] },
  ],
};

/** What a hunter carries about: a rolled hide on a strap, and a pouch. */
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
      { at: [-0.175, 1.025, -0.17], size: [0.052, 0.05], colour: '#c09868' },
      { at: [-0.1, 1.025, -0.172], size: [0.05, 0.048], colour: LEATHER, finish: 'horn', lastLevel: 0 },
      { at: [-0.078, 1.025, -0.172], size: [0.05, 0.048], colour: '#c09868', finish: 'hide', lastLevel: 0 },
      { at: [0.078, 1.025, -0.172], size: [0.05, 0.048], colour: LEATHER, finish: 'horn', lastLevel: 0 },
      { at: [0.1, 1.025, -0.172], size: [0.05, 0.048], colour: '#c09868', finish: 'hide', lastLevel: 0 },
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
      { at: [0.012, 1.228, 0.006], size: [0.262, 0.13], colour: LEATHER, bones: { spine: 1, chest: 1 } },
      { at: [-0.012, 1.252, 0.006], size: [0.262, 0.131] },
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

export const figure: FigureSource = {
  cell: 0.0035,
  finish: 'flesh',
  skin: {
    back: FLESH,
    flank: FLESH,
    belly: FLESH,
    marks: FLESH,
    stripesPerMetre: 0,
    spots: 0,
    grain: 0.03,
    sockHeight: 1,
  },
  bones: [
    ['hips', null, [0, 0.97, 0]],
    ['spine', 'hips', [0, 1.08, 0]],
    ['chest', 'spine', [0, 1.25, 0]],
    ['neck1', 'chest', [0, 1.49, -0.015]],
    ['head', 'neck1', [0, 1.58, -0.005]],
    ['tail1', 'head', [0, 1.73, -0.135]],
    ['thigh', 'hips', [0.095, 0.93, 0]],
    ['shin', 'thigh', [0.105, 0.51, 0.03]],
    ['foot', 'shin', [0.11, 0.095, -0.015]],
    ['toe', 'foot', [0.115, 0.025, 0.115]],
    ['arm', 'chest', [0.195, 1.42, -0.01]],
    ['forearm', 'arm', [0.235, 1.15, -0.035]],
    ['hand', 'forearm', [0.255, 0.9, 0]],
    ['fingers', 'hand', [0.262, 0.81, 0]],
    ['fingertips', 'fingers', [0.261, 0.765, 0]],
    ['grip-right', 'hand', [-0.228, 0.828, 0.002]],
  ],
  head,
  parts: [
    tunic,
    skirt,
    belt,
    ...mantle,
    leg,
    ...boot,
    arm,
    thumb,
    ...gear,
    finger(0.037, 0.045),
    finger(0.013, 0.05),
    finger(-0.011, 0.046),
    finger(-0.034, 0.036),
    {
      kind: 'horn',
      bone: 'chest',
      at: [0, 1.41, 0.143],
      reach: [0, -0.075, 0.012],
      radius: 0.011,
      colours: [BONE, BONE],
      row: { count: 2, at: [0.034, 1.418, 0.141], reach: [0.008, -0.055, 0.012] },
    },
  ],
  motion: {
    kind: 'person',
    walk: { speed: 1.5, stride: 1.45, contact: 0.58, lift: 0.07 },
    jog: { speed: 3.6, stride: 2.55, contact: 0.33, lift: 0.24 },
    sprint: { speed: 6.5, stride: 3.8, contact: 0.23, lift: 0.4 },
    sneak: { speed: 1.8, stride: 1.6, contact: 0.52, lift: 0.1 },
  },
};
