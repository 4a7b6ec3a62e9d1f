import type { PieceSpec } from '#common/space/piece.ts';

export const portal: PieceSpec = {
  name: 'portal',
  title: 'Portal',
  model: 'portal',
  menu: { group: 'Camp', icon: 'piece-portal' },
  costs: { stone: 12 },
  radius: 2.2,
  solids: [
    { from: [-2.3, 0, -0.4], to: [-1.55, 3, 0.4] },
    { from: [1.55, 0, -0.4], to: [2.3, 3, 0.4] },
  ],
  opening: { height: 1.5, radius: 1.7 },
};
