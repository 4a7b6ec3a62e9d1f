// What dresses bare ground: the volcano, the badlands and the floors of caves.
import type { Ends, PropSource, RockSource, Triple } from '#common/props/prop-source.ts';
import { SANDSTONE } from './bare-rocks.ts';
import { DRY } from './habitats.ts';
import { clump } from './undergrowth.ts';

const CLINKER: Ends<string> = ['#201c20', '#484248'];
const EMBER: Ends<string> = ['#c82808', '#ff8820'];

function chip(at: Triple, metres: number, seed: number, colours: Ends<string>): RockSource {
  return { at, size: [metres, metres * 0.6, metres * 0.8], facets: 5, seed, colours, moss: 0 };
}

/** Low and dull, so that nobody takes them for stones to pick up. */
function strewn(name: string, title: string, biome: string, colours: Ends<string>): PropSource {
  return {
    name,
    title,
    scatter: {
      perHectare: { [biome]: 520 },
      scale: [0.5, 1.5],
      spacing: 0,
      steepest: 1.2,
      aboveWater: DRY,
      patches: { field: 17, size: 15, band: [0.5, 1], outside: 0.15 },
    },
    rocks: [
      chip([0, -0.02, 0], 0.36, 1, colours),
      chip([0.7, -0.02, 0.3], 0.2, 2, colours),
      chip([-0.4, -0.02, 0.7], 0.15, 3, colours),
    ],
  };
}

export const clinker: PropSource = strewn('clinker', 'Clinker', 'volcano', CLINKER);
export const rubble: PropSource = strewn('rubble', 'Rubble', 'badlands', SANDSTONE);

export const embers: PropSource = {
  name: 'embers',
  title: 'Embers',
  scatter: {
    perHectare: { volcano: 70 },
    scale: [0.7, 1.8],
    spacing: 0,
    steepest: 0.9,
    aboveWater: DRY,
    patches: { field: 18, size: 34, band: [0.56, 1], outside: 0.08 },
  },
  rocks: [
    { ...chip([0, -0.08, 0], 0.5, 5, EMBER), facets: 8 },
    chip([0.32, 0, 0.1], 0.42, 6, CLINKER),
    chip([-0.3, 0, 0.28], 0.38, 7, CLINKER),
    chip([-0.14, 0, -0.34], 0.4, 8, CLINKER),
  ],
  glow: 0.9,
};

export const fireweed: PropSource = {
  name: 'fireweed',
  title: 'Fireweed',
  scatter: {
    perHectare: { volcano: 1100 },
    scale: [0.7, 1.3],
    spacing: 0,
    steepest: 0.9,
    aboveWater: DRY,
    ceiling: 600,
    patches: { field: 19, size: 12, band: [0.62, 1], outside: 0.015 },
  },
  leaves: {
    kind: 'stalks',
    count: 6,
    width: 5,
    colours: ['#3c4424', '#74803c'],
    head: { every: 1, petals: 5, length: 10, width: 7, colours: ['#ffa060', '#e83850'], tiers: 5 },
  },
  fronds: [clump(4, 0.95, 0.45)],
  sway: 0.09,
};

const CAPS = [
  { x: 0, z: 0, height: 0.55, radius: 0.26 },
  { x: 0.34, z: 0.14, height: 0.32, radius: 0.17 },
  { x: -0.16, z: 0.32, height: 0.2, radius: 0.12 },
];

export const glowcaps: PropSource = {
  name: 'glowcaps',
  title: 'Glowcaps',
  scatter: {
    perHectare: { cave: 420 },
    scale: [0.5, 1.3],
    spacing: 0.4,
    steepest: 0.6,
    aboveWater: DRY,
    patches: { field: 20, size: 7, band: [0.55, 1], outside: 0.08 },
  },
  stems: CAPS.map(({ x, z, height, radius }) => ({
    path: [
      [x * 0.6, -0.05, z * 0.6],
      [x, height, z],
    ],
    radii: [0.2, 0.14, 0.12, 0.14, 1, 0.75, 0].map((share) => share * radius),
    colours: ['#203c48', '#88f0d0'],
    sides: [7, 4],
    rings: [6, 6],
  })),
  glow: 0.45,
};
