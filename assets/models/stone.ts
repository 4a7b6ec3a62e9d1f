import type { ModelSource } from '#common/space/model.ts';

export const stone: ModelSource = [
  {
    shape: 'stone',
    colour: '#747478',
    at: [0, 0.02, 0],
    size: [0.075, 0.105, 0.06],
    faceted: true,
    gloss: 0.15,
  },
];
