import type { Ends, PropSource } from '#common/props/prop-source.ts';
import { OUTCROPS, WADING } from './habitats.ts';

export const GRANITE: Ends<string> = ['#565658', '#84827e'];
const LOG_BARK: Ends<string> = ['#4c3e32', '#5c4c3c'];

/** At scale 1 a hunter can jump onto its level top. */
export const boulder: PropSource = {
  name: 'boulder',
  title: 'Boulder',
  scatter: {
    perHectare: { plains: 13, forest: 30, beach: 12, swamp: 5 },
    scale: [0.45, 1.5],
    spacing: 0,
    steepest: 0.6,
    aboveWater: WADING,
    patches: OUTCROPS,
    atStart: [
      [8.4, 7.2, 1.32],
      [6.4, -3.6, 0.42],
      [26, -12, 1.3],
      [-12, -5, 1.08],
    ],
  },
  rocks: [
    { at: [0, 0, 0], size: [1.45, 1.25, 1.15], facets: 15, seed: 3, top: 0.8, colours: GRANITE, moss: 0.7 },
  ],
  collider: 'mesh',
  yields: { tool: 'pick', health: 80, items: { stone: 8 } },
};

/** Low and wide, so a hunter can walk up it. */
export const slab: PropSource = {
  name: 'slab',
  title: 'Rock slab',
  scatter: {
    perHectare: { plains: 5, forest: 7, beach: 6 },
    scale: [0.6, 1.6],
    spacing: 0,
    steepest: 0.35,
    aboveWater: WADING,
    patches: OUTCROPS,
    atStart: [
      [19, 8, 1],
      [-6, 15, 1.15],
    ],
  },
  rocks: [
    { at: [0, -0.45, 0], size: [3.6, 2, 2.9], facets: 17, seed: 11, top: 0.82, colours: GRANITE, moss: 0.48 },
  ],
  collider: 'mesh',
  yields: { tool: 'pick', health: 120, items: { stone: 12 } },
};

/** Three steps, each within a jump of the last. */
export const crag: PropSource = {
  name: 'crag',
  title: 'Crag',
  scatter: {
    perHectare: { plains: 1.6, forest: 7, beach: 1.5 },
    scale: [0.8, 1.1],
    spacing: 0,
    steepest: 0.6,
    aboveWater: WADING,
    patches: OUTCROPS,
  },
  rocks: [
    {
      at: [-1, 0, 0],
      size: [2, 3.5, 1.8],
      facets: 8,
      seed: 5,
      top: 0.8,
      sheer: 0.35,
      colours: GRANITE,
      moss: 0.7,
    },
    {
      at: [0.9, 0, 0.7],
      size: [1.7, 2.5, 1.5],
      facets: 6,
      seed: 8,
      top: 0.75,
      sheer: 0.35,
      colours: GRANITE,
      moss: 0.7,
    },
    {
      at: [1.7, 0, -0.7],
      size: [1.5, 1.3, 1.3],
      facets: 6,
      seed: 2,
      top: 0.72,
      sheer: 0.2,
      colours: GRANITE,
      moss: 0.7,
    },
  ],
  collider: 'mesh',
  yields: { tool: 'pick', health: 160, items: { stone: 20 } },
};

export const fallenLog: PropSource = {
  name: 'fallen-log',
  title: 'Fallen log',
  scatter: {
    perHectare: { forest: 26, swamp: 16, beach: 3 },
    scale: [0.7, 1.25],
    spacing: 0,
    steepest: 0.14,
    aboveWater: [-0.3, 10_000],
  },
  stems: [
    {
      path: [
        [-2.9, 0.25, 0],
        [0, 0.24, 0.12],
        [2.9, 0.14, 0],
      ],
      radii: [0.56, 0.44, 0.4, 0.33],
      colours: LOG_BARK,
      sides: [8, 6],
      rings: [5, 3],
      moss: 0.95,
      capped: true,
    },
    {
      path: [
        [0.6, 0.3, 0.1],
        [0.9, 0.8, 0.35],
        [1.35, 1.25, 0.5],
      ],
      radii: [0.15, 0.06],
      colours: LOG_BARK,
      sides: [5, 3],
      rings: [2, 1],
      capped: true,
    },
  ],
  collider: 'mesh',
  yields: { tool: 'axe', health: 60, items: { wood: 7 } },
};
