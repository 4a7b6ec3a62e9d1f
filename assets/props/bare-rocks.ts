// The rocks of the badlands and the volcano.
import type { Ends, PropSource } from '#common/props/prop-source.ts';
import { DRY, OUTCROPS, WADING } from './habitats.ts';

export const SANDSTONE: Ends<string> = ['#7c4c36', '#a87454'];
const BANDED: Ends<string> = ['#906044', '#b89878'];
const BASALT: Ends<string> = ['#302e36', '#54525a'];
export const GLASS: Ends<string> = ['#16121e', '#3c2c54'];

export const sandstone: PropSource = {
  name: 'sandstone',
  title: 'Sandstone',
  scatter: {
    perHectare: { badlands: 44 },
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
  collider: 'mesh',
  yields: { tool: 'pick', health: 60, items: { stone: 7 } },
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
      size: [3, 4, 2.6],
      facets: 10,
      seed: 4,
      top: 0.8,
      sheer: 0.1,
      colours: SANDSTONE,
      moss: 0,
    },
    {
      at: [0.1, 2.8, 0],
      size: [1.6, 4.2, 1.45],
      facets: 9,
      seed: 9,
      top: 0.85,
      sheer: 0.45,
      colours: BANDED,
      moss: 0,
    },
    {
      at: [0.2, 7.5, 0.1],
      size: [1.5, 2.4, 1.3],
      facets: 8,
      seed: 6,
      top: 0.9,
      sheer: 0.3,
      turn: [178, 0, 0],
      colours: BANDED,
      moss: 0,
    },
    {
      at: [0.3, 8.5, 0.1],
      size: [2.1, 1.1, 1.7],
      facets: 10,
      seed: 14,
      top: 0.7,
      turn: [4, 0, -7],
      colours: SANDSTONE,
      moss: 0,
    },
  ],
  impostor: true,
  collider: 'mesh',
};

export const basalt: PropSource = {
  name: 'basalt',
  title: 'Basalt columns',
  scatter: {
    perHectare: { volcano: 60 },
    scale: [0.5, 1.9],
    spacing: 0,
    steepest: 1.2,
    aboveWater: WADING,
    patches: OUTCROPS,
  },
  rocks: [
    {
      at: [0, 0, 0],
      size: [0.85, 2.9, 0.85],
      facets: 6,
      seed: 1,
      sheer: 1,
      turn: [3, 0, 4],
      colours: BASALT,
      moss: 0,
    },
    {
      at: [1.2, 0, 0.3],
      size: [0.8, 1.95, 0.8],
      facets: 6,
      seed: 6,
      sheer: 1,
      turn: [2, 0, -5],
      colours: BASALT,
      moss: 0,
    },
    {
      at: [0.4, 0, 1.25],
      size: [0.8, 1, 0.8],
      facets: 6,
      seed: 7,
      sheer: 1,
      turn: [7, 0, 0],
      colours: BASALT,
      moss: 0,
    },
    {
      at: [-1, 0, 0.6],
      size: [0.75, 1.5, 0.75],
      facets: 5,
      seed: 12,
      sheer: 1,
      turn: [3, 0, 8],
      colours: BASALT,
      moss: 0,
    },
  ],
  collider: 'mesh',
  yields: { tool: 'pick', health: 120, items: { stone: 14 } },
};

export const obsidian: PropSource = {
  name: 'obsidian',
  title: 'Obsidian',
  scatter: {
    perHectare: { volcano: 24, badlands: 4, cave: 70 },
    scale: [0.9, 1.5],
    spacing: 0,
    steepest: 0.7,
    aboveWater: DRY,
    patches: { field: 15, size: 40, band: [0.55, 1], outside: 0.4 },
  },
  rocks: [
    {
      at: [0, 0, 0],
      size: [0.62, 1.7, 0.5],
      facets: 7,
      seed: 3,
      top: 2,
      sheer: 0.1,
      turn: [5, 0, 9],
      colours: GLASS,
      moss: 0,
    },
    {
      at: [0.6, 0, 0.2],
      size: [0.45, 1.15, 0.4],
      facets: 7,
      seed: 4,
      top: 2,
      sheer: 0.1,
      turn: [8, 40, -24],
      colours: GLASS,
      moss: 0,
    },
    {
      at: [-0.4, 0, 0.5],
      size: [0.42, 0.8, 0.4],
      facets: 7,
      seed: 8,
      top: 2,
      turn: [26, 0, 20],
      colours: GLASS,
      moss: 0,
    },
  ],
  gloss: 1,
  collider: 'mesh',
  yields: { tool: 'pick', grade: 2, health: 120, items: { obsidian: 5, stone: 2 } },
};
