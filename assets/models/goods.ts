import type { ModelSource } from '#common/space/model.ts';
import { asTrim, BONE, CUT_WOOD, lashing, LEATHER, OBSIDIAN, RAWHIDE, rod } from './parts.ts';

const wood: ModelSource = [
  {
    shape: 'sweep',
    colour: '#64462e',
    stations: [
      [0, -0.24, 0, 0.05],
      [0.008, -0.05, 0.004, 0.046, '#7c5838'],
      [-0.004, 0.16, 0, 0.048, '#684a30'],
      [0.01, 0.36, -0.006, 0.041, '#80603c'],
    ],
    sides: 7,
    rough: 0.09,
    ends: CUT_WOOD,
    grain: 1,
  },
  {
    shape: 'sweep',
    colour: '#684a30',
    stations: [
      [-0.015, 0.13, 0, 0.027],
      [-0.095, 0.24, 0.012, 0.017],
    ],
    sides: 5,
    ends: CUT_WOOD,
    grain: 0.8,
  },
];

const stone: ModelSource = [
  {
    shape: 'stone',
    colour: '#747478',
    at: [0, 0.02, 0],
    size: [0.075, 0.105, 0.06],
    faceted: true,
    gloss: 0.15,
  },
];

const obsidian: ModelSource = [
  {
    shape: 'sweep',
    colour: OBSIDIAN.dark,
    stations: [
      [0, -0.08, 0, 0.025],
      [0, -0.01, 0, 0.066, OBSIDIAN.middle],
      [0.01, 0.08, 0, 0.05, OBSIDIAN.dark],
      [0.02, 0.18, 0, 0, OBSIDIAN.edge],
    ],
    sides: 6,
    flatten: 0.65,
    rough: 0.25,
    faceted: true,
    grain: 0.1,
    gloss: OBSIDIAN.gloss,
  },
];

/** A sheaf, tied at its waist. */
const fibre: ModelSource = [
  {
    shape: 'sweep',
    colour: '#b8b068',
    stations: [
      [0.035, -0.16, 0, 0.011],
      [0.012, 0, 0, 0.01, '#8c9c48'],
      [0.034, 0.18, 0.01, 0.013],
      [0.085, 0.32, 0.03, 0, '#d0c878'],
    ],
    sides: 4,
    rough: 0.3,
    around: 7,
  },
  lashing(-0.02, 0.04, 0.024, 3),
];

const bone: ModelSource = [
  {
    shape: 'sweep',
    colour: '#c8b898',
    stations: [
      [0, -0.13, 0, 0.028],
      [0, -0.05, 0, 0.018, BONE],
      [0, 0.16, 0, 0.018],
      [0, 0.26, 0, 0.03, '#c8b898'],
    ],
    sides: 6,
    grain: 0.2,
  },
  { shape: 'stone', colour: BONE, at: [0.02, -0.14, 0], size: [0.032, 0.034, 0.03], around: 2, grain: 0.1 },
  { shape: 'stone', colour: BONE, at: [0.022, 0.27, 0], size: [0.035, 0.038, 0.032], around: 2, grain: 0.1 },
];

/** A sprig. */
const berries: ModelSource = [
  rod([0, -0.06, 0], [0, 0.12, 0], 0.005, '#5c5030', 4),
  {
    shape: 'stone',
    colour: '#b01c38',
    at: [0.034, 0.085, 0],
    size: [0.025, 0.025, 0.025],
    around: 5,
    grain: 0,
    gloss: 0.8,
  },
  {
    shape: 'stone',
    colour: '#d02c40',
    at: [0.02, 0.122, 0.008],
    size: [0.023, 0.023, 0.023],
    around: 3,
    grain: 0,
    gloss: 0.8,
  },
  {
    shape: 'sweep',
    colour: '#3c6828',
    stations: [
      [0, 0.03, 0, 0.002],
      [0.055, 0.05, 0, 0.028],
      [0.12, 0.04, 0, 0, '#68983c'],
    ],
    sides: 4,
    flatten: 0.12,
    roll: 90,
    around: 3,
  },
];

/** Rolled up and tied. */
function roll(outside: string, inside: string): ModelSource {
  return [
    {
      shape: 'sweep',
      colour: outside,
      stations: [
        [0, -0.17, 0, 0.062],
        [0, -0.08, 0, 0.054],
        [0, 0.04, 0, 0.064],
        [0, 0.16, 0, 0.054],
        [0, 0.25, 0, 0.064],
      ],
      sides: 8,
      rough: 0.06,
      ends: inside,
      grain: 0.6,
    },
    ...asTrim(
      rod([0, -0.19, 0], [0, 0.275, 0], 0.03, outside),
      rod([0, -0.09, 0], [0, -0.07, 0], 0.06, RAWHIDE, 8),
      rod([0, 0.15, 0], [0, 0.17, 0], 0.06, RAWHIDE, 8),
    ),
  ];
}

const hide: ModelSource = roll('#7c7848', '#d8b890');

const hideCloak: ModelSource = [
  ...roll(LEATHER, '#c09868'),
  // The fur collar.
  {
    shape: 'stone',
    colour: '#d8ccb4',
    at: [0.05, 0.23, 0],
    size: [0.036, 0.05, 0.04],
    around: 6,
    grain: 0.8,
  },
];

const boneHelm: ModelSource = [
  {
    shape: 'sweep',
    colour: '#c8b898',
    stations: [
      [0, 0, 0, 0.11],
      [0, 0.07, 0, 0.108, BONE],
      [0, 0.125, 0, 0.07],
      [0, 0.15, 0, 0],
    ],
    sides: 10,
    ends: '#38281c',
    grain: 0.2,
    gloss: 0.3,
  },
  {
    shape: 'sweep',
    colour: BONE,
    stations: [
      [0.08, 0.08, 0, 0.028],
      [0.15, 0.12, 0, 0.021],
      [0.17, 0.22, 0, 0, '#6c5c48'],
    ],
    sides: 6,
    around: 2,
    grain: 0.2,
  },
  ...asTrim(rod([0, -0.005, 0], [0, 0.028, 0], 0.115, LEATHER, 10)),
];

export const goods: Record<string, ModelSource> = {
  wood,
  stone,
  fibre,
  hide,
  bone,
  obsidian,
  berries,
  'hide-cloak': hideCloak,
  'bone-helm': boneHelm,
  leather: roll('#a85c28', '#cc8848'),
};
