import type { PropSource, SpraySource } from '#common/props/prop-source.ts';
import { NEEDLES } from './conifers.ts';
import { DRY, GROVE_HEARTS } from './habitats.ts';

const BROAD_LEAVES: SpraySource = {
  kind: 'spray',
  pairs: 9,
  sweep: 22,
  width: 2,
  ragged: 0.4,
  barbs: { count: 5, length: 15, width: 8.5 },
};

export const ginkgo: PropSource = {
  name: 'ginkgo',
  title: 'Ginkgo',
  scatter: {
    perHectare: { plains: 22, forest: 2 },
    scale: [0.7, 1.35],
    spacing: 3.2,
    steepest: 0.55,
    aboveWater: DRY,
    ceiling: 200,
    patches: GROVE_HEARTS,
  },
  leaves: BROAD_LEAVES,
  stems: [
    {
      path: [
        [0, -0.6, 0],
        [0.08, 3, 0],
        [-0.2, 5.8, 0.15],
        [0.1, 8.4, 0],
      ],
      radii: [0.58, 0.34, 0.28, 0.2, 0.12, 0],
      colours: ['#66523e', '#54422f'],
      sides: [7, 4],
      rings: [5, 2],
      moss: 0.45,
      limbs: [
        {
          count: 12,
          span: [0.46, 0.9],
          length: [4, 2.8],
          rise: [16, 76],
          droop: -10,
          crooked: 0.3,
          radii: [0.14, 0.08, 0],
          colours: ['#54422f', '#4a3a28'],
          sides: [3, 3],
          rings: [3, 1],
          fronds: [
            {
              count: 10,
              span: [0.5, 1],
              length: [2.3, 2],
              rise: [-30, 60],
              droop: 60,
              breadth: 0.42,
              fold: 0.55,
              colours: ['#34581e', '#88a838'],
              segments: [2, 1],
            },
          ],
        },
      ],
    },
  ],
  sway: 0.35,
  impostor: true,
  collider: { radius: 0.44, height: 7 },
  yields: { tool: 'axe', health: 80, items: { wood: 8 } },
};

export const swampCypress: PropSource = {
  name: 'swamp-cypress',
  title: 'Swamp cypress',
  scatter: {
    perHectare: { swamp: 90 },
    scale: [0.7, 1.35],
    spacing: 2.8,
    steepest: 0.6,
    aboveWater: [-1.3, 10_000],
    patches: { field: 5, size: 60, band: [0.42, 1], outside: 0.1 },
  },
  leaves: NEEDLES,
  stems: [
    {
      path: [
        [0, -0.8, 0],
        [0, 3, 0],
        [0.3, 8, 0.1],
        [0, 13, 0],
      ],
      radii: [1.4, 0.58, 0.42, 0.36, 0.31, 0.25, 0.18, 0],
      colours: ['#4a4234', '#6a5c48'],
      sides: [8, 4],
      rings: [7, 4],
      moss: 0.9,
      limbs: [
        {
          count: 10,
          span: [0.52, 0.96],
          length: [5, 2.6],
          rise: [18, 40],
          droop: 32,
          crooked: 0.35,
          radii: [0.17, 0.1, 0],
          colours: ['#5a4e3c', '#484430'],
          sides: [3, 3],
          rings: [3, 1],
          fronds: [
            {
              count: 7,
              span: [0.35, 1],
              length: [3.3, 2.7],
              rise: [0, 30],
              droop: 45,
              breadth: 0.42,
              fold: 0.5,
              colours: ['#24381c', '#6c8438'],
              segments: [2, 1],
            },
            {
              count: 3,
              span: [0.45, 0.95],
              length: [3.6, 2.6],
              rise: [-80, -76],
              droop: 12,
              breadth: 0.13,
              fold: 0,
              colours: ['#4c5c3c', '#9ca880'],
              segments: [2, 1],
            },
          ],
        },
      ],
    },
  ],
  sway: 0.3,
  impostor: true,
  collider: { radius: 0.8, height: 10 },
  yields: { tool: 'axe', health: 100, items: { wood: 11 } },
};

export const deadTree: PropSource = {
  name: 'dead-tree',
  title: 'Dead tree',
  scatter: {
    perHectare: { volcano: 38, badlands: 4, swamp: 9, forest: 1.5 },
    scale: [0.6, 1.4],
    spacing: 2,
    steepest: 1.2,
    aboveWater: [-0.8, 10_000],
    ceiling: 640,
    patches: { field: 6, size: 70, band: [0.52, 1], outside: 0.15 },
  },
  stems: [
    {
      path: [
        [0, -0.6, 0],
        [0.08, 2.2, 0],
        [-0.35, 5, 0.2],
        [0.3, 8.4, -0.1],
      ],
      radii: [0.55, 0.31, 0.26, 0.2, 0.13, 0],
      colours: ['#3c342e', '#857868'],
      sides: [6, 4],
      rings: [7, 3],
      limbs: [
        {
          count: 7,
          span: [0.36, 0.85],
          length: [3.6, 1.8],
          rise: [15, 45],
          droop: -25,
          crooked: 0.55,
          radii: [0.16, 0.1, 0],
          colours: ['#5c5248', '#908474'],
          sides: [4, 3],
          rings: [4, 2],
          limbs: [
            {
              count: 2,
              span: [0.35, 0.7],
              length: [1.4, 1],
              rise: [20, 55],
              droop: -20,
              crooked: 0.5,
              radii: [0.065, 0],
              colours: ['#74685c', '#908474'],
              sides: [3, 3],
              rings: [2, 1],
            },
          ],
        },
      ],
    },
  ],
  sway: 0.06,
  impostor: true,
  collider: { radius: 0.38, height: 6 },
  yields: { tool: 'axe', health: 40, items: { wood: 5 } },
};
