import type { BankSource, Layer } from '#common/space/sound-source.ts';
import { IN_TIME } from './cries.ts';

const throat: Layer = {
  kind: 'voice',
  pitch: 120,
  formants: [600, 960, 1450],
  focus: 6,
  breath: 0.1,
  attack: 0.05,
  drive: 1.3,
};
const snort: Layer = {
  kind: 'voice',
  pitch: [60, 38],
  formants: [420, 1100, 2300, 3400],
  focus: 3,
  mouth: [1.25, 0.8],
  breath: 0.85,
  roughness: 0.7,
  seconds: 0.26,
  attack: 0.015,
  decay: 16,
};
const space = { level: -15, seconds: 1 };

/** A bull with a beak: snorts, grunts, and a nasal bellow that opens from a hum. */
export const triceratops: BankSource = {
  name: 'triceratops',
  fidelity: 'low',
  sounds: {
    'triceratops-call': {
      takes: 2,
      loudness: -19,
      range: 200,
      priority: 4,
      caption: 'A triceratops bellows',
      space,
      layers: [
        { ...snort, take: 0, level: -7 },
        {
          ...throat,
          take: 0,
          pitch: [104, 138, 184, 192, 180, 114],
          mouth: [0.6, 0.75, 1.3, 1.45, 1.2, 0.7],
          roughness: [0.3, 0.08, 0.1, 0.4],
          growl: [0.4, 0, 0, 0.6],
          swell: [0.4, 0.7, 1, 1, 0.5],
          at: 0.33,
          seconds: 1.35,
        },
        {
          ...throat,
          take: 1,
          pitch: [110, 170, 154, 100],
          mouth: [0.65, 1.35, 1.2, 0.65],
          roughness: 0.2,
          growl: [0.1, 0.1, 0.6],
          seconds: 0.42,
          repeat: { count: 3, every: 0.5, loose: 0.06, fade: 1.5, notes: [0, 1, -2] },
        },
        { ...snort, take: 1, at: 1.52, level: -8 },
      ],
    },
    'triceratops-attack': {
      ...IN_TIME,
      loudness: -15,
      range: 120,
      priority: 9,
      caption: 'A triceratops charges',
      space: { level: -19, seconds: 0.7 },
      layers: [
        { ...snort, seconds: 0.15, level: -3, repeat: { count: 2, every: 0.15 } },
        {
          ...throat,
          pitch: [120, 205, 225, 190, 110],
          mouth: [0.9, 1.6, 1.7, 1],
          breath: 0.25,
          roughness: 0.4,
          growl: [0.3, 0.5, 0.9],
          at: 0.27,
          seconds: 0.7,
          drive: 3.5,
        },
      ],
    },
    'triceratops-hurt': {
      detune: 2.5,
      loudness: -17,
      range: 120,
      priority: 7,
      space: { level: -19, seconds: 0.7 },
      layers: [
        {
          ...throat,
          pitch: [170, 275, 220, 120],
          mouth: [1.1, 1.7, 1.3, 0.8],
          roughness: [0.15, 0.5],
          growl: [0, 0.2, 0.7],
          seconds: 0.48,
          attack: 0.02,
          decay: 7,
          drive: 2.5,
        },
      ],
    },
    'triceratops-die': {
      loudness: -17,
      range: 160,
      priority: 8,
      caption: 'A triceratops dies',
      space,
      layers: [
        {
          ...throat,
          pitch: [160, 235, 190, 135, 92, 52],
          mouth: [1.2, 1.6, 1.3, 0.9, 0.6],
          roughness: [0.15, 0.25, 0.8],
          growl: [0, 0.3, 0.9],
          seconds: 1.5,
          decay: 12,
          pulse: { rate: [8, 5], depth: 0.3 },
        },
        { kind: 'noise', pitch: [220, 80, 60], at: 1.05, seconds: 0.5, attack: 0.01, decay: 32, level: 0 },
        { ...snort, at: 1.45, seconds: 0.65, attack: 0.12, level: -15 },
      ],
    },
  },
};
