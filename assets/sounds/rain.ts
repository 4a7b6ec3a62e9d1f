import type { BankSource } from '#common/space/sound-source.ts';
import { OPEN_AIR } from './open-air.ts';

export const rain: BankSource = {
  name: 'rain',
  fidelity: 'middle',
  sounds: {
    rain: {
      loop: 3,
      loudness: -26,
      range: 100,
      priority: 0,
      layers: [
        { kind: 'noise', pitch: 3000, focus: 0.4, level: -4 },
        { kind: 'noise', pitch: 450, focus: 0.5, level: -11 },
        { kind: 'grains', grain: 'crack', rate: 700, pitches: [1000, 8000], ring: 7, spread: 24 },
        { kind: 'grains', grain: 'bubble', rate: 30, pitches: [1100, 4200], ring: 16, level: -9 },
      ],
    },
    thunder: {
      loudness: -13,
      range: 900,
      priority: 3,
      detune: 4,
      caption: 'Thunder',
      space: { level: -5, seconds: 2 },
      layers: [
        {
          kind: 'grains',
          grain: 'crack',
          rate: [260, 60, 10],
          pitches: [250, 2400],
          ring: 12,
          seconds: 1.2,
          attack: 0.03,
          decay: 20,
          level: -3,
        },
        {
          kind: 'noise',
          pitch: [330, 150, 110, 80, 60],
          seconds: 3.8,
          attack: 0.08,
          swell: [1, 0.7, 1, 0.5, 0.7, 0.4],
          decay: 20,
          flutter: { rate: 9, depth: 6 },
          drive: 1.5,
        },
      ],
    },
  },
  ambience: [
    { sound: 'rain', volume: 0.6, gusts: 0.2, weathers: ['rain'], biomes: OPEN_AIR },
    { sound: 'rain', volume: 1, gusts: 0.3, weathers: ['storm'], biomes: OPEN_AIR },
  ],
};
