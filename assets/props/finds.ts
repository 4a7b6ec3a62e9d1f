// What waits at landmarks and at the far end of each cave.
import type { Ends, PropSource, StemSource, Triple } from '#common/props/prop-source.ts';
import type { ScatterRules } from '#common/space/prop.ts';
import { GLASS } from './bare-rocks.ts';
import { BONE } from './landmarks.ts';

const CLAY: Ends<string> = ['#8c4428', '#d08c50'];
const STRAW: Ends<string> = ['#7c6038', '#c0a468'];

function onlyBeside(beside: NonNullable<ScatterRules['beside']>): ScatterRules {
  return { perHectare: {}, scale: [1, 1], spacing: 0.8, steepest: 10, aboveWater: [-100, 10_000], beside };
}

function rod(path: Triple[], radii: number[], colours: Ends<string>): StemSource {
  return { path, radii, colours, sides: [7, 4], rings: [2 * radii.length, radii.length - 1] };
}

export const urn: PropSource = {
  name: 'urn',
  title: 'Ancient urn',
  scatter: onlyBeside({
    ruin: [
      [0, 1.3, 0],
      [-3.6, 1.3, -1.6],
    ],
    'standing-stones': [[0, 0.8, 0]],
  }),
  stems: [
    {
      ...rod(
        [
          [0, 0, 0],
          [0, 0.85, 0],
        ],
        [0.14, 0.27, 0.33, 0.3, 0.16, 0.12, 0.2],
        CLAY,
      ),
      sides: [10, 5],
      capped: true,
    },
  ],
  gloss: 0.3,
  pickup: { item: 'salve', count: 2 },
};

export const oldHorn: PropSource = {
  name: 'old-horn',
  title: 'Old horn',
  scatter: onlyBeside({
    skeleton: [
      [0, 0, 0],
      [10, 0, 1.5],
    ],
  }),
  stems: [
    {
      ...rod(
        [
          [-0.4, 0.14, 0],
          [0.15, 0.3, 0],
          [0.5, 0.9, 0.1],
        ],
        [0.18, 0.14, 0.09, 0],
        ['#6c5434', BONE[1]],
      ),
      capped: true,
    },
  ],
  pickup: { item: 'horn', count: 1 },
};

export const nest: PropSource = {
  name: 'nest',
  title: 'Empty nest',
  scatter: onlyBeside({
    arch: [
      [-2, 0, 0.5],
      [3, 0, -1],
    ],
  }),
  stems: [
    {
      ...rod(
        [
          [0.5, 0.1, 0],
          [0.25, 0.12, 0.43],
          [-0.25, 0.1, 0.43],
          [-0.5, 0.13, 0],
          [-0.25, 0.1, -0.43],
          [0.25, 0.12, -0.43],
          [0.52, 0.1, 0.1],
        ],
        [0.15, 0.18, 0.15, 0.18, 0.15, 0.17, 0.14],
        STRAW,
      ),
      knobs: 0.2,
    },
    rod(
      [
        [0, 0.05, 0],
        [0.15, 0.4, 0.05],
        [0.4, 0.7, 0.1],
      ],
      [0.01, 0.07, 0.08, 0],
      ['#f0ecd8', '#2c9cb0'],
    ),
    rod(
      [
        [0, 0.05, 0],
        [-0.15, 0.35, -0.1],
        [-0.4, 0.55, -0.2],
      ],
      [0.01, 0.06, 0.07, 0],
      ['#f0ecd8', '#d06030'],
    ),
  ],
  pickup: { item: 'feather', count: 5 },
};

export const starStone: PropSource = {
  name: 'star-stone',
  title: 'Star stone',
  scatter: onlyBeside({
    cave: [
      [1.3, 0, 0.4],
      [-1, 0, 1],
    ],
  }),
  rocks: [
    {
      at: [0, 0.05, 0],
      size: [0.42, 0.42, 0.36],
      facets: 10,
      seed: 4,
      colours: ['#242028', '#4c4450'],
      moss: 0,
    },
    {
      at: [0.08, 0.2, 0],
      size: [0.16, 0.55, 0.14],
      facets: 6,
      seed: 3,
      top: 2,
      turn: [8, 0, -14],
      colours: ['#e07818', '#ffd070'],
      moss: 0,
    },
    {
      at: [-0.15, 0.15, 0.1],
      size: [0.12, 0.38, 0.11],
      facets: 6,
      seed: 8,
      top: 2,
      turn: [18, 0, 28],
      colours: ['#e07818', '#ffd070'],
      moss: 0,
    },
  ],
  gloss: 0.8,
  glow: 0.8,
  pickup: { item: 'meteorite', count: 1 },
};

export const lostSpear: PropSource = {
  name: 'lost-spear',
  title: "Lost hunter's spear",
  scatter: onlyBeside({ cave: [[0, 0, -0.4]] }),
  stems: [
    rod(
      [
        [0, -0.1, 0],
        [0.22, 1.75, 0],
      ],
      [0.035, 0.035, 0.03],
      STRAW,
    ),
    rod(
      [
        [0.2, 1.6, 0],
        [0.05, 1.45, 0.05],
        [0, 1.05, 0.08],
      ],
      [0.03, 0.06, 0.05, 0],
      ['#e04830', '#f0a040'],
    ),
  ],
  rocks: [
    {
      at: [0.22, 1.7, 0],
      size: [0.1, 0.4, 0.05],
      facets: 6,
      seed: 3,
      top: 2,
      turn: [0, 0, -7],
      colours: GLASS,
      moss: 0,
    },
    { at: [0, 0, 0], size: [0.35, 0.3, 0.3], facets: 8, seed: 2, colours: BONE, moss: 0 },
  ],
  glow: 0.2,
  pickup: { item: 'obsidian-spear', count: 1 },
};
