import type { PieceSpec } from '#common/space/piece.ts';

export const traps: PieceSpec[] = [
  {
    name: 'snare',
    title: 'Snare',
    model: 'snare',
    costs: { snare: 1 },
    radius: 0.7,
    solids: [],
    trap: { damage: 1, snares: { seconds: 25, height: 4 }, restSeconds: 35 },
  },
  {
    name: 'spike-trap',
    title: 'Spike trap',
    model: 'spike-trap',
    costs: { 'spike-trap': 1 },
    radius: 0.9,
    solids: [],
    health: 480,
    trap: { damage: 60, crushes: true, snares: { seconds: 0.8, height: 16 }, restSeconds: 2 },
  },
];
