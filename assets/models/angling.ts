import type { ModelSource } from '#common/space/model.ts';

/** Its origin is at the waterline. It is larger than life, to be seen from the bank. */
export const fishingFloat: ModelSource = [
  {
    shape: 'sweep',
    colour: '#f0e8d4',
    stations: [
      [0, -0.1, 0, 0],
      [0, 0, 0, 0.09],
      [0, 0.05, 0, 0.09, '#e03c24'],
      [0, 0.15, 0, 0.02],
      [0, 0.32, 0, 0.016],
    ],
    sides: 7,
    gloss: 0.5,
  },
];

/** A metre of it, to be stretched. */
export const fishingLine: ModelSource = [
  {
    shape: 'sweep',
    colour: '#e8dcc0',
    stations: [
      [0, 0, 0, 0.006],
      [0, 1, 0, 0.006],
    ],
    sides: 3,
  },
];
