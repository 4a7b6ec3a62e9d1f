import type { BankSource } from '#common/space/sound-source.ts';
import { knock, pebble, rustle, stick, thud, wet } from './materials.ts';

const CLASH = { loudness: -18, range: 50, priority: 8, detune: 1.5, takes: 2 };

/** The hits that are not plain ones, guards, and the roll. */
export const fighting: BankSource = {
  name: 'fighting',
  fidelity: 'middle',
  sounds: {
    'hit-weak-spot': {
      ...CLASH,
      loudness: -15,
      layers: [
        { ...thud, pitch: [150, 62, 48], seconds: 0.3, drive: 3 },
        { ...knock, pitch: 2600, seconds: 0.05, drive: 3, level: -1 },
        {
          ...rustle,
          rate: [900, 90],
          pitches: [600, 3600],
          attack: 0.002,
          seconds: 0.18,
          decay: 20,
          level: -3,
        },
        { ...wet, at: 0.02, seconds: 0.26, decay: 22, level: -5 },
      ],
    },
    'hit-armour': {
      ...CLASH,
      caption: 'A blow glances off',
      layers: [
        { ...pebble, pitch: 720, seconds: 0.1 },
        { ...knock, pitch: 2400, drive: 2 },
        { kind: 'noise', pitch: [4200, 2200], focus: 4, at: 0.02, seconds: 0.14, decay: 26, level: -9 },
      ],
    },
    'hit-snare': {
      ...CLASH,
      loudness: -21,
      caption: 'A cord snaps tight',
      layers: [
        { kind: 'noise', pitch: [900, 3400], focus: 3, seconds: 0.14, attack: 0.1, level: -3 },
        {
          kind: 'modes',
          pitch: [120, 210, 200],
          ratios: [1, 2, 3.03, 4.1],
          slope: 3,
          at: 0.13,
          seconds: 0.25,
          decay: 34,
        },
        { ...knock, at: 0.13, repeat: { count: 3, every: 0.06, fade: 4 } },
      ],
    },
    block: {
      ...CLASH,
      layers: [
        { ...stick, pitch: 165, seconds: 0.2, drive: 2 },
        { ...thud, level: -1 },
        { ...knock, pitch: 1100, seconds: 0.04, drive: 2, level: -2 },
      ],
    },
    parry: {
      ...CLASH,
      takes: 1,
      layers: [
        { ...stick, pitch: 330, seconds: 0.15, drive: 2 },
        { ...knock, pitch: 3000, drive: 2 },
        {
          kind: 'modes',
          pitch: 1180,
          ratios: [1, 1.51, 2.33, 3.4],
          slope: 3,
          seconds: 0.5,
          decay: 40,
          level: -4,
        },
      ],
    },
    roll: {
      ...CLASH,
      loudness: -27,
      range: 20,
      layers: [
        {
          kind: 'noise',
          pitch: [600, 1500, 500],
          focus: 1.2,
          seconds: 0.25,
          attack: 0.1,
          decay: 14,
          level: -4,
        },
        { ...thud, at: 0.15, seconds: 0.14, level: -3 },
        { ...rustle, at: 0.15, seconds: 0.35, decay: 16, level: -5 },
      ],
    },
  },
};
