import type { PropSource, SpraySource } from '#common/props/prop-source.ts';
import { DRY, GROVE_EDGES } from './habitats.ts';

export const FERN_FROND: SpraySource = { kind: 'spray', pairs: 19, sweep: 14, width: 7.6, ragged: 0.06 };
const PALM_FROND: SpraySource = { kind: 'spray', pairs: 27, sweep: 34, width: 5.4, ragged: 0.12 };

export const treeFern: PropSource = {
  name: 'tree-fern',
  title: 'Tree fern',
  scatter: {
    perHectare: { plains: 30, forest: 50, swamp: 34, beach: 3 },
    scale: [0.7, 1.55],
    spacing: 1.5,
    steepest: 0.7,
    aboveWater: DRY,
    ceiling: 220,
    patches: GROVE_EDGES,
    atStart: [
      [12, -11.5, 1.45],
      [17, -13, 0.8],
      [20, -19, 1.15],
      [21, 16.5, 1.25],
      [16, 14.5, 0.8],
      [29, 21, 1.35],
      [7.5, 12.5, 1.4],
      [-9, -12, 1.2],
      [-14, 9, 0.9],
    ],
  },
  leaves: FERN_FROND,
  stems: [
    {
      path: [
        [0, -0.5, 0],
        [0.05, 1.6, 0],
        [0.22, 3.2, 0],
        [0.45, 4.4, 0],
      ],
      radii: [0.3, 0.18, 0.15, 0.14, 0.17],
      colours: ['#4a3e30', '#544230'],
      sides: [6, 4],
      rings: [12, 2],
      knobs: 0.16,
      moss: 0.5,
      fronds: [
        {
          count: 4,
          span: [0.95, 0.97],
          length: [2.4, 2.8],
          rise: [-14, 4],
          droop: 62,
          breadth: 0.17,
          fold: 0.7,
          colours: ['#4c3a22', '#94783c'],
          segments: [4, 3],
        },
        {
          count: 19,
          span: [0.97, 1],
          length: [3.4, 2.6],
          rise: [16, 76],
          droop: 76,
          breadth: 0.19,
          fold: 0.45,
          colours: ['#224a1e', '#70a038'],
          segments: [5, 4],
        },
      ],
    },
  ],
  sway: 0.22,
  impostor: true,
  collider: { radius: 0.24, height: 4 },
  yields: { tool: 'axe', health: 40, items: { wood: 3, fibre: 4 } },
};

export const palm: PropSource = {
  name: 'palm',
  title: 'Palm',
  scatter: {
    perHectare: { beach: 110, swamp: 2, plains: 60 },
    scale: [0.7, 1.3],
    spacing: 1.8,
    steepest: 0.5,
    aboveWater: [0.3, 10_000],
    ceiling: 4.5,
    patches: { field: 3, size: 32, band: [0.48, 1], outside: 0.2 },
  },
  leaves: PALM_FROND,
  stems: [
    {
      path: [
        [0, -0.5, 0],
        [0.08, 2.4, 0],
        [0.6, 6, 0],
        [1.1, 9.4, 0],
      ],
      radii: [0.36, 0.21, 0.18, 0.16, 0.15, 0.19],
      colours: ['#8a7254', '#7a6244'],
      sides: [6, 4],
      rings: [16, 3],
      knobs: 0.1,
      fronds: [
        {
          count: 3,
          span: [0.97, 0.98],
          length: [3, 3.4],
          rise: [-35, -15],
          droop: 50,
          breadth: 0.16,
          fold: 0.9,
          colours: ['#6a4c24', '#b89848'],
          segments: [3, 2],
        },
        {
          count: 18,
          span: [0.98, 1],
          length: [4.6, 3.6],
          rise: [4, 78],
          droop: 80,
          breadth: 0.2,
          fold: 0.8,
          colours: ['#2c5a20', '#8cb43c'],
          segments: [5, 3],
        },
      ],
    },
  ],
  sway: 0.5,
  impostor: true,
  collider: { radius: 0.28, height: 5 },
  yields: { tool: 'axe', health: 60, items: { wood: 5, fibre: 4 } },
};

export const cycad: PropSource = {
  name: 'cycad',
  title: 'Cycad',
  scatter: {
    perHectare: { beach: 14, plains: 11, badlands: 9, swamp: 4 },
    scale: [0.65, 1.35],
    spacing: 1.3,
    steepest: 0.6,
    aboveWater: [0.9, 10_000],
    ceiling: 260,
    patches: { field: 4, size: 28, band: [0.6, 1], outside: 0.08 },
    atStart: [
      [13, 11.5, 0.9],
      [3, -12, 1.1],
    ],
  },
  leaves: PALM_FROND,
  stems: [
    {
      path: [
        [0, -0.3, 0],
        [0, 0.3, 0],
        [0, 0.9, 0],
      ],
      radii: [0.3, 0.38, 0.36, 0.3, 0],
      colours: ['#3a3226', '#584a2e'],
      sides: [7, 5],
      rings: [8, 2],
      knobs: 0.14,
      fronds: [
        {
          count: 20,
          span: [0.8, 0.95],
          length: [1.9, 1.5],
          rise: [12, 72],
          droop: 38,
          breadth: 0.17,
          fold: -0.35,
          colours: ['#1c4626', '#5c9a44'],
          segments: [3, 2],
        },
      ],
    },
  ],
  sway: 0.05,
  collider: { radius: 0.36, height: 0.9 },
  yields: { tool: 'axe', health: 40, items: { wood: 1, fibre: 5 } },
};
