// What grows on the beach and under the sea.
import type { PropSource } from '#common/props/prop-source.ts';
import { FERN_FROND } from './frond-trees.ts';
import { clump } from './undergrowth.ts';

export const seaCreeper: PropSource = {
  name: 'sea-creeper',
  title: 'Sea creeper',
  scatter: {
    perHectare: { beach: 520 },
    scale: [0.6, 1.4],
    spacing: 0,
    steepest: 0.4,
    aboveWater: [0.4, 10_000],
    patches: { field: 21, size: 11, band: [0.6, 1], outside: 0.03 },
  },
  leaves: {
    kind: 'spray',
    pairs: 5,
    sweep: 24,
    width: 30,
    ragged: 0.3,
    fruit: { size: 9, colour: '#f078c0', leafColour: '#689838' },
  },
  fronds: [
    {
      count: 9,
      span: [0, 1],
      length: [1.1, 0.7],
      rise: [16, 42],
      droop: 34,
      breadth: 0.2,
      fold: 0.2,
      colours: ['#909090', '#ffffff'],
      segments: [2, 1],
    },
  ],
  sway: 0.02,
};

export const kelp: PropSource = {
  name: 'kelp',
  title: 'Kelp',
  scatter: {
    perHectare: { beach: 1200 },
    scale: [0.5, 1.1],
    spacing: 0,
    steepest: 0.7,
    aboveWater: [-24, -2.5],
    patches: { field: 22, size: 14, band: [0.55, 1], outside: 0.14 },
  },
  leaves: { kind: 'stalks', count: 4, width: 13, colours: ['#405c20', '#c0c048'] },
  fronds: [{ ...clump(4, 2.2, 0.5), breadth: 0.16, droop: 20, segments: [3, 2] }],
  sway: 0.7,
};

export const seaFan: PropSource = {
  name: 'sea-fan',
  title: 'Sea fan',
  scatter: {
    perHectare: { beach: 420 },
    scale: [0.5, 1.3],
    spacing: 0,
    steepest: 0.7,
    aboveWater: [-24, -1.6],
    patches: { field: 23, size: 9, band: [0.6, 1], outside: 0.05 },
  },
  leaves: FERN_FROND,
  fronds: [
    {
      count: 7,
      span: [0, 1],
      length: [0.9, 1.1],
      rise: [42, 84],
      droop: -14,
      breadth: 0.34,
      fold: 0,
      colours: ['#c82858', '#ffb070'],
      segments: [1, 1],
    },
  ],
  sway: 0.1,
};
