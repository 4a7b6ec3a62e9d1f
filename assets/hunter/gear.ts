import type { Part } from '#common/figures/source.ts';
import { armour } from './armour.ts';

const PELT = '#6c4a2c';
const BONE = ['#b09c70', '#e8dab4'] as const;

/** It hangs from under the fur mantle, and its dyed hem still tells friends apart. */
const cloak: Part = {
  kind: 'tube',
  finish: 'fur',
  sides: 12,
  axis: [0, 1, 0],
  lastLevel: 2,
  rings: [
    {
      at: [0, 0.7, -0.24],
      size: [0, 0],
      colour: '#909090',
      finish: 'dyed',
      bones: { hips: 2, thigh: 1 },
      lastLevel: 1,
    },
    { at: [0, 0.68, -0.25], size: [0.31, 0.045], colour: '#c8c8c8', ragged: -0.05 },
    {
      at: [0, 0.76, -0.23],
      size: [0.305, 0.06],
      colour: PELT,
      finish: 'fur',
      bones: { hips: 3, thigh: 1 },
      ragged: -0.04,
      lastLevel: 1,
    },
    {
      at: [0, 1.02, -0.165],
      size: [0.275, 0.095],
      colour: '#7c5834',
      bones: { hips: 2, spine: 1 },
      lastLevel: 1,
    },
    { at: [0, 1.24, -0.105], size: [0.255, 0.075], bones: { spine: 1, chest: 2 }, lastLevel: 0 },
    { at: [0, 1.44, -0.07], size: [0.21, 0.06], colour: PELT, bones: { chest: 1 } },
  ],
};

/** The top of a small hunter's skull, worn with its snout over the brow. */
const helm: Part[] = [
  {
    kind: 'tube',
    finish: 'horn',
    bone: 'head',
    sides: 10,
    axis: [0, 0, 1],
    lastLevel: 1,
    rings: [
      { at: [0, 1.73, -0.125], size: [0, 0], colour: BONE[0] },
      { at: [0, 1.725, -0.1], size: [0.075, 0.06] },
      { at: [0, 1.73, -0.02], size: [0.108, 0.078], colour: BONE[1] },
      { at: [0, 1.742, 0.06], size: [0.096, 0.062], lastLevel: 0 },
      { at: [0, 1.74, 0.12], size: [0.056, 0.04] },
      { at: [0, 1.725, 0.2], size: [0.034, 0.024], colour: BONE[0], lastLevel: 0 },
      { at: [0, 1.718, 0.222], size: [0, 0] },
    ],
  },
  {
    kind: 'horn',
    bone: 'head',
    at: [0.052, 1.765, 0.055],
    reach: [0.03, 0.018, 0.016],
    radius: 0.026,
    taper: 'dome',
    across: [0, 0, 1],
    sides: 6,
    spans: 2,
    colours: ['#2c2018', '#2c2018'],
  },
  {
    kind: 'horn',
    bone: 'head',
    at: [0.025, 1.712, 0.195],
    reach: [0, -0.036, 0],
    radius: 0.007,
    colours: BONE,
    row: { count: 4, at: [0.07, 1.715, 0.095], reach: [0, -0.04, 0] },
  },
  {
    kind: 'horn',
    bone: 'head',
    at: [0.07, 1.77, -0.04],
    reach: [0.07, 0.04, -0.08],
    bend: [-0.02, 0.05, -0.02],
    radius: 0.022,
    sides: 5,
    spans: 2,
    colours: BONE,
    lastLevel: 1,
  },
];

export const gear: Record<string, Part[]> = { 'hide-cloak': [cloak], 'bone-helm': helm, ...armour };
