import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { knock, pebble, rustle, stick, thud } from './materials.ts';

const WORK = { loudness: -21, range: 70, priority: 6, detune: 2 };
const OUTDOORS = { level: -19, seconds: 0.4 };

/** Wood sticks and slips, which is a slow buzz through the plank's own resonances. */
const creak: VoiceLayer = {
  kind: 'voice',
  pitch: [30, 70],
  formants: [480, 1050, 1900, 3100],
  focus: 11,
  roughness: 0.5,
  attack: 0.04,
};
const splinters = { ...rustle, rate: [700, 120], pitches: [700, 5000], attack: 0.003, decay: 20 } as const;

/** Felling, mining, building and archery. */
export const tools: BankSource = {
  name: 'tools',
  fidelity: 'middle',
  sounds: {
    chop: {
      ...WORK,
      takes: 3,
      space: OUTDOORS,
      layers: [
        { ...stick, pitch: 250, seconds: 0.12, drive: 2 },
        { ...knock, seconds: 0.04, drive: 2, level: 0 },
        { ...thud, seconds: 0.1, level: -5 },
        { ...splinters, seconds: 0.16, level: -9 },
      ],
    },
    'tree-fall': {
      ...WORK,
      loudness: -16,
      range: 180,
      variety: 0.3,
      caption: 'A tree falls',
      layers: [
        { ...splinters, rate: [30, 200, 60], ring: 16, seconds: 0.7, decay: 6, level: -5 },
        { ...creak, pitch: [18, 34, 75, 52], formants: [260, 620, 1200, 2100], seconds: 1, level: -7 },
        {
          kind: 'noise',
          pitch: [900, 2600],
          at: 0.6,
          seconds: 1,
          swell: [0, 0.3, 1, 0.7],
          flutter: { rate: 40, depth: 3 },
          level: -10,
        },
        { ...thud, pitch: [110, 58, 44], at: 1.4, seconds: 0.55, level: 1 },
        { ...splinters, pitches: [300, 4000], rate: [1200, 200, 40], at: 1.4, seconds: 0.7, level: -2 },
      ],
    },
    mine: {
      ...WORK,
      takes: 3,
      space: OUTDOORS,
      layers: [
        { ...pebble, pitch: 1150, seconds: 0.07 },
        { ...knock, pitch: 2800, seconds: 0.03, drive: 2 },
        { ...thud, seconds: 0.08, level: -6 },
        {
          ...rustle,
          rate: [300, 40],
          ring: 16,
          attack: 0.005,
          at: 0.02,
          seconds: 0.2,
          decay: 14,
          level: -12,
        },
      ],
    },
    'rock-break': {
      ...WORK,
      loudness: -18,
      caption: 'Rock crumbles',
      layers: [
        { ...knock, seconds: 0.08, drive: 3 },
        { ...thud, pitch: [130, 64, 50], seconds: 0.3 },
        { ...splinters, rate: [260, 70, 15], pitches: [250, 2600], ring: 18, seconds: 0.85, level: -1 },
        { ...rustle, rate: 1500, seconds: 0.7, decay: 22, level: -13 },
      ],
    },
    build: {
      ...WORK,
      space: OUTDOORS,
      layers: [
        { ...thud, drive: 1.4 },
        { ...stick, pitch: 300, seconds: 0.11, repeat: { count: 3, every: 0.15, notes: [-5, 1, 3] } },
        { ...knock, level: -4, repeat: { count: 3, every: 0.15 } },
      ],
    },
    dismantle: {
      ...WORK,
      layers: [
        { ...creak, pitch: [60, 140], seconds: 0.16, level: -5 },
        { ...splinters, at: 0.11, seconds: 0.35, level: -2 },
        {
          ...stick,
          pitch: 270,
          at: 0.14,
          repeat: { count: 6, every: 0.075, loose: 0.45, fade: 2, notes: [0, 6, -3, 3, 8, -1] },
        },
        { ...thud, at: 0.3, level: -4 },
      ],
    },
    door: {
      ...WORK,
      loudness: -25,
      range: 35,
      caption: 'A door creaks',
      layers: [
        { ...stick, pitch: 560, seconds: 0.05, level: -4 },
        {
          ...creak,
          pitch: [45, 110, 150, 85],
          at: 0.04,
          seconds: 0.42,
          level: -4,
          flutter: { rate: 16, depth: 4 },
        },
        { ...stick, pitch: 170, at: 0.45, seconds: 0.14 },
        { ...knock, pitch: 700, at: 0.45, level: -5 },
      ],
    },
    chest: {
      ...WORK,
      loudness: -26,
      range: 25,
      layers: [
        { ...stick, pitch: 210, seconds: 0.1 },
        { ...knock, level: -6 },
        { ...creak, pitch: [90, 210], formants: [700, 1500, 2600], at: 0.06, seconds: 0.24, level: -6 },
        { ...stick, pitch: 340, at: 0.3, level: -5 },
      ],
    },
    'bow-draw': {
      ...WORK,
      loudness: -30,
      range: 15,
      detune: 1,
      layers: [
        { ...stick, pitch: 900, seconds: 0.03, level: -4 },
        {
          ...creak,
          pitch: [22, 48, 80, 60],
          formants: [800, 1600, 2900],
          at: 0.05,
          seconds: 0.6,
          attack: 0.15,
        },
        { kind: 'noise', pitch: [1800, 3200], focus: 2, at: 0.03, seconds: 0.5, attack: 0.15, level: -11 },
      ],
    },
    'bow-loose': {
      ...WORK,
      loudness: -23,
      range: 40,
      layers: [
        {
          kind: 'modes',
          pitch: [190, 142, 136, 135],
          ratios: [1, 2, 3.02, 4.05, 5.1, 6.2],
          slope: 2.5,
          seconds: 0.24,
          decay: 36,
        },
        { ...knock, level: -1 },
        {
          kind: 'noise',
          pitch: [3600, 2000, 1100],
          focus: 3,
          seconds: 0.3,
          attack: 0.025,
          decay: 26,
          level: -5,
        },
      ],
    },
    'arrow-hit': {
      ...WORK,
      loudness: -23,
      range: 60,
      layers: [
        { ...knock, pitch: [2200, 700], seconds: 0.035, drive: 2 },
        { ...thud, pitch: [260, 130], seconds: 0.08, level: -1 },
        {
          ...creak,
          pitch: [44, 38],
          roughness: 0.05,
          attack: 0.005,
          at: 0.02,
          seconds: 0.28,
          decay: 22,
          level: -8,
        },
      ],
    },
  },
};
