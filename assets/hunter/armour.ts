import type { Finish } from '#common/figures/finishes.ts';
import type { Horn, Part, Tube } from '#common/figures/source.ts';

/** From the shadowed edge of a material to its lit face. */
type Tones = readonly [dark: string, light: string];

const STRAW: Tones = ['#8c7438', '#d0b868'];
const HORN: Tones = ['#6c5638', '#c8ac78'];
const IRON: Tones = ['#3c4250', '#98a4b8'];
const PLUMES: Tones = ['#1c4c50', '#4c9c8c'];
const IVORY: Tones = ['#b09c70', '#f0e4c4'];
const UP = [0, 1, 0] as const;

/** Overlapping bands from the thighs to the chest, just outside the hunter's own clothes. */
function coat([dark, light]: Tones, finish: Finish, ragged: number): Tube {
  return {
    kind: 'tube',
    finish,
    sides: 10,
    axis: UP,
    lastLevel: 1,
    rings: [
      { at: [0, 0.84, 0], size: [0.232, 0.172], colour: light, bones: { hips: 1, thigh: 1 }, ragged },
      { at: [0, 0.99, 0], size: [0.192, 0.146], colour: dark, bones: { hips: 1 }, lastLevel: 0 },
      { at: [0, 1.06, 0.002], size: [0.184, 0.14], colour: light, bones: { hips: 1, spine: 1 } },
      {
        at: [0, 1.19, 0.006],
        size: [0.192, 0.146],
        colour: dark,
        bones: { spine: 3, chest: 1 },
        ragged,
        lastLevel: 0,
      },
      {
        at: [0, 1.225, 0.008],
        size: [0.202, 0.155],
        colour: light,
        bones: { spine: 1, chest: 1 },
        ragged,
        lastLevel: 0,
      },
      { at: [0, 1.41, 0], size: [0.21, 0.15], bones: { chest: 1 } },
    ],
  };
}

function pauldron(colours: Tones): Horn {
  return {
    kind: 'horn',
    bone: 'chest',
    at: [0.215, 1.44, -0.01],
    reach: [0.06, 0.09, 0],
    radius: 0.11,
    taper: 'dome',
    across: [0, 0, 1],
    sides: 6,
    spans: 2,
    colours,
  };
}

function cap([dark, light]: Tones): Tube {
  return {
    kind: 'tube',
    finish: 'horn',
    bone: 'head',
    sides: 8,
    axis: UP,
    lastLevel: 1,
    rings: [
      { at: [0, 1.68, -0.008], size: [0.112, 0.132], colour: dark, pitch: 14 },
      { at: [0, 1.715, -0.008], size: [0.113, 0.132], colour: light, pitch: 10, lastLevel: 0 },
      { at: [0, 1.79, -0.008], size: [0.082, 0.098] },
      { at: [0, 1.835, -0.008], size: [0, 0] },
    ],
  };
}

function spike(at: Horn['at'], reach: Horn['reach'], radius: number, bend?: Horn['bend']): Horn {
  return {
    kind: 'horn',
    bone: 'head',
    at,
    reach,
    bend,
    radius,
    sides: 4,
    spans: bend ? 2 : 1,
    colours: IVORY,
  };
}

const featherCloak: Tube = {
  kind: 'tube',
  finish: 'feather',
  sides: 10,
  axis: UP,
  lastLevel: 2,
  rings: [
    {
      at: [0, 0.6, -0.27],
      size: [0.33, 0.05],
      colour: '#e8dcc0',
      bones: { hips: 2, thigh: 1 },
      ragged: -0.1,
    },
    {
      at: [0, 0.74, -0.235],
      size: [0.315, 0.065],
      colour: PLUMES[1],
      bones: { hips: 3, thigh: 1 },
      ragged: -0.09,
      lastLevel: 0,
    },
    {
      at: [0, 1.02, -0.17],
      size: [0.29, 0.1],
      colour: PLUMES[0],
      bones: { hips: 2, spine: 1 },
      ragged: -0.09,
      lastLevel: 1,
    },
    {
      at: [0, 1.24, -0.11],
      size: [0.275, 0.085],
      colour: '#c85830',
      bones: { spine: 1, chest: 2 },
      ragged: -0.08,
      lastLevel: 0,
    },
    { at: [0, 1.44, -0.07], size: [0.22, 0.065], colour: PLUMES[1], bones: { chest: 1 } },
  ],
};

export const armour: Record<string, Part[]> = {
  'woven-tunic': [coat(STRAW, 'hide', -0.03)],
  'horn-armour': [coat(HORN, 'scales', -0.06), pauldron(IVORY)],
  'iron-armour': [coat(IRON, 'horn', 0), pauldron(IRON)],
  'feather-cloak': [featherCloak],
  'horn-helm': [cap(HORN), spike([0.08, 1.76, 0.02], [0.11, 0.13, 0.09], 0.028, [0.06, -0.03, -0.02])],
  'iron-helm': [cap(IRON), spike([0.06, 1.76, 0.085], [0.02, 0.1, 0.03], 0.018)],
};
