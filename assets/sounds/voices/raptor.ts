import type { BankSource, Layer } from '#common/space/sound-source.ts';
import { IN_TIME } from './cries.ts';

const throat: Layer = {
  kind: 'voice',
  pitch: 500,
  formants: [950, 1750, 2900, 4300],
  focus: 5,
  attack: 0.012,
};
const bark: Layer = {
  ...throat,
  pitch: [310, 520, 470, 290],
  mouth: [0.7, 1.15, 1.05, 0.7],
  breath: 0.3,
  roughness: 0.35,
  growl: [0.2, 0.3, 0.8],
  seconds: 0.21,
  decay: 5,
  drive: 2.5,
};
/** So slow that each cycle is heard alone, as a knock in the throat. */
const rattle: Layer = {
  ...throat,
  pitch: [19, 27, 16],
  formants: [620, 1350, 2400],
  focus: 13,
  roughness: 0.3,
  attack: 0.05,
};
const shriek: Layer = {
  ...throat,
  mouth: [0.85, 1.3, 1.35, 1],
  breath: 0.3,
  roughness: [0.25, 0.4, 0.7],
  growl: [0, 0.3, 0.7],
  drive: 3,
};
const space = { level: -15, seconds: 0.9 };

/** Coughing barks, a knocking rattle, and a shriek on two notes at once. */
export const raptor: BankSource = {
  name: 'raptor',
  fidelity: 'deep',
  sounds: {
    'raptor-call': {
      takes: 2,
      loudness: -18,
      range: 190,
      priority: 6,
      detune: 1.5,
      caption: 'A raptor barks',
      space,
      layers: [
        { ...bark, take: 0, repeat: { count: 3, every: 0.33, loose: 0.08, notes: [0, 1, -1] } },
        { ...rattle, take: 0, at: 0.95, seconds: 0.55, decay: 8, level: -12 },
        { ...rattle, take: 1, mouth: [0.8, 1.25], seconds: 0.55, level: -9 },
        { ...bark, take: 1, at: 0.55 },
        { ...bark, take: 1, pitch: [340, 600, 690, 640, 380], at: 0.86, seconds: 0.52 },
      ],
    },
    'raptor-attack': {
      ...IN_TIME,
      takes: 2,
      loudness: -15,
      range: 100,
      priority: 9,
      caption: 'A raptor shrieks',
      space: { level: -19, seconds: 0.6 },
      layers: [
        {
          ...throat,
          pitch: [70, 120],
          breath: 0.75,
          roughness: 0.8,
          mouth: [0.8, 1.3],
          seconds: 0.24,
          attack: 0.05,
          level: -7,
        },
        { ...shriek, pitch: [520, 980, 1080, 960, 620], at: 0.13, seconds: 0.52, attack: 0.04 },
        { ...shriek, pitch: [800, 1380, 1620, 1300, 1000], at: 0.17, seconds: 0.44, attack: 0.06, level: -7 },
        {
          kind: 'noise',
          pitch: [1900, 700],
          focus: 1.5,
          at: 0.62,
          seconds: 0.06,
          attack: 0.001,
          decay: 34,
          level: -1,
        },
      ],
    },
    'raptor-hurt': {
      takes: 2,
      loudness: -17,
      range: 100,
      priority: 7,
      detune: 1.5,
      space: { level: -19, seconds: 0.6 },
      layers: [
        { ...shriek, pitch: [750, 1200, 950, 520], seconds: 0.28, decay: 7 },
        { ...rattle, pitch: [48, 28], at: 0.22, seconds: 0.22, decay: 10, level: -12 },
      ],
    },
    'raptor-die': {
      loudness: -17,
      range: 120,
      priority: 8,
      caption: 'A raptor dies',
      space,
      layers: [
        {
          ...shriek,
          pitch: [800, 1150, 940, 720, 480, 260],
          seconds: 0.95,
          decay: 13,
          pulse: { rate: [16, 8], depth: 0.4 },
        },
        {
          ...rattle,
          pitch: [44, 22, 9],
          breath: 0.06,
          mouth: [1.1, 0.7],
          at: 0.8,
          seconds: 0.8,
          decay: 12,
          level: -12,
        },
      ],
    },
  },
};
