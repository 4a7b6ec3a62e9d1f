import type { ModelPart, ModelSource } from '#common/space/model.ts';
import {
  asTrim,
  BARK,
  BONE,
  CUT_WOOD,
  FLINT,
  IRON,
  lashing,
  lump,
  LEATHER,
  type Mineral,
  OBSIDIAN,
  PEELED_WOOD,
  RAWHIDE,
  rod,
  tube,
  turned,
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

const stoneAxe: ModelSource = axe(FLINT);
const obsidianAxe: ModelSource = axe(OBSIDIAN);

function pick({ dark, middle, edge, gloss }: Mineral): ModelSource {
  return [
    ...handle(0.58),
    {
      shape: 'sweep',
      colour: edge,
      stations: [
        [0, 0.46, -0.19, 0],
        [0, 0.5, -0.09, 0.032, middle],
        [0, 0.51, 0, 0.04, dark],
        [0, 0.495, 0.13, 0.032, middle],
        [0, 0.42, 0.29, 0, edge],
      ],
      sides: 5,
      rough: 0.12,
      faceted: true,
      gloss,
    },
    ...binding(0.51, 0.048),
  ];
}

const stonePick: ModelSource = pick(FLINT);
const bonePick: ModelSource = pick({ dark: '#b8a480', middle: BONE, edge: '#fff8e8', gloss: 0.4 });
const obsidianPick: ModelSource = pick(OBSIDIAN);

const hammer: ModelSource = [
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

const club: ModelSource = [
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

const torch: ModelSource = [
  rod([0, -0.16, 0], [0, 0.42, 0], [0.015, 0.022], PEELED_WOOD),
  ...torchHead(0.5, 0.04),
];

const boneClub: ModelSource = [
  turned(
    '#c8b898',
    [
      [-0.14, 0.03],
      [-0.08, 0.02, BONE],
      [0.3, 0.026],
      [0.52, 0.05],
      [0.6, 0.06, '#c8b898'],
    ],
    { grain: 0.2 },
  ),
  lump(BONE, [0.04, 0.61, 0], [0.06, 0.07, 0.065], { around: 2, grain: 0.1 }),
  ...asTrim(rod([0, 0.42, 0], [0, 0.47, 0], [0.042, 0.047], '#a84034', 8)),
  lashing(-0.08, 0.1, 0.025, 5),
];

const FORGED = { faceted: true, gloss: IRON.gloss, grain: 0.15 };

const ironAxe: ModelSource = [
  ...handle(0.64),
  tube(
    IRON.dark,
    [
      [0, 0.56, -0.11, 0],
      [0, 0.56, -0.03, 0.036],
      [0, 0.555, 0.06, 0.04, IRON.middle],
      [0, 0.53, 0.17, 0.125],
      [0, 0.53, 0.215, 0.08, IRON.edge],
      [0, 0.53, 0.23, 0],
    ],
    { flatten: 0.2, roll: 90, ...FORGED },
  ),
  turned(
    IRON.dark,
    [
      [0.5, 0.03],
      [0.61, 0.03],
    ],
    FORGED,
  ),
];

const ironMaul: ModelSource = [
  ...handle(0.66),
  tube(
    IRON.edge,
    [
      [0, 0.58, -0.15, 0.06],
      [0, 0.58, -0.13, 0.072, IRON.middle],
      [0, 0.58, -0.06, 0.066],
      [0, 0.58, 0, 0.052, IRON.dark],
      [0, 0.57, 0.13, 0.04, IRON.middle],
      [0, 0.5, 0.3, 0, IRON.edge],
    ],
    FORGED,
  ),
  turned(
    IRON.dark,
    [
      [0.44, 0.027],
      [0.54, 0.03],
    ],
    FORGED,
  ),
];

export const tools: Record<string, ModelSource> = {
  'stone-axe': stoneAxe,
  'obsidian-axe': obsidianAxe,
  'iron-axe': ironAxe,
  'stone-pick': stonePick,
  'bone-pick': bonePick,
  'obsidian-pick': obsidianPick,
  'iron-maul': ironMaul,
  hammer,
  club,
  'bone-club': boneClub,
  torch,
};
