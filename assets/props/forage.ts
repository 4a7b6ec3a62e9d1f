// What the crops and the later tiers begin from.
import type { Ends, PropSource, RockSource, StemSource } from '#common/props/prop-source.ts';
import { DRY } from './habitats.ts';
import { LOOSE } from './pickups.ts';

const STAR_IRON: Ends<string> = ['#5c7488', '#b4cce0'];

function knob(at: RockSource['at'], size: RockSource['size'], colours: Ends<string>): RockSource {
  return { at, size, facets: 7, seed: Math.round(size[1] * 100), colours, moss: 0 };
}

/** Something round that stands at a spot, by its radii from the ground up. */
function upright([x, z]: Ends, [from, to]: Ends, radii: number[], colours: Ends<string>): StemSource {
  return {
    path: [
      [x, from, z],
      [x, to, z],
    ],
    radii,
    colours,
    sides: [6, 4],
    rings: [radii.length - 1, 2],
  };
}

function numbcapAt(spot: Ends, height: number): StemSource[] {
  return [
    upright(spot, [-0.05, height], [0.06, 0.04], ['#b8acc8', '#ece4f0']),
    upright(
      spot,
      [height * 0.8, height * 1.25],
      [0, 0.5, 0.42, 0.26, 0].map((share) => share * height),
      ['#6840c0', '#a880f8'],
    ),
  ];
}

function leafy(colours: Ends<string>, rise: Ends, length: number): Pick<PropSource, 'leaves' | 'fronds'> {
  return {
    leaves: { kind: 'spray', pairs: 4, sweep: 30, width: 40, ragged: 0.2 },
    fronds: [
      {
        count: 7,
        span: [0, 1],
        length: [length, length * 0.8],
        rise,
        droop: 40,
        breadth: 0.3,
        fold: 0.3,
        colours,
        segments: [2, 1],
      },
    ],
  };
}

export const resinStump: PropSource = {
  name: 'resin',
  title: 'Resin',
  scatter: { ...LOOSE, perHectare: { forest: 16 }, steepest: 0.8, aboveWater: DRY },
  stems: [
    { ...upright([0, 0], [-0.1, 0.55], [0.36, 0.24, 0.2], ['#4c3e32', '#7c6044']), capped: true },
    upright([0.02, 0], [0.45, 0.8], [0.22, 0.24, 0.15, 0], ['#e08810', '#ffd050']),
    upright([0.22, 0.08], [0.1, 0.6], [0, 0.13, 0.08, 0.05], ['#ffb830', '#e08810']),
    upright([-0.16, -0.15], [0.2, 0.6], [0, 0.11, 0.07, 0.05], ['#ffb830', '#e08810']),
  ],
  pickup: { item: 'resin', count: 2 },
};

export const numbcap: PropSource = {
  name: 'numbcap',
  title: 'Numbcap',
  scatter: { ...LOOSE, perHectare: { forest: 14, swamp: 24, cave: 50 }, steepest: 0.9 },
  stems: [...numbcapAt([0, 0], 0.55), ...numbcapAt([0.3, 0.14], 0.34)],
  pickup: { item: 'numbcap', count: 3 },
};

export const wildGourd: PropSource = {
  name: 'gourd',
  title: 'Gourd',
  scatter: {
    ...LOOSE,
    perHectare: { beach: 8, plains: 7 },
    steepest: 0.6,
    aboveWater: DRY,
    atStart: [
      [-12, 9, 1],
      [4, -17, 1],
    ],
  },
  ...leafy(['#3c6828', '#78a040'], [10, 35], 0.85),
  stems: [
    upright([0.12, 0], [0, 0.68], [0, 0.24, 0.23, 0.1, 0.13, 0], ['#a8b838', '#e8e068']),
    upright([-0.26, 0.16], [0, 0.48], [0, 0.17, 0.16, 0.07, 0.09, 0], ['#a8b838', '#e8e068']),
  ],
  pickup: { item: 'gourd', count: 2 },
};

export const wildTuber: PropSource = {
  name: 'tuber',
  title: 'Tuber',
  scatter: {
    ...LOOSE,
    perHectare: { plains: 8, forest: 5, swamp: 10 },
    steepest: 0.6,
    aboveWater: DRY,
    atStart: [
      [-14, 8, 1],
      [-9, -15, 1],
    ],
  },
  ...leafy(['#7c3060', '#c8588c'], [50, 85], 1),
  stems: [upright([0, 0], [-0.1, 0.3], [0.15, 0.2, 0.16, 0], ['#8c4060', '#c86c94'])],
  sway: 0.06,
  pickup: { item: 'tuber', count: 3 },
};

export const saltCrust: PropSource = {
  name: 'salt',
  title: 'Salt',
  scatter: { ...LOOSE, perHectare: { badlands: 10 }, steepest: 0.6 },
  rocks: [
    knob([0, 0, 0], [0.5, 0.14, 0.42], ['#d8b8b4', '#f4e8e4']),
    {
      ...knob([0.05, 0.05, 0], [0.2, 0.42, 0.2], ['#e8c4c4', '#ffffff']),
      facets: 4,
      sheer: 1,
      turn: [8, 0, 12],
    },
    {
      ...knob([-0.22, 0.04, 0.14], [0.14, 0.27, 0.14], ['#e8c4c4', '#ffffff']),
      facets: 4,
      sheer: 1,
      turn: [14, 30, -20],
    },
  ],
  gloss: 0.5,
  pickup: { item: 'salt', count: 2 },
};

export const meteorite: PropSource = {
  name: 'meteorite',
  title: 'Meteorite',
  scatter: { perHectare: { volcano: 2.5 }, scale: [0.9, 1.3], spacing: 3, steepest: 0.9, aboveWater: DRY },
  rocks: [
    { ...knob([0, 0.1, 0], [1.15, 1.35, 1.05], ['#381c14', '#8c4820']), facets: 14 },
    { ...knob([0.55, 0.55, 0.3], [0.55, 0.8, 0.5], STAR_IRON), turn: [20, 0, -45] },
    { ...knob([-0.5, 0.6, 0.35], [0.5, 0.75, 0.5], STAR_IRON), turn: [30, 0, 40] },
    { ...knob([0, 0.7, -0.45], [0.55, 0.9, 0.5], STAR_IRON), turn: [-35, 0, 0] },
  ],
  gloss: 1,
  collider: 'mesh',
  yields: { tool: 'pick', grade: 3, health: 240, items: { meteorite: 6, stone: 2 } },
};
