import type { ModelSource } from '#common/space/model.ts';

const CUT_WOOD = '#dcb880';

export const wood: ModelSource = [
  {
    shape: 'sweep',
    colour: '#64462e',
    stations: [
      [0, -0.24, 0, 0.05],
      [0.008, -0.05, 0.004, 0.046, '#7c5838'],
      [-0.004, 0.16, 0, 0.048, '#684a30'],
      [0.01, 0.36, -0.006, 0.041, '#80603c'],
    ],
    sides: 7,
    rough: 0.09,
    ends: CUT_WOOD,
    grain: 1,
  },
  {
    shape: 'sweep',
    colour: '#684a30',
    stations: [
      [-0.015, 0.13, 0, 0.027],
      [-0.095, 0.24, 0.012, 0.017],
    ],
    sides: 5,
    ends: CUT_WOOD,
    grain: 0.8,
  },
];
