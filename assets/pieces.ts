import type { PieceSpec } from '#common/space/piece.ts';

export const pieces: PieceSpec[] = [
  {
    name: 'campfire',
    title: 'Campfire',
    model: 'campfire',
    radius: 0.7,
    fire: {
      cookingSpots: [
        [0.2, 0.62, 0],
        [-0.2, 0.62, 0],
        [0.6, 0.62, 0],
      ],
    },
  },
];
