import type { BankSource } from '#common/space/sound-source.ts';

const BACKGROUND = { range: 100, priority: 0 };

/** Under water and under ground. */
export const below: BankSource = {
  name: 'below',
  fidelity: 'low',
  sounds: {
    depths: {
      ...BACKGROUND,
      loop: 3,
      loudness: -27,
      layers: [
        { kind: 'noise', pitch: [130, 210, 150, 130], focus: 1.4, flutter: { rate: 2, depth: 3 } },
        { kind: 'grains', grain: 'bubble', rate: 14, pitches: [180, 620], ring: 24, level: -3 },
      ],
    },
    magma: {
      ...BACKGROUND,
      loop: 3,
      loudness: -29,
      layers: [
        { kind: 'noise', pitch: 65, focus: 1.2, flutter: { rate: 3, depth: 4 }, drive: 1.5 },
        { kind: 'grains', grain: 'crack', rate: 22, pitches: [130, 600], ring: 12, level: -7 },
        { kind: 'grains', grain: 'bubble', rate: 3, pitches: [90, 240], ring: 18, spread: 8, level: -5 },
        { kind: 'noise', pitch: 3200, flutter: { rate: 0.8, depth: 6 }, level: -26 },
      ],
    },
    cavern: {
      ...BACKGROUND,
      loop: 3,
      loudness: -32,
      layers: [
        { kind: 'noise', pitch: 85, focus: 2, flutter: { rate: 1.5, depth: 2 } },
        { kind: 'noise', pitch: 233, focus: 16, level: -5 },
        { kind: 'noise', pitch: 415, focus: 20, level: -10 },
        { kind: 'noise', pitch: 700, flutter: { rate: 1, depth: 2 }, level: -19 },
      ],
    },
    drip: {
      loudness: -29,
      range: 45,
      priority: 0,
      detune: 6,
      space: { level: -1, seconds: 1.9 },
      layers: [
        {
          kind: 'modes',
          pitch: [950, 1250, 1900],
          ratios: [1],
          seconds: 0.05,
          decay: 26,
          repeat: { count: 2, every: 0.21, fade: 11, notes: [0, 4] },
        },
        { kind: 'noise', pitch: 2400, seconds: 0.01, attack: 0.001, decay: 20, level: -12 },
      ],
    },
  },
  ambience: [
    { sound: 'depths', volume: 1, water: 'under' },
    { sound: 'magma', volume: 1, gusts: 0.5, biomes: ['volcano'] },
    { sound: 'cavern', volume: 1, gusts: 0.5, bend: 2, biomes: ['cave'] },
    { sound: 'drip', volume: 1, every: [0.7, 4], biomes: ['cave'] },
  ],
};
