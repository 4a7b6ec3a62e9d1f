import type { Ends, PropSource } from '#common/props/prop-source.ts';
import { DRY, OUTCROPS } from './habitats.ts';

const GRANITE: Ends<string> = ['#565658', '#84827e'];
const SANDSTONE: Ends<string> = ['#8a4c30', '#c8885a'];
const BASALT: Ends<string> = ['#26242a', '#4c484e'];
const WADING: [number, number] = [-0.9, 10_000];

/** At scale 1 a hunter can jump onto its level top. */
export const boulder: PropSource = {
  name: 'boulder',
  title: 'Boulder',
  scatter: {
    perHectare: { plains: 13, forest: 20, beach: 12, swamp: 5 },
    scale: [0.45, 1.5],
    spacing: 0,
    steepest: 0.6,
    aboveWater: WADING,
    patches: OUTCROPS,
    atStart: [
      [8, 7, 1.04],
      [6.4, -3.6, 0.42],
      [26, -12, 1.3],
      [-12, -5, 0.9],
    ],
  },
  rocks: [
    { at: [0, 0, 0], size: [1.45, 1.25, 1.15], facets: 15, seed: 3, top: 0.8, colours: GRANITE, moss: 0.7 },
  ],
  collider: 'rocks',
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
    { at: [0, -0.45, 0], size: [3.6, 2, 2.9], facets: 17, seed: 11, top: 0.82, colours: GRANITE, moss: 0.6 },
  ],
  collider: 'rocks',
};

/** Three steps, each within a jump of the last. */
export const crag: PropSource = {
  name: 'crag',
  title: 'Crag',
  scatter: {
    perHectare: { plains: 1.6, forest: 3.5, beach: 1.5 },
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
  collider: 'rocks',
};

export const sandstone: PropSource = {
  name: 'sandstone',
  title: 'Sandstone',
  scatter: {
    perHectare: { badlands: 30 },
    scale: [0.4, 2],
    spacing: 0,
    steepest: 0.7,
    aboveWater: WADING,
    patches: OUTCROPS,
  },
  rocks: [
    {
      at: [0, 0, 0],
      size: [1.7, 1.5, 1.25],
      facets: 12,
      seed: 21,
      top: 0.66,
      sheer: 0.25,
      colours: SANDSTONE,
      moss: 0,
    },
  ],
  collider: 'rocks',
};

export const hoodoo: PropSource = {
  name: 'hoodoo',
  title: 'Hoodoo',
  scatter: {
    perHectare: { badlands: 6 },
    scale: [0.7, 1.9],
    spacing: 0,
    steepest: 0.5,
    aboveWater: DRY,
    patches: { field: 13, size: 80, band: [0.58, 1], outside: 0.04 },
  },
  rocks: [
    {
      at: [0, 0, 0],
      size: [2.3, 4.6, 2],
      facets: 7,
      seed: 4,
      top: 0.85,
      sheer: 0.4,
      colours: SANDSTONE,
      moss: 0,
    },
    {
      at: [0.1, 3.8, 0],
      size: [1.1, 3.6, 1],
      facets: 6,
      seed: 9,
      sheer: 0.75,
      colours: ['#a86440', '#dcb084'],
      moss: 0,
    },
    {
      at: [0.15, 7.4, 0],
      size: [1.75, 1.1, 1.5],
      facets: 7,
      seed: 14,
      top: 0.8,
      sheer: 0.2,
      colours: ['#6a3c2a', '#a06a48'],
      moss: 0,
    },
  ],
  impostor: true,
  collider: 'rocks',
};

export const basalt: PropSource = {
  name: 'basalt',
  title: 'Basalt columns',
  scatter: {
    perHectare: { volcano: 26 },
    scale: [0.5, 1.9],
    spacing: 0,
    steepest: 0.9,
    aboveWater: WADING,
    patches: OUTCROPS,
  },
  rocks: [
    {
      at: [0, 0, 0],
      size: [0.85, 2.9, 0.85],
      facets: 6,
      seed: 1,
      sheer: 0.95,
      turn: [3, 0, 4],
      colours: BASALT,
      moss: 0,
    },
    {
      at: [1.2, 0, 0.3],
      size: [0.8, 1.95, 0.8],
      facets: 6,
      seed: 6,
      sheer: 0.95,
      turn: [2, 0, -5],
      colours: BASALT,
      moss: 0,
    },
    {
      at: [0.4, 0, 1.25],
      size: [0.8, 1, 0.8],
      facets: 6,
      seed: 7,
      sheer: 0.95,
      turn: [7, 0, 0],
      colours: BASALT,
      moss: 0,
    },
    {
      at: [-1, 0, 0.6],
      size: [0.75, 1.5, 0.75],
      facets: 5,
      seed: 12,
      sheer: 0.95,
      turn: [3, 0, 8],
      colours: BASALT,
      moss: 0,
    },
  ],
  collider: 'rocks',
};
