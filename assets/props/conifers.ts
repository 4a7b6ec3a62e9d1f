import type { PropSource, SpraySource } from '#common/props/prop-source.ts';
import { DRY, GROVE_HEARTS, GROVES, TREE_LINE } from './habitats.ts';

export const NEEDLES: SpraySource = {
  kind: 'spray',
  pairs: 13,
  sweep: 36,
  width: 4.5,
  ragged: 0.35,
  barbs: { count: 9, length: 12, width: 2.8 },
};

export const conifer: PropSource = {
  name: 'conifer',
  title: 'Conifer',
  scatter: {
    perHectare: { forest: 125, plains: 1.2, volcano: 3 },
    scale: [0.7, 1.45],
    spacing: 2,
    steepest: 0.95,
    aboveWater: [1.3, 10_000],
    ceiling: TREE_LINE,
    patches: GROVES,
    atStart: [
      [15, 21, 0.8],
      [17, 27, 1.25],
      [11, 26, 1.05],
      [8, 33, 1.35],
      [16, 35, 0.9],
      [22, 41, 1.4],
      [20, -24, 0.9],
      [26, -30, 1.25],
      [15, -31, 1.1],
      [24, -39, 0.85],
      [8, -37, 1.3],
      [34, -44, 1.2],
    ],
  },
  leaves: NEEDLES,
  stems: [
    {
      path: [
        [0, -0.8, 0],
        [0.04, 8, 0],
        [0, 17.4, 0],
      ],
      radii: [0.5, 0.33, 0.28, 0.23, 0.17, 0.1, 0],
      colours: ['#5a4a3c', '#42362c'],
      sides: [7, 4],
      rings: [6, 2],
      moss: 0.55,
      fronds: [
        {
          count: 58,
          span: [0.3, 0.84],
          length: [5, 1.9],
          rise: [4, 16],
          droop: 44,
          breadth: 0.36,
          fold: 0.6,
          colours: ['#1c3c26', '#588640'],
          segments: [3, 1],
        },
        {
          count: 16,
          span: [0.84, 0.97],
          length: [1.9, 0.9],
          rise: [16, 62],
          droop: 36,
          breadth: 0.34,
          fold: 0.6,
          colours: ['#1c3c22', '#648e3c'],
          segments: [2, 1],
        },
      ],
    },
  ],
  sway: 0.45,
  impostor: true,
  collider: { radius: 0.4, height: 14 },
};

export const redwood: PropSource = {
  name: 'redwood',
  title: 'Redwood',
  scatter: {
    perHectare: { forest: 30 },
    scale: [0.75, 1.25],
    spacing: 3.6,
    steepest: 0.6,
    aboveWater: [1.5, 10_000],
    ceiling: 300,
    patches: { ...GROVE_HEARTS, outside: 0.15 },
  },
  leaves: NEEDLES,
  stems: [
    {
      path: [
        [0, -1, 0],
        [0, 15, 0.08],
        [0, 31, 0],
      ],
      radii: [1.3, 0.76, 0.66, 0.58, 0.5, 0.42, 0.32, 0.18, 0],
      colours: ['#63483a', '#4a362a'],
      sides: [9, 5],
      rings: [8, 3],
      moss: 0.7,
      fronds: [
        {
          count: 70,
          span: [0.4, 0.98],
          length: [5.8, 1.7],
          rise: [-4, 34],
          droop: 40,
          breadth: 0.38,
          fold: 0.65,
          colours: ['#1c3824', '#5c8640'],
          segments: [3, 1],
        },
      ],
    },
  ],
  sway: 0.45,
  impostor: true,
  collider: { radius: 0.98, height: 24 },
};

export const araucaria: PropSource = {
  name: 'araucaria',
  title: 'Araucaria',
  scatter: {
    perHectare: { plains: 9, forest: 2 },
    scale: [0.75, 1.3],
    spacing: 3.5,
    steepest: 0.7,
    aboveWater: DRY,
    ceiling: TREE_LINE,
    patches: GROVE_HEARTS,
    atStart: [
      [10, 48, 1.1],
      [-30, 18, 1],
    ],
  },
  leaves: NEEDLES,
  stems: [
    {
      path: [
        [0, -0.8, 0],
        [0.1, 10, 0.1],
        [0, 20, 0],
      ],
      radii: [0.66, 0.46, 0.41, 0.36, 0.3, 0.24, 0.08],
      colours: ['#6b5644', '#54402f'],
      sides: [7, 4],
      rings: [6, 2],
      moss: 0.4,
      limbs: [
        {
          count: 15,
          span: [0.7, 0.98],
          length: [5.6, 2.4],
          rise: [-10, 25],
          droop: -50,
          crooked: 0.08,
          radii: [0.13, 0.08, 0],
          colours: ['#4a3828', '#3c4426'],
          sides: [3, 3],
          rings: [3, 1],
          fronds: [
            {
              count: 6,
              span: [0.55, 1],
              length: [2.9, 2.4],
              rise: [-5, 55],
              droop: 35,
              breadth: 0.42,
              fold: 0.6,
              colours: ['#1a3820', '#62883a'],
              segments: [2, 1],
            },
          ],
        },
      ],
    },
  ],
  sway: 0.4,
  impostor: true,
  collider: { radius: 0.55, height: 16 },
};
