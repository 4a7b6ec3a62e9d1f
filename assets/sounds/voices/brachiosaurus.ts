import type { BankSource, Layer } from '#common/space/sound-source.ts';
import { IN_TIME } from './cries.ts';

/** Nine metres of windpipe make a horn: narrow formants, and hardly any roughness. */
const horn: Layer = {
  kind: 'voice',
  pitch: 200,
  formants: [300, 610, 980, 1500],
  focus: 8,
  breath: 0.07,
  roughness: 0.03,
  attack: 0.25,
};
const drone: Layer = {
  kind: 'voice',
  pitch: 55,
  formants: [120, 260],
  focus: 4,
  roughness: 0.1,
  attack: 0.35,
};
const space = { level: -7, seconds: 2.2 };

/** Long, clear, gliding notes, like a whale's, that carry across the island. */
export const brachiosaurus: BankSource = {
  name: 'brachiosaurus',
  fidelity: 'low',
  sounds: {
    'brachiosaurus-call': {
      takes: 2,
      loudness: -17,
      range: 600,
      priority: 5,
      caption: 'A brachiosaurus sings',
      space,
      layers: [
        { ...drone, pitch: [49, 58, 58, 46], seconds: 2.2, level: -5 },
        {
          ...horn,
          take: 0,
          pitch: [150, 196, 200, 290, 300, 294, 280, 215],
          mouth: [0.7, 1, 1.5, 1.6, 0.9],
          swell: [0.5, 0.7, 1, 0.9, 0.4],
          seconds: 2.2,
        },
        { ...horn, take: 1, pitch: [210, 330, 350, 325], mouth: [0.8, 1.6, 1.4], seconds: 0.9 },
        {
          ...horn,
          take: 1,
          pitch: [290, 262, 250, 225, 160],
          mouth: [1.3, 1.5, 0.7],
          at: 0.95,
          seconds: 1.3,
          attack: 0.12,
          decay: 5,
        },
      ],
    },
    'brachiosaurus-attack': {
      ...IN_TIME,
      loudness: -14,
      range: 220,
      priority: 9,
      caption: 'A brachiosaurus stamps',
      space: { level: -13, seconds: 1.2 },
      layers: [
        {
          ...horn,
          pitch: [160, 290, 330, 270],
          mouth: [1, 2, 1.7],
          roughness: 0.2,
          growl: 0.3,
          seconds: 0.6,
          attack: 0.07,
          drive: 2.5,
          level: -3,
        },
        {
          kind: 'modes',
          pitch: [84, 48, 38],
          ratios: [1, 1.6, 2.3],
          at: 0.6,
          seconds: 0.7,
          attack: 0.006,
          decay: 34,
          drive: 2,
          level: 2,
        },
        { kind: 'noise', pitch: [480, 140, 80], at: 0.6, seconds: 0.6, attack: 0.005, decay: 36, level: 1 },
      ],
    },
    'brachiosaurus-hurt': {
      detune: 2.5,
      loudness: -16,
      range: 260,
      priority: 7,
      space: { level: -13, seconds: 1.2 },
      layers: [
        {
          ...horn,
          pitch: [280, 440, 400, 250],
          mouth: [1.2, 2, 1.6, 1],
          roughness: [0.05, 0.25],
          growl: [0, 0.4],
          seconds: 0.65,
          attack: 0.04,
          decay: 5,
          drive: 2,
        },
        { ...drone, pitch: [72, 50], seconds: 0.7, attack: 0.06, level: -6 },
      ],
    },
    'brachiosaurus-die': {
      loudness: -15,
      range: 500,
      priority: 8,
      caption: 'A brachiosaurus dies',
      space,
      layers: [
        {
          ...horn,
          pitch: [300, 400, 340, 270, 200, 140, 90],
          mouth: [1.5, 1.8, 1.1, 0.6],
          roughness: [0.03, 0.08, 0.45],
          seconds: 2.3,
          attack: 0.1,
          decay: 12,
          pulse: { rate: [6, 3.5], depth: 0.3 },
        },
        { ...drone, pitch: [66, 52, 30], seconds: 2.4, decay: 8, level: -5 },
        { kind: 'noise', pitch: [190, 65, 45], at: 1.3, seconds: 0.8, attack: 0.012, decay: 32, level: 2 },
      ],
    },
  },
};
