// The materials of the later tiers, and the keys.
import type { ModelSource } from '#common/space/model.ts';
import { BONE, HORN, HORN_TIP, IRON, lump, rod, tube, turned } from './parts.ts';

const KEY_STONE = '#84827a';

function key(gem: string): ModelSource {
  return [
    turned(
      KEY_STONE,
      [
        [-0.16, 0],
        [-0.13, 0.02],
        [0.12, 0.02],
      ],
      { sides: 4, faceted: true },
    ),
    rod([0, -0.115, 0], [0.07, -0.115, 0], 0.016, KEY_STONE, 4),
    rod([0, -0.07, 0], [0.055, -0.07, 0], 0.016, KEY_STONE, 4),
    turned(
      KEY_STONE,
      [
        [0.1, 0.025],
        [0.15, 0.075],
        [0.22, 0.07],
        [0.26, 0],
      ],
      { sides: 6, flatten: 0.3, faceted: true },
    ),
    lump(gem, [0, 0.18, 0], [0.06, 0.06, 0.05], { gloss: 1, glow: 0.25, grain: 0, faceted: true }),
  ];
}

export const spoils: Record<string, ModelSource> = {
  feather: [
    rod([0, -0.08, 0], [0, 0.1, 0], 0.004, BONE, 4),
    tube(
      '#f0e4c8',
      [
        [0, 0.02, 0, 0.004],
        [0.002, 0.09, 0, 0.036],
        [0.008, 0.17, 0, 0.044],
        [0.014, 0.2, 0, 0.042, '#d8482c'],
        [0.03, 0.29, 0, 0.026],
        [0.046, 0.34, 0, 0, '#401c18'],
      ],
      { sides: 4, flatten: 0.1 },
    ),
  ],
  resin: [
    turned(
      '#b86810',
      [
        [-0.04, 0.02],
        [-0.02, 0.06],
        [0.03, 0.064, '#e89820'],
        [0.08, 0.034],
        [0.14, 0, '#ffd060'],
      ],
      { gloss: 1, grain: 0, rough: 0.12 },
    ),
    lump('#e08c18', [0.055, -0.01, 0.02], 0.03, { gloss: 1, grain: 0 }),
  ],
  numbcap: [
    turned(
      '#c8bcd4',
      [
        [-0.06, 0.022],
        [0.02, 0.014, '#ece4f0'],
        [0.11, 0.014],
      ],
      { sides: 6 },
    ),
    turned(
      '#5c3ca8',
      [
        [0.1, 0.08],
        [0.135, 0.07, '#8058d8'],
        [0.165, 0.04],
        [0.175, 0],
      ],
      { ends: '#d8cce4', gloss: 0.5 },
    ),
    lump('#c0f4e8', [0.055, 0.148, 0], 0.012, { around: 5, trim: true, grain: 0 }),
  ],
  sinew: [
    tube(
      '#e4bca0',
      [
        [0.008, -0.1, 0, 0.004],
        [0.03, -0.04, 0, 0.011],
        [0.008, 0.02, 0.004, 0.01],
        [0.045, 0.13, 0.01, 0.012, '#f0dcc4'],
        [0.004, 0.22, 0, 0.01],
      ],
      { sides: 4, around: 4, gloss: 0.5 },
    ),
    rod([0, 0, 0], [0, 0.04, 0], 0.024, '#a84034'),
  ],
  salt: [
    turned(
      '#e4bcbc',
      [
        [-0.03, 0.062],
        [0.07, 0.066, '#fcf0f0'],
      ],
      { sides: 4, faceted: true, gloss: 0.6, grain: 0.1, rough: 0.1 },
    ),
    rod([0.02, 0.04, 0.01], [0.055, 0.11, 0.03], 0.036, '#f8e8e8', 4),
  ],
  horn: [
    tube(
      '#8c7450',
      [
        [0, -0.1, 0, 0.05],
        [0, -0.04, 0, 0.047, HORN],
        [0.012, 0.1, 0, 0.038, BONE],
        [0.05, 0.23, 0, 0.023],
        [0.115, 0.34, 0, 0, HORN_TIP],
      ],
      { sides: 7, ends: '#5c3c28', gloss: 0.5 },
    ),
  ],
  meteorite: [
    lump('#383436', [0, 0.02, 0], [0.09, 0.095, 0.08], {
      around: undefined,
      faceted: true,
      gloss: 0.6,
      grain: 0.8,
    }),
    lump(IRON.edge, [0.052, 0.05, 0], 0.026, { around: 3, faceted: true, gloss: 1 }),
    lump('#ff7828', [0.044, 0, 0.04], [0.02, 0.03, 0.02], { around: 3, glow: 0.5, trim: true }),
  ],
  iron: [
    turned(
      IRON.dark,
      [
        [-0.09, 0.034],
        [-0.07, 0.056, IRON.middle],
        [0.16, 0.056],
        [0.18, 0.034, IRON.edge],
      ],
      { sides: 6, flatten: 0.55, faceted: true, gloss: IRON.gloss, grain: 0.2 },
    ),
  ],
  'tyrant-tooth': [
    tube(
      '#845834',
      [
        [0, -0.08, 0, 0.024],
        [0, -0.01, 0, 0.04],
        [0.002, 0.02, 0, 0.042, BONE],
        [0.014, 0.12, 0, 0.034],
        [0.05, 0.24, 0, 0, '#fff8e8'],
      ],
      { sides: 7, flatten: 0.65, gloss: 0.7, grain: 0.1 },
    ),
  ],
  'amber-key': key('#f0a020'),
  'tide-key': key('#28a8d0'),
  'ember-key': key('#e83818'),
};
