import type { BankSource, Layer } from '#common/space/sound-source.ts';
import { OPEN_AIR } from './open-air.ts';

const BACKGROUND = { range: 100, priority: 0 };

const wave: Layer = {
  kind: 'noise',
  pitch: [260, 520, 1100, 1500, 1900, 2300],
  focus: 0.5,
  seconds: 5.5,
  swell: [0.05, 0.35, 1, 0.6, 0.3, 0.14, 0.05, 0],
  attack: 0.3,
  flutter: { rate: 7, depth: 1.5 },
};

/** Wind and waves. */
export const elements: BankSource = {
  name: 'elements',
  fidelity: 'middle',
  sounds: {
    wind: {
      ...BACKGROUND,
      loop: 4,
      loudness: -27,
      layers: [
        { kind: 'noise', pitch: 140, flutter: { rate: 5, depth: 3 }, level: -3 },
        {
          kind: 'noise',
          pitch: 470,
          focus: 1.2,
          flutter: { rate: 2, depth: 1.5 },
        },
        {
          kind: 'noise',
          pitch: [790, 830, 770, 840, 790],
          focus: 11,
          flutter: { rate: 2, depth: 2 },
          level: -12,
        },
        { kind: 'noise', pitch: 2200, focus: 0.5, flutter: { rate: 1, depth: 3 }, level: -18 },
      ],
    },
    leaves: {
      ...BACKGROUND,
      loop: 3,
      loudness: -34,
      layers: [
        {
          kind: 'noise',
          pitch: [2400, 3100, 2600, 3300, 2400],
          focus: 0.6,
          flutter: { rate: 1.3, depth: 3 },
        },
        {
          kind: 'grains',
          grain: 'crack',
          rate: [500, 1100, 600, 1300, 500],
          pitches: [1600, 7000],
          ring: 16,
          spread: 14,
          flutter: { rate: 5, depth: 3 },
          level: -1,
        },
        { kind: 'noise', pitch: 600, flutter: { rate: 1, depth: 2 }, level: -7 },
      ],
    },
    surf: {
      ...BACKGROUND,
      loop: 9,
      loudness: -27,
      layers: [
        { kind: 'noise', pitch: 260, focus: 0.5, flutter: { rate: 0.7, depth: 2 }, level: -13 },
        { ...wave, repeat: { count: 2, every: 4.8, fade: 4, notes: [0, -3] } },
        {
          kind: 'noise',
          pitch: [110, 190, 100],
          at: 0.9,
          seconds: 2.4,
          attack: 0.6,
          decay: 18,
          level: -3,
          repeat: { count: 2, every: 4.8, fade: 4 },
        },
        {
          kind: 'grains',
          grain: 'bubble',
          rate: [900, 500, 150],
          pitches: [1500, 7000],
          ring: 14,
          at: 1.9,
          seconds: 3.2,
          attack: 0.7,
          decay: 14,
          level: -13,
          repeat: { count: 2, every: 4.8, fade: 2 },
        },
      ],
    },
  },
  ambience: [
    { sound: 'wind', volume: 0.3, gusts: 0.6, bend: 7, biomes: OPEN_AIR },
    { sound: 'wind', volume: 0.5, gusts: 0.65, bend: 7, biomes: ['beach', 'plains'] },
    { sound: 'wind', volume: 0.75, gusts: 0.7, bend: 7, biomes: ['badlands', 'volcano'] },
    { sound: 'wind', volume: 1, gusts: 0.5, bend: 7, weathers: ['storm'], biomes: OPEN_AIR },
    { sound: 'leaves', volume: 0.3, gusts: 0.85, biomes: ['plains', 'swamp'] },
    { sound: 'leaves', volume: 0.7, gusts: 0.75, biomes: ['forest'] },
    { sound: 'leaves', volume: 1, gusts: 0.5, biomes: ['forest', 'plains', 'swamp'], weathers: ['storm'] },
    { sound: 'surf', volume: 0.25, water: 'near', biomes: OPEN_AIR },
    { sound: 'surf', volume: 1, water: 'near', biomes: ['beach'] },
  ],
};
