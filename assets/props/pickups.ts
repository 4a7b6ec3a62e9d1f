import type { Ends, PropSource, StemSource, Triple } from '#common/props/prop-source.ts';
import type { ScatterRules } from '#common/space/prop.ts';
import { BONE } from './landmarks.ts';
import { GLASS } from './bare-rocks.ts';
import { clump } from './undergrowth.ts';

// These are pale and stand clear of the ground, so that they show against grass.
const BLEACHED_WOOD: Ends<string> = ['#987448', '#c0a478'];
const FLINT: Ends<string> = ['#74726a', '#aaa89c'];

export const LOOSE: Omit<ScatterRules, 'perHectare'> = {
  scale: [0.9, 1.2],
  spacing: 1.1,
  steepest: 1,
  aboveWater: [0.15, 10_000],
};

export const branch: PropSource = {
  name: 'branch',
  title: 'Branch',
  scatter: {
    ...LOOSE,
    perHectare: { beach: 32, plains: 32, forest: 40, swamp: 36, badlands: 26, volcano: 26 },
    atStart: [
      [4.4, -1.4, 1.1],
      [8.5, 2.6, 1.1],
      [12, -4.5, 1.1],
      [16, 1, 1.1],
      [1, 8, 1],
      [-4, -7, 1],
      [-9, 3, 1],
      [6, -12, 1],
      [-2, 12, 1],
      [-15, -9, 1],
      [-18, 4, 1],
    ],
  },
  stems: [
    {
      path: [
        [-0.7, 0.04, 0],
        [-0.25, 0.12, 0.06],
        [0.2, 0.17, -0.05],
        [0.75, 0.1, 0.04],
      ],
      radii: [0, 0.075, 0.07, 0.062, 0.055, 0.05, 0.042, 0],
      colours: BLEACHED_WOOD,
      sides: [5, 3],
      rings: [7, 3],
    },
    {
      path: [
        [-0.15, 0.13, 0.04],
        [0.08, 0.32, 0.14],
        [0.38, 0.5, 0.18],
      ],
      radii: [0.048, 0.036, 0],
      colours: BLEACHED_WOOD,
      sides: [4, 3],
      rings: [3, 1],
    },
    {
      path: [
        [0.2, 0.16, -0.05],
        [0.36, 0.12, -0.22],
        [0.56, 0, -0.34],
      ],
      radii: [0.04, 0.03, 0],
      colours: BLEACHED_WOOD,
      sides: [4, 3],
      rings: [2, 1],
    },
  ],
  pickup: { item: 'wood', count: 1 },
};

export const stone: PropSource = {
  name: 'stone',
  title: 'Stone',
  scatter: {
    ...LOOSE,
    perHectare: { beach: 32, plains: 32, forest: 28, swamp: 26, badlands: 40, volcano: 40, 'hot-spring': 30 },
    atStart: [
      [5.4, 1.9, 1.1],
      [9.5, -2.9, 1.1],
      [13.5, 3.4, 1.1],
      [17, -5, 1.1],
      [0, -8, 1],
      [-5, 6, 1],
      [-10, -1.5, 1],
      [5, 12, 1],
      [-3, -14, 1],
      [-17, -3, 1],
      [-12, 13, 1],
    ],
  },
  rocks: [
    { at: [0, 0.05, 0], size: [0.27, 0.28, 0.22], facets: 8, seed: 2, colours: FLINT, moss: 0 },
    { at: [0.3, 0.02, 0.14], size: [0.14, 0.14, 0.12], facets: 5, seed: 5, colours: FLINT, moss: 0 },
  ],
  pickup: { item: 'stone', count: 1 },
};

export const flax: PropSource = {
  name: 'flax',
  title: 'Flax',
  scatter: {
    ...LOOSE,
    perHectare: { beach: 14, plains: 34, forest: 14, swamp: 26, badlands: 10, volcano: 5 },
    steepest: 0.9,
    aboveWater: [0.5, 10_000],
    atStart: [
      [10.5, -6.5, 1],
      [11, 5.4, 1],
      [-2, -5, 1],
      [-6.5, 9.5, 1],
      [-8, -7.5, 1],
      [-13, 1, 1],
      [2, -15, 1],
      [1.5, 15, 1],
    ],
  },
  leaves: {
    kind: 'stalks',
    count: 13,
    width: 5,
    colours: ['#647434', '#b8a850'],
    head: { every: 2, petals: 5, length: 11, width: 9, colours: ['#f8f0b0', '#3c78f0'], tiers: 1 },
  },
  fronds: [{ ...clump(5, 1.15, 0.1), rise: [70, 86], breadth: 0.28 }],
  sway: 0.12,
  pickup: { item: 'fibre', count: 2 },
};

export const berryBush: PropSource = {
  name: 'berry-bush',
  title: 'Berry bush',
  scatter: {
    ...LOOSE,
    perHectare: { plains: 20, forest: 24, swamp: 12 },
    steepest: 0.7,
    aboveWater: [0.8, 10_000],
    patches: { field: 16, size: 24, band: [0.52, 1], outside: 0.2 },
    atStart: [
      [13, -8, 1],
      [-3, 9, 1.1],
      [-11, -9.5, 1],
    ],
  },
  leaves: {
    kind: 'spray',
    pairs: 6,
    sweep: 28,
    width: 30,
    ragged: 0.2,
    fruit: { size: 13, colour: '#f02c34', leafColour: '#508034' },
  },
  fronds: [
    {
      count: 19,
      span: [0, 1],
      length: [0.95, 1.15],
      rise: [30, 88],
      droop: 45,
      breadth: 0.27,
      fold: 0.4,
      colours: ['#808080', '#ffffff'],
      segments: [1, 1],
      spread: 0.12,
    },
  ],
  sway: 0.04,
  pickup: { item: 'berries', count: 3 },
};

export const obsidianShard: PropSource = {
  name: 'obsidian-shard',
  title: 'Obsidian shard',
  scatter: { ...LOOSE, perHectare: { cave: 130, 'hot-spring': 70 } },
  rocks: [
    {
      at: [0, 0.03, 0],
      size: [0.17, 0.36, 0.12],
      facets: 7,
      seed: 3,
      top: 2,
      turn: [10, 0, 22],
      colours: GLASS,
      moss: 0,
    },
    {
      at: [0.16, 0.02, 0.1],
      size: [0.12, 0.18, 0.1],
      facets: 7,
      seed: 4,
      top: 2,
      turn: [15, 0, -30],
      colours: GLASS,
      moss: 0,
    },
  ],
  gloss: 1,
  pickup: { item: 'obsidian', count: 1 },
};

function longBone(from: Triple, to: Triple): StemSource {
  const radii = [0, 0.1, 0.05, 0.04, 0.04, 0.04, 0.05, 0.09, 0];
  return { path: [from, to], radii, colours: BONE, sides: [6, 3], rings: [8, 3] };
}

export const bones: PropSource = {
  name: 'bones',
  title: 'Bones',
  scatter: { ...LOOSE, perHectare: { cave: 60, 'tar-pit': 70 } },
  stems: [
    longBone([-0.5, 0.07, -0.1], [0.5, 0.07, 0.12]),
    longBone([-0.15, 0.06, 0.42], [0.15, 0.24, -0.36]),
    {
      path: [
        [0.3, -0.02, 0.45],
        [0.5, 0.26, 0.36],
        [0.52, 0.42, 0.1],
      ],
      radii: [0.045, 0.035, 0],
      colours: BONE,
      sides: [4, 3],
      rings: [4, 2],
    },
  ],
  pickup: { item: 'bone', count: 2 },
};
