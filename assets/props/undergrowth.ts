import type { FrondsSource, PropSource } from '#common/props/prop-source.ts';
import { NEEDLES } from './conifers.ts';
import { FERN_FROND } from './frond-trees.ts';
import { DRY } from './habitats.ts';

/** A clump of upright cards that take their colours from their picture. */
export function clump(count: number, height: number, spread: number): FrondsSource {
  return {
    count,
    spread,
    span: [0, 1],
    length: [height, height],
    rise: [76, 86],
    droop: 8,
    breadth: 0.25,
    fold: 0,
    colours: ['#d0d0d0', '#ffffff'],
    segments: [1, 1],
  };
}

export const fern: PropSource = {
  name: 'fern',
  title: 'Fern',
  scatter: {
    perHectare: { forest: 2400, plains: 1100, swamp: 1100 },
    scale: [0.65, 1.5],
    spacing: 0.4,
    steepest: 0.9,
    aboveWater: [0.35, 10_000],
    ceiling: 300,
    patches: { field: 7, size: 13, band: [0.52, 1], outside: 0.07 },
    atStart: [
      [2, -4.6, 0.8],
      [3.6, -5.8, 1],
      [5.5, -7.4, 1.15],
      [4.4, -4.4, 0.6],
      [3, 5.6, 1.1],
      [5, 7, 1.25],
      [1.6, 4.6, 0.7],
      [8, 9, 1],
      [9, -9.4, 0.9],
      [11, -10, 1.1],
      [18, 13, 1.2],
    ],
  },
  leaves: FERN_FROND,
  fronds: [
    {
      count: 12,
      span: [0, 1],
      length: [1.45, 1.15],
      rise: [40, 82],
      droop: 78,
      breadth: 0.17,
      fold: 0.4,
      colours: ['#22461e', '#649838'],
      segments: [4, 3],
    },
  ],
  sway: 0.07,
};

export const dryBrush: PropSource = {
  name: 'dry-brush',
  title: 'Dry brush',
  scatter: {
    perHectare: { badlands: 260, volcano: 70 },
    scale: [0.55, 1.4],
    spacing: 0.7,
    steepest: 1.1,
    aboveWater: [1.2, 10_000],
    ceiling: 400,
    patches: { field: 8, size: 18, band: [0.55, 1], outside: 0.15 },
  },
  leaves: NEEDLES,
  fronds: [
    {
      count: 16,
      span: [0, 1],
      length: [0.95, 0.9],
      rise: [22, 85],
      droop: 14,
      breadth: 0.3,
      fold: -0.3,
      colours: ['#54462a', '#b0a05c'],
      segments: [1, 1],
      spread: 0.12,
    },
  ],
  sway: 0.04,
};

export const tussock: PropSource = {
  name: 'tussock',
  title: 'Tussock',
  scatter: {
    perHectare: { beach: 700, badlands: 1300, volcano: 600 },
    scale: [0.6, 1.4],
    spacing: 0,
    steepest: 0.9,
    aboveWater: [0.8, 10_000],
    ceiling: 560,
    patches: { field: 14, size: 10, band: [0.55, 1], outside: 0.06 },
  },
  leaves: { kind: 'stalks', count: 15, width: 5, colours: ['#5c6030', '#b8a860'] },
  fronds: [{ ...clump(5, 0.85, 0.16), rise: [58, 84], breadth: 0.42 }],
  sway: 0.1,
};

export const reeds: PropSource = {
  name: 'reeds',
  title: 'Reeds',
  scatter: {
    perHectare: { swamp: 1800, plains: 1800, forest: 1400, beach: 900, badlands: 500 },
    scale: [0.7, 1.25],
    spacing: 0,
    steepest: 0.7,
    aboveWater: [-0.4, 0.35],
    patches: { field: 9, size: 9, band: [0.46, 1], outside: 0.05 },
  },
  leaves: {
    kind: 'stalks',
    count: 9,
    width: 4.4,
    colours: ['#34521f', '#a0a448'],
    head: { every: 5, petals: 1, length: 28, width: 7, colours: ['#4a2c18', '#5c381c'], tiers: 1 },
  },
  fronds: [clump(7, 1.7, 0.95)],
  sway: 0.22,
};

export const horsetails: PropSource = {
  name: 'horsetails',
  title: 'Horsetails',
  scatter: {
    perHectare: { swamp: 1800 },
    scale: [0.6, 1.4],
    spacing: 0,
    steepest: 0.5,
    aboveWater: [0, 10_000],
    ceiling: 160,
    patches: { field: 10, size: 11, band: [0.58, 1], outside: 0.02 },
  },
  leaves: {
    kind: 'stalks',
    count: 4,
    width: 6,
    colours: ['#243c20', '#547838'],
    head: { every: 1, petals: 7, length: 17, width: 2.2, colours: ['#243418', '#4c7438'], tiers: 8 },
  },
  fronds: [clump(4, 1.5, 0.7)],
  sway: 0.1,
};

export const daisies: PropSource = {
  name: 'daisies',
  title: 'Daisies',
  scatter: {
    perHectare: { plains: 1500, forest: 160 },
    scale: [0.75, 1.15],
    spacing: 0,
    steepest: 0.6,
    aboveWater: DRY,
    ceiling: 260,
    patches: { field: 11, size: 7, band: [0.7, 1], outside: 0.005 },
    atStart: [
      [1.2, -2.6, 1],
      [1.8, -3.1, 0.9],
      [7, -1.6, 1],
      [7.5, -0.8, 0.9],
      [8, -2.2, 1.1],
      [7.8, 0.2, 0.8],
      [2.4, 3.8, 1],
    ],
  },
  leaves: {
    kind: 'stalks',
    count: 4,
    width: 4.5,
    colours: ['#3c6424', '#6c9438'],
    head: { every: 1, petals: 8, length: 16, width: 9, colours: ['#f0b428', '#fff8e8'], tiers: 1 },
  },
  fronds: [clump(4, 0.62, 0.4)],
  sway: 0.07,
};

export const lupins: PropSource = {
  name: 'lupins',
  title: 'Lupins',
  scatter: {
    perHectare: { plains: 800, forest: 200, volcano: 120 },
    scale: [0.7, 1.2],
    spacing: 0,
    steepest: 0.7,
    aboveWater: DRY,
    ceiling: 340,
    patches: { field: 12, size: 9, band: [0.73, 1], outside: 0.004 },
    atStart: [
      [4, 0.9, 0.8],
      [12, 5, 1],
      [12.6, 5.8, 0.9],
    ],
  },
  leaves: {
    kind: 'stalks',
    count: 5,
    width: 5,
    colours: ['#345c28', '#5c8838'],
    head: { every: 2, petals: 5, length: 10, width: 7, colours: ['#d8c8f8', '#9478dc'], tiers: 5 },
  },
  fronds: [clump(3, 0.8, 0.45)],
  sway: 0.08,
};
